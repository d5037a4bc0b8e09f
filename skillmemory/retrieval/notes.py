"""The memories that are not answers: drafts, interview summaries and CV preferences.

A layer above offers its own by connecting to `gathering`. The receiver gets `owner` and
`is_sample`, and returns a list of `Note`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.dispatch import Signal
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from skillmemory.graph.summaries import summaries_of, worded
from skillmemory.language.folding import words
from skillmemory.procedures.models import StoredPreferences
from skillmemory.procedures.preferences import Preferences, describe
from skillmemory.retrieval.recollections import Layer, Recollection
from skillmemory.retrieval.requests import Request
from skillmemory.retrieval.subjects import Subject
from skillmemory.retrieval.wording import listed

gathering = Signal()

# The word list in `data/` by which a request asks for a layer's notes.
_CUES = {Layer.WORKING: "drafts", Layer.EPISODIC: "interviews", Layer.PROCEDURAL: "preferences"}
_MOST_SUMMARIES = 50


@dataclass(frozen=True)
class Note:
    recollection: Recollection
    skill_id: int | None = None
    companies: frozenset[str] = frozenset()

    def answers(self, request: Request, subjects: Sequence[Subject]) -> bool:
        """A note has no vector: it comes back when it is asked for, or holds all that is asked."""
        layer = self.recollection.layer
        is_asked_for = request.has(_CUES[layer])
        if request.companies and request.companies.isdisjoint(self.companies):
            return False
        if layer == Layer.PROCEDURAL and is_asked_for and not (subjects or request.names):
            return True
        if any(subject.skill_id == self.skill_id for subject in subjects):
            return True
        wanted = request.folded - listed(_CUES[layer]) - listed("asides")
        if not wanted:
            return is_asked_for or bool(request.companies)
        held = words(f"{self.recollection.skill} {self.recollection.text}")
        return (is_asked_for or layer != Layer.EPISODIC) and wanted.issubset(held)


def notes_of(owner: User, *, is_sample: bool) -> list[Note]:
    offers: Sequence[tuple[object, Any]] = gathering.send(Note, owner=owner, is_sample=is_sample)
    offered = (note for _receiver, notes in offers for note in notes)
    return [*offered, *_summaries(owner, is_sample=is_sample), *_preferences(owner)]


def asks_only_for_notes(request: Request) -> bool:
    cues = frozenset().union(*map(listed, _CUES.values()))
    return not request.folded.isdisjoint(cues) and request.folded <= cues | listed("asides")


def _summaries(owner: User, *, is_sample: bool) -> Iterator[Note]:
    for summary in summaries_of(owner, is_sample=is_sample)[:_MOST_SUMMARIES]:
        episode = summary.episode
        recollection = Recollection(
            Layer.EPISODIC,
            text=worded(summary),
            skill="",
            source=", ".join(episode.job_names) or _("An interview"),
            reason=_("It sums up an interview that you asked about."),
            updated_at=summary.ended_at,
            url=reverse("timeline"),
        )
        yield Note(recollection, companies=frozenset(job["employer"] for job in episode.jobs))


def _preferences(owner: User) -> Iterator[Note]:
    stored = StoredPreferences.objects.filter(owner=owner).first()
    if stored and (sentences := describe(Preferences.from_dict(stored.values))):
        recollection = Recollection(
            Layer.PROCEDURAL,
            text="\n".join(sentences),
            skill="",
            source=_("Your CV preferences"),
            reason=_("It is how you want your CVs made."),
            updated_at=stored.updated_at,
            url=reverse("cv_preferences"),
        )
        yield Note(recollection)
