"""Download a tailored CV, and keep exactly what was downloaded."""

import io
import json
import re
from dataclasses import astuple
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import FileResponse

from accounts.locking import lock_account
from accounts.storage import require_room
from interviews.tailoring.composing import compose
from interviews.tailoring.composing.sheet import Sheet
from interviews.tailoring.models import SentCV, TailoredCV, fingerprint
from interviews.tailoring.rendering import Format, Style, render
from skillmemory import episodes
from skillmemory.episodes import Occasion
from skillmemory.models import Answer, Origin
from skillmemory.recall import history_of

_UNFIT_FOR_A_FILENAME = re.compile(r'[\x00-\x20\x7f-\xa0\u202a-\u202e\u2066-\u2069/\\:*?"<>|]+')


@transaction.atomic
def send(tailored: TailoredCV, format: Format) -> SentCV:
    lock_account(tailored.posting.owner)
    sent = keep(compose(tailored), format)
    SentCV.objects.filter(pk=sent.pk).update(is_delivered=True)
    return sent


def keep(sheet: Sheet, format: Format) -> SentCV:
    """The same CV again gives the same file, and no second copy. Compose it under the lock."""
    tailored = sheet.brief.choices
    posting = tailored.posting
    resume, language = sheet.plain(), sheet.brief.language
    paper, style = sheet.brief.paper, sheet.brief.style
    styled = () if style == Style() else astuple(style)
    digest = fingerprint(json.dumps([resume, language, paper, *styled], sort_keys=True))
    if earlier := tailored.sent.filter(digest=digest, format=format).first():
        return earlier
    require_room(posting.owner)
    sent = tailored.sent.create(
        format=format,
        filename=_filename(sheet, format),
        content=render(resume, format, language, paper, style),
        digest=digest,
        is_delivered=False,
    )
    revisions = {line.answer.latest for line in sheet.lines() if line.answer}
    sent.revisions.set(revisions)
    jobs = ((posting.heading, posting.company),)
    occasion = Occasion(Origin.INTERVIEW, "", jobs, posting.is_sample)
    episodes.record_sent(posting.owner, occasion, revisions)
    return sent


def as_download(sent: SentCV) -> FileResponse:
    return FileResponse(
        io.BytesIO(sent.content),
        as_attachment=True,
        filename=sent.filename,
        content_type=Format(sent.format).content_type,
    )


def sent_with(answer: Answer) -> QuerySet[SentCV]:
    using = _built_with(answer).filter(is_delivered=True)
    return using.select_related("tailored__posting").defer("content").distinct()


def sent_with_old_words(answer: Answer) -> QuerySet[SentCV]:
    now = answer.latest
    same = history_of(answer).filter(text=now.text, stance=now.stance, level=now.level)
    return sent_with(answer).exclude(revisions__in=same.values("pk"))


def drop_sent_cvs(*, answer: Answer, including_sent: bool, **signal: Any) -> None:
    built = _built_with(answer)
    doomed = built if including_sent else built.filter(is_delivered=False)
    SentCV.objects.filter(pk__in=doomed.values("pk")).delete()


def joined_for_a_filename(*parts: str) -> str:
    clean = (_UNFIT_FOR_A_FILENAME.sub(" ", part).strip(" .")[:60] for part in parts)
    return " – ".join(filter(None, clean))


def _built_with(answer: Answer) -> QuerySet[SentCV]:
    own = SentCV.objects.filter(tailored__posting__owner=answer.owner_id)
    return own.filter(revisions__in=history_of(answer).values("pk"))


def _filename(sheet: Sheet, format: Format) -> str:
    posting = sheet.brief.fit.posting
    name = sheet.resume.get("basics", {}).get("name", "")
    title = "Currículum" if sheet.brief.language == "es" else "CV"
    parts = (title, name, posting.company or posting.title)
    return f"{joined_for_a_filename(*parts)}.{format}"
