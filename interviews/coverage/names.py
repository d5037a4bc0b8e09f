"""Blank out addresses and the names of employers, schools and people, which show no skill."""

import re
from collections.abc import Collection, Iterator

from interviews.coverage.sentences import is_title
from interviews.coverage.vocabulary import phrases, terms
from skillmemory.language.sentences import Sentence, wrapper_words

Offsets = tuple[int, int]

_LONGEST_TITLE = 4
_ADDRESS = re.compile(
    r"(?<!\S)\S*@\S+|(?:https?://|www\.)\S+"
    r"|(?<![\w.-])(?!(?:asp|vb|ado|ml)\.net\b)[\w.-]+\.(?:com|org|net|edu|es|mx|uk|dev)\b(?:/\S*)?"
    r"|(?<![\w.-])[\w.-]+\.(?:io|me|co)/\S+|\bC/ ?(?![CJP])",
    re.IGNORECASE,
)
_LEGAL_FORM = re.compile(
    r"(?:[A-ZÁÉÍÓÚ][\w&'-]*+ ){0,3}[A-ZÁÉÍÓÚ][\w&'-]*+,? "
    r"(?:S\.? ?[LA]\.?U?|S\.R\.L|Ltda?|LLC|LLP|Inc|plc|GmbH|Corp)(?![\w/])"
)


def without_names(text: str, known: Collection[str]) -> str:
    """The same length as the text, with a phrase break in place of each name."""
    sentence = Sentence(text, "en")
    spans = [*_introduced_names(sentence), *_organisations(sentence)]
    offsets = [
        *(match.span() for form in (_ADDRESS, _LEGAL_FORM) for match in form.finditer(text)),
        *(found for name in known if name in text for found in _uses_as_a_name(name, text)),
        *((sentence.tokens[span[0]].start, sentence.tokens[span[-1]].end) for span in spans),
    ]
    for start, end in offsets:
        text = text[:start] + "|".ljust(end - start) + text[end:]
    return text


def _uses_as_a_name(name: str, text: str) -> Iterator[Offsets]:
    """Someone who works at Oracle may also use Oracle, or list it among other tools."""
    for match in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text):
        before, after = text[: match.start()], text[match.end() :]
        is_listed = before.endswith(", ") and after.startswith(",") and not re.search(r"\d", after)
        is_used = before.lower().rstrip().rpartition(" ")[2] in terms("instrument_links")
        if not (is_listed or is_used):
            yield match.span()


def _introduced_names(sentence: Sentence) -> Iterator[range]:
    """ "Cashier at Oracle" and "trabajé en Sage", but not "good at Excel"."""
    starts = [
        cue.stop
        for cue in sentence.find(phrases("employer_links"))
        if sentence.before(cue.start) not in wrapper_words()
    ]
    starts += [
        cue.stop
        for cue in sentence.find(phrases("links_after_a_title"))
        if _follows_a_plain_title(sentence, cue.start)
    ]
    for start in starts:
        first = start + (sentence.word(start) in terms("articles"))
        if not sentence.opens_phrase(start) and (span := _capitalised(sentence, first)):
            yield span


def _follows_a_plain_title(sentence: Sentence, link: int) -> bool:
    """A "técnico en Redes" names a speciality, and a "cajera en Sage" an employer."""
    for place in range(link, link - _LONGEST_TITLE, -1):
        word = sentence.before(place)
        if not word or word in terms("specialists") or word in wrapper_words() - terms("of"):
            return False
        if is_title(word):
            return True
    return False


def _organisations(sentence: Sentence) -> Iterator[range]:
    """ "Talleres Soldadura Norte" and "Python Logistics Group"."""
    for place, word in enumerate(sentence.words):
        if not sentence.written(place).istitle():
            continue
        if word in terms("organisation_openers"):
            span = _capitalised(sentence, place)
            if span[1:] and not any(map(is_title, sentence.phrase(span))):
                yield span
        elif word in terms("organisation_closers") and not _goes_on(sentence, place):
            start = place
            while _is_part_of_a_name(sentence, start - 1) and not sentence.opens_phrase(start):
                start -= 1
            if start < place:
                yield range(start, place + 1)


def _goes_on(sentence: Sentence, place: int) -> bool:
    return not sentence.opens_phrase(place + 1) and sentence.written(place + 1).istitle()


def _is_part_of_a_name(sentence: Sentence, place: int) -> bool:
    is_capitalised = place >= 0 and sentence.written(place)[0].isupper()
    return is_capitalised and not is_title(sentence.word(place))


def _capitalised(sentence: Sentence, start: int) -> range:
    stop = start
    for place in range(start, len(sentence)):
        if place > start and sentence.opens_phrase(place):
            break
        if sentence.written(place)[0].isupper() and sentence.word(place) != "i":
            stop = place + 1
        elif place == start or sentence.word(place) not in terms("of"):
            break
    return range(start, stop)
