"""Recall the accounts of an assistant's work that the person has accepted into their timeline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from skillmemory.language.folding import fold, words
from skillmemory.language.tongues import language_of
from skillmemory.models import Episode, Event
from skillmemory.retrieval.notes import Note
from skillmemory.retrieval.recollections import Layer, Recollection
from skillmemory.retrieval.requests import Request
from skillmemory.retrieval.subjects import Subject
from skillmemory.retrieval.wording import content_of, listed, meanings_of

_MOST_EPISODES = 200
# A budget takes a memory whole or not at all, so a longer one is recalled by paragraph.
_LONGEST_WHOLE = 1200


@dataclass(frozen=True)
class Recap(Note):
    title: str = ""

    def answers(self, request: Request, subjects: Sequence[Subject]) -> bool:
        """It must hold every name that is asked for and most of the words, in either language."""
        text = f"{self.title}\n{self.recollection.text}"
        named = {*request.names, *map(_leading_word, request.companies)}
        if not named.issubset(words(text)):
            return False
        idle = listed("tasks") | listed("asides")
        wanted = [word for word in request.words if fold(word.text) not in idle]
        if not wanted:
            return bool(named) or request.has("tasks")
        held = frozenset().union(*map(meanings_of, content_of(text, language_of(text))))
        found = sum(not held.isdisjoint(meanings_of(word)) for word in wanted)
        return 2 * found + bool(named) > len(wanted)


def recaps_of(owner: User, *, is_sample: bool) -> Iterator[Recap]:
    noted = owner.episodes.filter(event=Event.NOTED, is_sample=is_sample)
    for episode in noted.order_by("-created_at")[:_MOST_EPISODES]:
        is_short = len(episode.text) <= _LONGEST_WHOLE
        for text in [episode.text] if is_short else filter(None, episode.text.split("\n\n")):
            yield Recap(_recollection(episode, text), title=episode.title)


def _leading_word(company: str) -> str:
    generic = listed("company_words") | listed("function_words")
    return next((word for word in words(company) if word not in generic), fold(company))


def _recollection(episode: Episode, text: str) -> Recollection:
    return Recollection(
        Layer.EPISODIC,
        text=text,
        skill="",
        source=f"{episode.title} · {episode.proposed_by}",
        reason=_("It is an account of work with an assistant, which you accepted."),
        updated_at=episode.created_at,
        url=f"{reverse('timeline')}?event={Event.NOTED}",
    )
