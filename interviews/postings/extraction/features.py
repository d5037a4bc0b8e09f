"""Describe a suggested name to the scorer. Any change here needs the weights to be fitted again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log1p

from interviews.postings.extraction.cueing import is_cued
from interviews.postings.extraction.phrases import Phrase
from interviews.postings.extraction.pieces import Piece, has_role
from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import CONTENT, Role
from interviews.postings.extraction.scorer import Features
from interviews.postings.extraction.suggesting import Name
from interviews.postings.extraction.trade import Shown, Trade, names_with
from skillmemory.language.folding import words
from skillmemory.language.inflection import stem
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.lexicon import Concept

_IN_A_LIST = CONTENT | {Role.COMMA, Role.AND, Role.OR, Role.SLASH, Role.LINK, Role.FILLER}
_EDGE = Piece(Role.STOP, 0, 0, "|")
_MOST_SIGNS = 3


class PostingFacts:
    """What the whole posting says about each of its names."""

    def __init__(self, text: str, title: str, readings: Sequence[Reading], trade: Trade) -> None:
        pieces = [piece for reading in readings for piece in reading.pieces]
        self.trade, self.length, self.title = trade, len(text), frozenset(words(title))
        self.words = Counter(piece.word for piece in pieces)
        self.labels = Counter(piece.concept for piece in pieces)
        self.broader = {pk for each in trade.named for pk in each.links.get(LinkType.BROADER, ())}
        self.numbers = (_scaled(len(pieces)), _scaled(len(trade.named)), _scaled(trade.clarity))
        self._words: dict[str, tuple[float, ...]] = {}

    def of_word(self, word: str, language: str) -> tuple[float, ...]:
        if word not in self._words:
            known, uses = names_with(self.trade.lexicon)[word], self.trade.uses(word, language)
            counts = map(_scaled, (uses, known, self.words[word] - 1))
            self._words[word] = (*counts, word in self.title)
        return self._words[word]

    def of_skill(self, concept: Concept | None) -> tuple[float, ...]:
        trade = self.trade
        if not concept:
            return (0,) * 9
        return (
            1,
            trade.share(concept),
            trade.share(concept, by_title=True),
            bool(trade.titled),
            trade.kinship(concept),
            trade.rarity(concept) / 6,
            trade.fields[concept.field] / (len(trade.named) + 1),
            _scaled(self.labels[concept]),
            concept.id in self.broader,
        )


class SentenceFacts:
    """What the names of one sentence share is worked out once."""

    def __init__(
        self,
        reading: Reading,
        where: str,
        start: int,
        shown: Sequence[Shown],
        posting: PostingFacts,
    ) -> None:
        self.reading, self.shown, self.posting = reading, shown, posting
        pieces, language = reading.pieces, reading.grammar.language
        self.marks = (
            f"language {language}",
            f"under {where}",
            f"opening scope {reading.scopes[0].frame.name} {where}",
            f"opens {pieces[0].role}",
            f"small print {min(reading.small_print_signs, _MOST_SIGNS)}",
            *(f"holds {role}" for role in sorted({piece.role for piece in pieces} - _IN_A_LIST)),
        )
        self.numbers = (
            *posting.numbers,
            start / (posting.length + 1),
            _scaled(len(pieces)),
            _scaled(reading.product_count),
            sum(bool(piece.concept) for piece in pieces) / len(pieces),
            has_role(pieces, Role.TERMS),
            reading.is_shouted,
            sum(piece.odds or 0 for piece in pieces) / len(pieces),
            sum(map(reading.is_capitalised, pieces)) / len(pieces),
            any(piece.word in reading.grammar.signals.first_person for piece in pieces),
        )
        self.shapes = [self._shape(piece) for piece in pieces]
        self.stems = [stem(piece.word, language) for piece in pieces]
        self.rows = [
            (p.odds or 0, *posting.of_word(p.word, language)) if p.role in CONTENT else ()
            for p in pieces
        ]
        self.classes = [*map(self._class, pieces), "edge"]
        self._phrases: dict[range, tuple[str, ...]] = {}

    def describe(self, name: Name) -> Features:
        reading, places, phrase = self.reading, name.places, name.phrase
        if phrase.places not in self._phrases:
            self._phrases[phrase.places] = tuple(self._of_phrase(phrase))
        named = [place for place in places if self.rows[place]]
        head = named[0 if reading.grammar.is_head_first else -1]
        columns = list(zip(*(self.rows[place] for place in named), strict=True))
        inner = (reading.pieces[place].concept for place in named if len(places) > 1)
        label = max(filter(None, inner), key=self.posting.trade.share, default=None)
        in_deeds = {p for each in self.shown if each.places.issubset(places) for p in each.places}
        touched = (each for each in self.shown if not each.places.isdisjoint(places))
        numbers = (
            *self.numbers,
            *self.posting.of_skill(name.concept),
            *self.posting.of_skill(label)[:5],
            *self.rows[head],
            *map(min, columns),
            *map(max, columns),
            self._at(places.start - 1).odds or 0,
            self._at(places.stop).odds or 0,
            reading.pieces[places.start].begins,
            self._at(places.stop).begins,
            len(in_deeds) / len(named),
            _scaled(len({each.concept for each in touched})),
            _scaled(places.start),
            len(named) / 3,
        )
        marks = dict.fromkeys(
            (*self.marks, *self._phrases[phrase.places], *self._of_name(name, named, head))
        )
        return Features(list(marks), numbers)

    def _of_phrase(self, phrase: Phrase) -> Iterator[str]:
        reading, (importance, frame) = self.reading, phrase.scope
        yield f"scope {frame.name} {importance}"
        yield f"frame {frame.name} {phrase.is_complement}"
        yield f"cued {is_cued(phrase, reading)} {reading.is_led(phrase.places)}"
        earlier = (reading.pieces[place] for place in reversed(range(phrase.places.start)))
        governor = next((piece for piece in earlier if piece.role not in _IN_A_LIST), _EDGE)
        yield f"governed by {governor.role}"
        yield f"governor {governor.word}"
        head = phrase.places[0 if reading.grammar.is_head_first else -1]
        yield f"phrase head {self.classes[head]}"
        yield f"phrase head is {reading.pieces[head].word}"
        previous, following = self._at(phrase.places.start - 2), self._at(phrase.places.stop + 1)
        yield f"neighbours {previous.role} {following.role}"

    def _of_name(self, name: Name, named: Sequence[int], head: int) -> Iterator[str]:
        pieces, places, language = self.reading.pieces, name.places, self.reading.grammar.language
        sort = "label" if name.concept and len(places) == 1 else "deed" if name.concept else "new"
        yield f"{sort} {name.kind}"
        yield f"{sort} {name.kind} {name.is_demanded}"
        yield f"{sort} demanded {name.is_demanded} {len(named) > 1}"
        yield f"{sort} of {min(sum(pieces[place].size for place in named), 4)} words"
        whole = name.phrase.places
        yield f"{sort} fills {places.start == whole.start} {_sign(places.stop - whole.stop)}"
        yield f"{language} {' '.join(pieces[place].role for place in places)}"
        for side, place in (("before", places.start - 1), ("after", places.stop)):
            yield f"{side} {self._at(place).word}"
            yield f"{language} {sort} {side} {self.classes[place]}"
        for side, place in (("first", places[0]), ("last", places[-1])):
            yield f"{language} {side} {self.classes[place]} {len(places) > 1}"
            yield f"{side} written {self.shapes[place]} {sort}"
            yield f"{language} {side} ends {pieces[place].word[-3:]}"
        yield from (f"has {self.stems[place]}" for place in places)
        yield from (f"over {pieces[place].role}" for place in places[1:-1])
        if name.concept:
            yield f"skill {name.concept.slug}"
            yield f"field {name.concept.field}"
            yield f"everyday {pieces[head].is_everyday} {name.kind}"

    def _at(self, place: int) -> Piece:
        return self.reading.pieces[place] if 0 <= place < len(self.reading.pieces) else _EDGE

    def _class(self, piece: Piece) -> str:
        grammar = self.reading.grammar
        if piece.concept:
            return f"{piece.kind} {piece.is_everyday}"
        if piece.role is not Role.WORD:
            return piece.role
        return f"word {grammar.is_task(piece.word)} {grammar.is_dependent(piece.word)}"

    def _shape(self, piece: Piece) -> str:
        written = self.reading.text[piece.start : piece.end]
        if not self.reading.is_capitalised(piece):
            return "plain"
        return "capitals" if written.isupper() else "title" if written.istitle() else "mixed"


def _scaled(count: float) -> float:
    return log1p(count) / 3


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
