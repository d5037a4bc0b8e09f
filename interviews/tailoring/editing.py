"""The person's changes to a tailored CV."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.refusals import Refusal
from interviews.tailoring.composing import compose
from interviews.tailoring.composing.sheet import Action, change_key
from interviews.tailoring.models import MAX_LINE_LENGTH, TailoredCV
from skillmemory.language.typed import one_line


@transaction.atomic
def set_undone(tailored: TailoredCV, key: str, *, is_undone: bool) -> None:
    lock_account(tailored.posting.owner)
    tailored.refresh_from_db(fields=["undone"])
    others = [other for other in tailored.undone if other != key]
    tailored.undone = [*others, key] if is_undone else others
    tailored.save(update_fields=["undone"])


@transaction.atomic
def set_summary(tailored: TailoredCV, text: str) -> None:
    """An empty one goes back to the CV's own."""
    tailored.summary = _checked(text)
    tailored.save(update_fields=["summary"])
    set_undone(tailored, change_key(Action.SUMMARY, "own"), is_undone=False)


@transaction.atomic
def reword(tailored: TailoredCV, typed: dict[str, str]) -> None:
    """Remember, for every later CV, how these lines read. An empty text drops the rewording."""
    owner = tailored.posting.owner
    lock_account(owner)
    sheet = compose(tailored)
    changed = (change.line for change in sheet.changes if change.line)
    lines = {line.key: line for line in (*changed, *sheet.lines())}
    rewordings = owner.rewordings.filter(language=sheet.brief.language)
    for key in typed.keys() & lines.keys():
        rewordings.filter(original=key).delete()
        if text := _checked(typed[key]):
            owner.rewordings.create(
                original=key, language=sheet.brief.language, text=text, answer=lines[key].answer
            )


def _checked(text: str) -> str:
    if len(text := one_line(text)) > MAX_LINE_LENGTH:
        message = _("A line or a summary can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_LINE_LENGTH})
    return text
