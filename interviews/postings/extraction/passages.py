"""Take a posting from its text to the names that are suggested in each sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from interviews.postings.extraction.features import PostingFacts, SentenceFacts
from interviews.postings.extraction.findings import Importance
from interviews.postings.extraction.foreign import ForeignRun
from interviews.postings.extraction.header import guess_company, guess_title
from interviews.postings.extraction.levels import mark_levels
from interviews.postings.extraction.openings import Openings
from interviews.postings.extraction.phrases import Phrase, read_phrases
from interviews.postings.extraction.pieces import read_pieces
from interviews.postings.extraction.planted import without_planted
from interviews.postings.extraction.proper_names import proper_names_in, strangers_in
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Section
from interviews.postings.extraction.scope import Frame, Scope, read_scopes
from interviews.postings.extraction.scorer import Features
from interviews.postings.extraction.sections import PlacedSentence, read_sentences
from interviews.postings.extraction.suggesting import Name, suggest
from interviews.postings.extraction.trade import Trade
from interviews.postings.extraction.vocabulary import grammar
from skillmemory.language.folding import words
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.lexicon import Lexicon

_CLEAR_LEAD = 2
_LONGEST_TITLE = 200
_LONGEST_INITIALS = 3


@dataclass(frozen=True)
class Passage:
    """The title's sentence is placed in the title, and any other in the text."""

    sentence: PlacedSentence
    reading: Reading
    is_title: bool = False

    @cached_property
    def phrases(self) -> list[Phrase]:
        return read_phrases(self.reading)


class Posting:
    def __init__(self, text: str, lexicon: Lexicon, title: str = "", company: str = "") -> None:
        self.text, self.lexicon, self.language = text, lexicon, language_of(text)
        rules = grammar(self.language)
        self.title = (title or guess_title(text, rules, lexicon))[:_LONGEST_TITLE]
        self.company = company or guess_company(text, rules)
        self.passages = list(self._passages())
        self._asking = [*self._title(), *filter(self._is_not_the_title, self.passages)]
        named = (
            piece.concept
            for each in self._asking
            for piece, scope in zip(each.reading.pieces, each.reading.scopes, strict=True)
            if piece.concept and scope.importance and piece.end - piece.start > _LONGEST_INITIALS
        )
        self.trade = Trade(self.title, named, lexicon)

    def suggestions(self) -> Iterator[tuple[Passage, dict[Name, Features]]]:
        readings, employer = [each.reading for each in self._asking], words(self.company)
        whole = PostingFacts(self.text, self.title, readings, self.trade)
        for passage, reading in zip(self._asking, readings, strict=True):
            if not any(scope.importance for scope in reading.scopes):
                continue
            shown, barred = list(self.trade.shown_in(reading)), proper_names_in(reading, employer)
            if passage.is_title:
                barred.update(strangers_in(reading))
            if names := list(suggest(passage.phrases, reading, self.trade, shown, barred)):
                sentence = passage.sentence
                where = "title" if passage.is_title else f"{sentence.section} {sentence.is_item}"
                facts = SentenceFacts(reading, where, sentence.start, shown, whole)
                yield passage, {name: facts.describe(name) for name in names}

    def _passages(self) -> Iterator[Passage]:
        sentences = list(without_planted(read_sentences(self.text), self.text))
        openings, foreign = Openings(sentences), ForeignRun()
        for sentence in sentences:
            written = self.text[sentence.start : sentence.end]
            spelt = words(written)
            rules = grammar(language_of(written, self.language, lead=_CLEAR_LEAD))
            is_foreign = foreign.includes(spelt, sentence.section)
            if openings.is_silent(sentence, spelt, rules):
                continue
            if pieces := read_pieces(written, rules, self.lexicon):
                mark_levels(pieces, rules)
                opening = openings.scope(sentence, pieces, rules)
                scopes = read_scopes(pieces, sentence.section, opening, rules)
                reading = Reading(
                    written, pieces, scopes, rules, self.lexicon, is_foreign, sentence.is_item
                )
                yield Passage(sentence, reading)

    def _title(self) -> Iterator[Passage]:
        rules = grammar(language_of(self.title, self.language, lead=_CLEAR_LEAD))
        if pieces := read_pieces(self.title, rules, self.lexicon):
            mark_levels(pieces, rules)
            opening = Scope(Importance.REQUIRED, Frame.JOB)
            scopes = read_scopes(pieces, Section.REQUIRED, opening, rules)
            sentence = PlacedSentence(0, len(self.title), Section.REQUIRED, is_item=False)
            reading = Reading(self.title, pieces, scopes, rules, self.lexicon)
            yield Passage(sentence, reading, is_title=True)

    def _is_not_the_title(self, passage: Passage) -> bool:
        is_a_heading = passage.sentence.section is Section.OPEN and not passage.sentence.is_item
        return not is_a_heading or passage.reading.text.strip(" .") != self.title
