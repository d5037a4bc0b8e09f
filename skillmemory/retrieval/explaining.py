"""Put a recalled answer into words: what it says, where it came from, and why it is here."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from skillmemory.models import Answer, Revision, Stance
from skillmemory.retrieval.ranking import Candidate
from skillmemory.retrieval.recollections import Layer, Recollection
from skillmemory.retrieval.requests import Request
from skillmemory.retrieval.subjects import Bearing


def recollection_of(answer: Answer, reason: str) -> Recollection:
    said = answer.latest
    source = _("Your answer on “%(skill)s”") % {"skill": answer.skill.name}
    return Recollection(
        Layer.SEMANTIC,
        text=_readable(said, answer),
        skill=answer.skill.name,
        source=" · ".join(filter(None, (source, said.where))),
        reason=reason,
        updated_at=answer.updated_at,
        answer=answer,
        url=reverse("skill", args=[answer.pk]),
    )


def names_skill(skill: str) -> str:
    return _("Its story mentions “%(skill)s”.") % {"skill": skill}


def explained(candidate: Candidate, request: Request) -> Recollection:
    memory, reason = candidate.memory, _reason(candidate)
    lived = sorted(filter(memory.happened_at, request.companies))
    told = sorted(request.companies & memory.told.keys())
    if told and (request.has("telling") or not lived):
        return _as_told(candidate, told[0])
    if lived:
        is_there = lived[0] == memory.employer
        where = _("It happened at %(company)s.") if is_there else _("It mentions %(company)s.")
        reason = f"{where % {'company': lived[0]}} {reason}".strip()
    return recollection_of(memory.answer, reason)


def _as_told(candidate: Candidate, company: str) -> Recollection:
    """In the words that the company was given, which may no longer be the current ones."""
    answer, telling = candidate.memory.answer, candidate.memory.told[company]
    reasons = [_("You gave this answer for a job at %(company)s.") % {"company": company}]
    said = answer.latest
    if telling.other_words:
        reasons.append(_("You worded it this way only for that job."))
    elif telling.revision_id != said.pk:
        said = Revision.objects.filter(pk=telling.revision_id).first() or said
        reasons.append(_("You have changed it since."))
    return replace(
        recollection_of(answer, " ".join([*reasons, _reason(candidate)]).strip()),
        layer=Layer.EPISODIC,
        text=telling.other_words or _readable(said, answer),
        source=" · ".join(filter(None, (telling.job_title, company))),
        updated_at=telling.at,
    )


def _reason(candidate: Candidate) -> str:
    skill = candidate.subject.wording if candidate.subject else ""
    match candidate.bearing:
        case Bearing.IS:
            return _("It is your answer on “%(skill)s”.") % {"skill": skill}
        case Bearing.NAMES:
            return names_skill(skill)
        case Bearing.INVOLVES:
            return _("It shows a skill that involves “%(skill)s”.") % {"skill": skill}
    if candidate.subject and candidate.subject.is_whole:
        return _("It is not about “%(skill)s” itself, but comes close.") % {"skill": skill}
    if candidate.shared_words:
        shared = ", ".join(candidate.shared_words)
        return _("It has these words, or others like them: %(words)s.") % {"words": shared}
    return _("Its meaning is close to what you asked.") if candidate.evidence else ""


def _readable(said: Revision, answer: Answer) -> str:
    """A bare tick has no words of its own."""
    if said.text:
        return said.text
    sentences: dict[str, str] = {
        Stance.YES: _("You said yes to “%(skill)s”."),
        Stance.LEARNING: _("You said that you are learning “%(skill)s”."),
        Stance.NO: _("You said “not yet” to “%(skill)s”."),
    }
    level = f" ({said.get_level_display()})" if said.level else ""
    return sentences[said.stance] % {"skill": answer.skill.name + level}
