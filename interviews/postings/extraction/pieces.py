"""Read a sentence as a row of pieces: skills, cues, plain words and punctuation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from interviews.postings.extraction import tagger
from interviews.postings.extraction.labels import is_credible, with_whole_objects
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.vocabulary import Cue, Grammar
from skillmemory.language.folding import Token, label_key, tokens
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import Mention, find_mentions

_LONGEST_CUE = 7
# "Camarero/a", "operario(a)" and "client's" are one word each.
_ENDING = re.compile(r"(?:\s?/\s?|\(|-)(?:a|as|o|os|es|ra|ora|s)\b\)?(?! \w+ing)|['’]s\b", re.I)
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:://|www\.|@)\S+|<[A-Z]+>|#\w{3,}")
_CLASS = re.compile(r"[A-E][\dM]?(?:\+?E)?")
_GLUE = frozenset(("-", ".", "&", "'", "’", "_", "+", "·", "‑"))
_MARKS = {
    **dict.fromkeys(",|–—•·…-", Role.COMMA),
    **dict.fromkeys("([", Role.OPEN),
    **dict.fromkeys(")]", Role.CLOSE),
    **dict.fromkeys("&+", Role.AND),
    **dict.fromkeys("$€£%", Role.TERMS),
    "/": Role.SLASH,
    ":": Role.COLON,
    ";": Role.SEMICOLON,
    ".": Role.COMMA,
}
# A label beats these, when both fit the same words.
_WEAK_CUES = (Role.FILLER, Role.NUMBER, Role.LINK, Role.PREPOSITION, Role.AND, Role.OR)


@dataclass(slots=True)
class Piece:
    """`start` and `end` count from the start of the sentence. `word` is the first one, folded.

    `odds` is the tagger's belief that this is part of a skill, where a tagger has an opinion.
    """

    role: Role
    start: int
    end: int
    word: str = ""
    size: int = 1
    value: str = ""
    concept: Concept | None = None
    is_everyday: bool = False
    odds: float | None = None
    begins: bool = False

    @property
    def kind(self) -> str:
        return self.concept.kind if self.concept else ""


def has_role(pieces: Iterable[Piece], *roles: Role) -> bool:
    return any(piece.role in roles for piece in pieces)


def read_pieces(sentence: str, grammar: Grammar, lexicon: Lexicon) -> list[Piece]:
    text = _ADDRESS.sub(lambda address: ";".ljust(len(address[0])), sentence)
    found = tokens(text)
    if not found:
        return []
    mentions = find_mentions(text, grammar.language, lexicon)
    whole = with_whole_objects(mentions, text, grammar, lexicon)
    credible = {each.start: each for each in whole if is_credible(each, text, grammar)}
    pieces = list(_Reader(text, found, credible, grammar).pieces())
    _mark_jobs_held(pieces)
    if grammar.language == tagger.LANGUAGE:
        _add_odds(pieces, found, tagger.tag(tagger.features_of(text, found, mentions)))
    return _with_licence_classes(pieces, text, grammar, lexicon)


@dataclass(frozen=True)
class _Reader:
    text: str
    found: Sequence[Token]
    mentions: dict[int, Mention]
    grammar: Grammar

    def pieces(self) -> Iterator[Piece]:
        end = 0
        for place, token in enumerate(self.found):
            if token.start < end:
                continue
            if self.text[end : token.start] != " ":
                yield from self._marks(end, token.start)
            piece = self._piece(place)
            if ending := _ENDING.match(self.text, piece.end):
                is_named = piece.role is Role.SKILL and "'" not in ending[0]
                end = ending.end()
                piece.end = piece.end if is_named else end
            else:
                end = piece.end
            yield piece
        yield from self._marks(end, len(self.text.rstrip(".!?")))

    def _marks(self, start: int, end: int) -> Iterator[Piece]:
        between = self.text[start:end]
        if between in _GLUE or (between.strip() == "+" and self.text[end : end + 1].isdigit()):
            return
        for place, char in enumerate(between, start):
            if char in _MARKS:
                yield Piece(_MARKS[char], place, place + 1, char)

    def _piece(self, place: int) -> Piece:
        token = self.found[place]
        size, cue = self._cue(place)
        end = self.found[place + size - 1].end
        if (mention := self.mentions.get(token.start)) and self._prevails(mention, cue, end):
            return self._skill(mention, place)
        is_pronoun = token.word in self.grammar.signals.pronouns and self.text[end - 1].islower()
        if cue and not is_pronoun:
            return Piece(cue.role, token.start, end, token.word, size, cue.value)
        return self._word(place)

    def _cue(self, place: int) -> tuple[int, Cue | None]:
        """The longest cue that starts at this word, and how many words it has."""
        best: tuple[int, Cue | None] = (1, None)
        phrase: tuple[str, ...] = ()
        for last in range(place, min(place + _LONGEST_CUE, len(self.found))):
            phrase += (self.found[last].word,)
            if phrase not in self.grammar.cue_prefixes:
                break
            if last > place and not {",", ";", ":", "("}.isdisjoint(self._before(last)):
                break
            if (cue := self.grammar.cues.get(phrase)) and not self._starts_compound(last, cue):
                best = (len(phrase), cue)
        return best

    def _before(self, place: int) -> str:
        if not 0 < place < len(self.found):
            return ""
        return self.text[self.found[place - 1].end : self.found[place].start]

    def _starts_compound(self, last: int, cue: Cue) -> bool:
        """In "on-boarding", "on" is no preposition."""
        is_ending = _ENDING.match(self.text, self.found[last].end)
        return self._before(last + 1) == "-" and cue.role is not Role.LEVEL and not is_ending

    def _prevails(self, mention: Mention, cue: Cue | None, cue_end: int) -> bool:
        if cue is None:
            return True
        if cue.role is Role.DEGREE and mention.concept.kind == Kind.STUDY:
            return False
        is_stronger = cue.role in _WEAK_CUES and not mention.name.is_everyday
        return mention.end > cue_end or (mention.end == cue_end and is_stronger)

    def _skill(self, mention: Mention, place: int) -> Piece:
        run = [
            token for token in self.found[place : place + _LONGEST_CUE] if token.end <= mention.end
        ]
        first, last = (self.grammar.cues.get((token.word,)) for token in (run[0], run[-1]))
        piece = Piece(Role.SKILL, mention.start, mention.end, run[0].word, len(run))
        if Cue(Role.SECTOR) in (first, last) and mention.concept.kind == Kind.KNOWLEDGE:
            return replace(piece, role=Role.SECTOR)
        # "Accounting degree" is a field of study, and then a degree.
        if run[1:] and last and last.role is Role.DEGREE and mention.concept.kind == Kind.STUDY:
            piece = replace(piece, end=run[-2].end, size=len(run) - 1)
        return replace(piece, concept=mention.concept, is_everyday=mention.name.is_everyday)

    def _word(self, place: int) -> Piece:
        token = self.found[place]
        if token.word.rstrip("+ao").isdigit():
            return Piece(Role.NUMBER, token.start, token.end, token.word, value=token.word)
        last = place
        while self._before(last + 1) in _GLUE and self._continues(last + 1):
            last += 1
        role = self.grammar.role_of(self.found[last].word)
        if last > place and self.grammar.role_of(token.word) is Role.WORD:
            role = Role.WORD
        return Piece(role, token.start, self.found[last].end, token.word, last - place + 1)

    def _continues(self, place: int) -> bool:
        token = self.found[place]
        mention = self.mentions.get(token.start)
        is_ending = _ENDING.match(self.text, token.start - 1)
        return not is_ending and (mention is None or mention.name.is_everyday)


def _mark_jobs_held(pieces: Sequence[Piece]) -> None:
    """In "dos años como soldador", "como" brings no example."""
    for before, piece in pairwise(pieces):
        if before.role in (Role.YEARS, Role.MONTHS) and piece.role is Role.EXAMPLE:
            piece.role = Role.AS_JOB


def _add_odds(pieces: Sequence[Piece], found: Sequence[Token], tags: tagger.Matrix) -> None:
    by_start = dict(zip((token.start for token in found), tags.tolist(), strict=True))
    for piece in pieces:
        if shares := by_start.get(piece.start):
            piece.odds = 1 - shares[tagger.OUTSIDE]
            piece.begins = shares[tagger.BEGINS] > max(shares[tagger.CONTINUES], 0.5)


def _with_licence_classes(
    pieces: Sequence[Piece], text: str, grammar: Grammar, lexicon: Lexicon
) -> list[Piece]:
    """In "carnet B, C o D" the letters are licences, not a language or a level."""
    read: list[Piece] = []
    is_listing = False
    for piece in pieces:
        licence = _licence_class(piece, text, grammar, lexicon) if is_listing else None
        if licence and read[-1].kind == Kind.LICENCE:
            read[-1] = replace(read[-1], end=piece.end, concept=licence)
        elif licence:
            read.append(replace(piece, role=Role.SKILL, concept=licence, is_everyday=False))
        else:
            read.append(piece)
        if read[-1].role not in (Role.COMMA, Role.AND, Role.OR, Role.SLASH, Role.OPEN):
            is_listing = read[-1].kind == Kind.LICENCE
    return read


def _licence_class(piece: Piece, text: str, grammar: Grammar, lexicon: Lexicon) -> Concept | None:
    written = text[piece.start : piece.end]
    if not _CLASS.fullmatch(written) or piece.role is Role.AND:
        return None
    entry = lexicon.by_label(label_key(grammar.licence_label.format(written)))
    return entry[0] if entry and entry[0].kind == Kind.LICENCE else None
