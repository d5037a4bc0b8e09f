"""The person's changes to a tailored CV."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.refusals import Refusal
from interviews.tailoring.composing import compose
from interviews.tailoring.composing.brief import cv_to_tailor, summary_of
from interviews.tailoring.composing.sheet import Action, Line, change_key
from interviews.tailoring.models import MAX_LINE_LENGTH, OPTIONS, TailoredCV
from skillmemory.language.tongues import language_of
from skillmemory.language.typed import one_line


@transaction.atomic
def choose_options(tailored: TailoredCV, options: Mapping[str, object]) -> None:
    """For this job, whatever the preferences say from now on."""
    lock_account(tailored.posting.owner)
    tailored.refresh_from_db(fields=["unchosen"])
    for name, value in options.items():
        setattr(tailored, name, value)
    tailored.unchosen = [name for name in tailored.unchosen if name not in options]
    tailored.save(update_fields=["unchosen", *options])


def follow_preferences(tailored: TailoredCV) -> None:
    tailored.unchosen = list(OPTIONS)
    tailored.save(update_fields=["unchosen"])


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
    is_own = one_line(text) == one_line(summary_of(cv_to_tailor(tailored.posting)))
    tailored.summary = "" if is_own else _checked(text)
    tailored.save(update_fields=["summary"])
    set_undone(tailored, change_key(Action.SUMMARY, "own"), is_undone=False)


@transaction.atomic
def reword(tailored: TailoredCV, typed: dict[str, str], language: str = "") -> None:
    """Remember, for every later CV, how these lines read. An empty text drops the rewording.

    `language` is the one that the CV was shown in, which another tab may have changed since.
    """
    owner, is_sample = tailored.posting.owner, tailored.posting.is_sample
    lock_account(owner)
    sheet = compose(tailored)
    language = language or sheet.brief.language
    changed = (change.line for change in sheet.changes if change.line)
    lines = {line.key: line for line in (*changed, *sheet.lines())}
    for key, text in typed.items():
        owner.rewordings.filter(original=key, language=language, is_sample=is_sample).delete()
        if not (text := _checked(text)):
            continue
        if key not in lines:
            message = _("Nothing was saved, because this line is no longer on the CV: “%(text)s”")
            raise Refusal(message % {"text": text})
        owner.rewordings.update_or_create(
            original=key,
            language=_language_of_edit(lines[key], text, language),
            is_sample=is_sample,
            defaults={"text": text, "answer": lines[key].answer},
        )


def _language_of_edit(line: Line, text: str, shown_in: str) -> str:
    """A story may be polished in the language it was told in while the CV is in the other."""
    told_in = language_of(line.original, shown_in)
    return told_in if line.is_story and language_of(text, shown_in) == told_in else shown_in


def _checked(text: str) -> str:
    if len(text := one_line(text)) > MAX_LINE_LENGTH:
        message = _("A line or a summary can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_LINE_LENGTH})
    return text
