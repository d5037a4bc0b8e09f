"""Which lines of a CV the model could help with, and what it has proposed for them."""

from dataclasses import dataclass
from functools import cached_property

from interviews.interviewer.models import Purpose
from interviews.tailoring.composing.sheet import Line, Wording
from interviews.tailoring.models import Proposal, fingerprint
from interviews.tailoring.review import Review
from skillmemory.language.folding import words

# Beyond this the claim check is slow, and nothing unchecked is proposed.
LONGEST_SENT = 1200


@dataclass(frozen=True)
class Pair:
    """A proposal beside the person's words that it was made from."""

    proposal: Proposal
    source: str

    @property
    def marked(self) -> list[tuple[str, bool]]:
        """Each word, and whether it is new. In a translation they all are, so none is marked."""
        own, is_translation = set(words(self.source)), self.proposal.purpose == Purpose.TRANSLATION
        return [
            (word, not is_translation and not own.issuperset(words(word)))
            for word in self.proposal.text.split()
        ]


@dataclass
class Desk:
    review: Review

    @cached_property
    def pairs(self) -> list[Pair]:
        """A proposal for words that have changed since is never shown, sent or accepted."""
        brief = self.review.sheet.brief
        sources = {
            (purpose.value, line.key, fingerprint(text)): text
            for purpose in (Purpose.CV_LINE, Purpose.TRANSLATION)
            for line in self._eligible(purpose)
            if (text := source_of(line, purpose))
        }
        return [
            Pair(row, source)
            for row in brief.choices.proposals.filter(language=brief.language)
            if (source := sources.get((row.purpose, row.original, row.basis)))
        ]

    @property
    def ready(self) -> list[Proposal]:
        return [pair.proposal for pair in self.offered]

    @property
    def offered(self) -> list[Pair]:
        return self.in_state(Proposal.State.READY)

    @property
    def dropped(self) -> list[Pair]:
        live = (Proposal.State.READY, Proposal.State.WAITING)
        return [pair for pair in self.pairs if pair.proposal.state not in live]

    @property
    def waiting(self) -> list[Pair]:
        return self.in_state(Proposal.State.WAITING)

    @property
    def stories(self) -> list[Line]:
        return self.askable(Purpose.CV_LINE)

    @property
    def untranslated(self) -> list[Line]:
        return self.askable(Purpose.TRANSLATION)

    def in_state(self, state: Proposal.State) -> list[Pair]:
        return [pair for pair in self.pairs if pair.proposal.state == state]

    def askable(self, purpose: Purpose) -> list[Line]:
        taken = {pair.proposal.original for pair in self.waiting}
        taken |= {proposal.original for proposal in self.ready}
        return [line for line in self._eligible(purpose) if line.key not in taken]

    def _eligible(self, purpose: Purpose) -> list[Line]:
        if purpose == Purpose.TRANSLATION:
            # Text in no section is where an unrecognised address or date of birth ends up.
            lines = [line for line in self.review.untranslated if line.section != "meta"]
        else:
            language = self.review.sheet.brief.language
            stories = (line for line in self.review.lines if line.is_story)
            lines = [s for s in stories if s.language == language and s.wording != Wording.TYPED]
        return [line for line in lines if len(source_of(line, purpose)) <= LONGEST_SENT]


def source_of(line: Line, purpose: Purpose) -> str:
    """A CV line is written from the whole story, and a translation from the line as it reads."""
    return line.original if purpose == Purpose.CV_LINE else line.text
