"""Sum an interview up as references, and put that into words only when it is shown."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.models import User
from skillmemory.graph.models import Outcome, Summary
from skillmemory.models import Episode, Event, Stance

_MOST_NAMES = 6
_SENTENCES = {
    Stance.YES: gettext_lazy("You said yes to %(skills)s."),
    Stance.LEARNING: gettext_lazy("You were learning %(skills)s."),
    Stance.NO: gettext_lazy("You said not yet to %(skills)s."),
    Event.EDITED: gettext_lazy("You changed your answer on %(skills)s."),
    Event.REUSED: gettext_lazy("You reused your answer on %(skills)s."),
}


def summaries_of(owner: User, *, is_sample: bool = False) -> QuerySet[Summary]:
    """Newest first, with all that `worded` needs."""
    outcomes = Outcome.objects.select_related("revision__answer__skill").defer(
        "revision__answer__skill__vector"
    )
    return (
        Summary.objects.filter(episode__owner=owner, episode__is_sample=is_sample)
        .select_related("episode")
        .prefetch_related(Prefetch("outcomes", outcomes))
    )


def worded(summary: Summary) -> str:
    """In the current language. A forgotten answer has left it already."""
    skills = defaultdict(list)
    for outcome in summary.outcomes.all():
        said = outcome.revision
        heading = said.stance if outcome.event == Event.ANSWERED else outcome.event
        skills[heading].append(said.answer.skill.name)
    details = [
        sentence % {"skills": _listed(skills[heading])}
        for heading, sentence in _SENTENCES.items()
        if heading in skills
    ]
    return " ".join([_tally(summary, sum(map(len, skills.values()))), *details])


def summarise(transcript: Sequence[Episode], *, questions: int, is_finished: bool) -> None:
    """From one interview's episodes, oldest first. Call it with the account locked."""
    asked = next((episode for episode in transcript if episode.event == Event.ASKED), None)
    if asked is None:
        return
    facts = {
        "questions": questions,
        "is_finished": is_finished,
        "ended_at": transcript[-1].created_at,
    }
    summary = getattr(asked, "summary", None) or Summary.objects.create(episode=asked, **facts)
    if any(getattr(summary, name) != value for name, value in facts.items()):
        Summary.objects.filter(pk=summary.pk).update(**facts)
    outcomes = _outcomes(transcript)
    if list(summary.outcomes.values_list("revision", "event")) != outcomes:
        summary.outcomes.all().delete()
        Outcome.objects.bulk_create(
            Outcome(summary=summary, revision_id=revision_id, event=event)
            for revision_id, event in outcomes
        )


def _outcomes(transcript: Sequence[Episode]) -> list[tuple[int, str]]:
    """Each answer's last revision. A tick and then a story make one new answer, not an edit."""
    outcomes: dict[int, tuple[int, str]] = {}
    for episode in transcript:
        if revision := episode.revision:
            earlier = outcomes.get(revision.answer_id)
            is_new = earlier and earlier[1] == Event.ANSWERED
            outcomes[revision.answer_id] = revision.pk, Event.ANSWERED if is_new else episode.event
    return list(outcomes.values())


def _tally(summary: Summary, answered: int) -> str:
    total = max(summary.questions, answered)
    tally = ngettext(
        "%(answered)d of %(total)d question answered.",
        "%(answered)d of %(total)d questions answered.",
        total,
    ) % {"answered": answered, "total": total}
    return tally if summary.is_finished else f"{_('Left unfinished.')} {tally}"


def _listed(names: Sequence[str]) -> str:
    if len(names) <= _MOST_NAMES:
        return ", ".join(names)
    shown = names[: _MOST_NAMES - 1]
    rest = {"names": ", ".join(shown), "count": len(names) - len(shown)}
    return _("%(names)s and %(count)d more") % rest
