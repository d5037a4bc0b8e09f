"""Tidy a chatty answer into a CV line, by rule. Words are only ever removed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from skillmemory.language.folding import fold, words
from skillmemory.language.word_lists import WordLists, pattern_for

_LISTS = WordLists(Path(__file__).parent / "data" / "bullets.yaml")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.) (?=[¡¿A-ZÁÉÍÓÚÑ]|i )")
_PAUSE = r"(?: ?[,.!:;…]+(?: |$)|,| [-–—] |$)"
_WORD_END = r"(?![\w'’&/-])"


@lru_cache(maxsize=2048)
def cv_line(answer: str, employer: str = "") -> str:
    """Empty for an answer that only assents. What cannot be tidied safely is left alone."""
    text = " ".join(unicodedata.normalize("NFC", answer).split())
    # The patterns for an employer are slow to compile, and most answers do not name theirs.
    is_named = _letters(_without_legal_form(employer)) in _letters(text)
    place = _place(employer if is_named else "")
    line = " ".join(filter(None, (_tidied(part, place) for part in _BETWEEN_SENTENCES.split(text))))
    is_empty = all(word in _LISTS.terms("empty_words") or word.isdecimal() for word in words(line))
    return "" if is_empty else line


def employer_as_named(answer: str, employer: str) -> str:
    """How the answer names the employer as the place where it happened, if it does.

    Part of a name counts only as the opening words: "At Orbe I…", but not "…en Madrid".
    """
    text, name = " ".join(answer.split()), _without_legal_form(employer)
    if not name:
        return ""
    ends = rf"(?! (?:de |del |of )?(?!I\b|{_listed('legal_forms')})(?-i:[A-ZÁÉÍÓÚÑ]))"
    if re.search(rf"(?i)\b{_at(name)}{ends}", text):
        return name
    opening, parts = _without_openers(text, _place("")), name.split()
    starts = [" ".join(parts[:count]) for count in range(1, len(parts))]
    endings = [" ".join(parts[count:]) for count in range(1, len(parts) - 1)]
    for short in (*starts, *endings):
        pattern = rf"(?i){_at_employer()} (?=(?-i:[A-ZÁÉÍÓÚÑ])){_any_of([short])}{ends}"
        if re.match(pattern, opening):
            return short
    return ""


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _tidied(sentence: str, place: str) -> str:
    sentence = _without_fillers(_without_openers(sentence, place))
    sentence = _without_subject(_without_place(sentence, place))
    if not words(sentence):
        return ""
    sentence = re.sub(r"!+$", ".", sentence)
    is_plain_word = re.match(r"[^\W\d_]+(?:['’-][^\W\d_]+)*(?:[ ,.:;]|$)(?<!\.(?=\w))", sentence)
    return (
        sentence[0].upper() + sentence[1:]
        if is_plain_word and is_plain_word[0].islower()
        else sentence
    )


@lru_cache(maxsize=256)
def _place(employer: str) -> str:
    """A pattern for "at Orbe" and "in my last job"."""
    jobs = "|".join(_this_job(**phrases) for phrases in _LISTS.entries("this_job")[0].values())
    if not (name := _without_legal_form(employer)):
        return f"(?:{jobs})"
    named = rf"{_at(name)}(?:,? {_listed('legal_forms')}(?:\.(?=,| (?-i:[a-z]|I )))?)?"
    return rf"(?:(?:{jobs})(?:,? {named})?|{named})"


def _at(name: str) -> str:
    return rf"{_at_employer()}(?: {_listed('before_a_name')})? {_any_of([name])}"


def _at_employer() -> str:
    return f"(?:{_listed('while_at_employer')}|{_listed('at_employer')})"


def _without_legal_form(employer: str) -> str:
    return re.sub(rf"(?i),? {_listed('legal_forms')}\.?$", "", " ".join(employer.split()))


def _this_job(at: list[str], my: list[str], when: list[str], job: list[str]) -> str:
    which, post = _any_of(when), _any_of(job)
    return f"{_any_of(at)} {_any_of(my)} (?:{which} {post}|{post} {which})"


def _without_openers(sentence: str, place: str) -> str:
    opener = re.compile(
        rf"[-•*¡] ?(?=[^\W\d])"
        rf"|{_listed('openers_before_a_pause')}{_PAUSE}(?:(?:but|pero|and) )?"
        rf"|(?:{_listed('openers')}|sí(?: que)?)(?:{_PAUSE}| )(?:(?:but|pero|and) )?"
        rf"|{_listed('openers_before_the_subject')} (?=I\b|{place}|{_listed('openers')})"
        rf"|{place}(?>{_PAUSE}| (?=(?-i:[a-záéíóú]|I\b|We\b)))(?!{_listed('dangling')})",
        re.IGNORECASE,
    )
    while (found := opener.match(sentence)) and found[0]:
        sentence = sentence[found.end() :]
    return sentence


def _without_fillers(sentence: str) -> str:
    aside, article = rf", {_listed('asides')},", _listed("articles")
    sentence = re.sub(rf"(?i)\b({article}){aside}|{aside}(?= {article})", r"\1", sentence)
    sentence = re.sub(rf"(?i){aside}", ",", sentence)
    return re.sub(rf"(?i),? {_listed('fillers')}", "", sentence)


def _without_place(sentence: str, place: str) -> str:
    def dropped(found: re.Match[str]) -> str:
        before, after = sentence[: found.start()], sentence[found.end() :]
        is_needed = re.search(rf"(?i)(?<!\w){_listed('verbs_of_place')}$", before)
        is_one_of_several = re.match(r"(?:,| and| y| or| o) (?:at |en )?(?!I\b)[A-Z]", after)
        is_described = re.match(rf"(?i),? (?:where|which|donde|que|an?|una?){_WORD_END}", after)
        is_before_title = re.match(r" (?:as|como) ", after)
        is_kept = (is_needed and not is_before_title) or is_one_of_several or is_described
        return found[0] if is_kept else ""

    ends = rf"(?=[,.;:!)](?!\w)|$| {_listed('after_a_place')})"
    sentence = re.sub(rf"(?i), {place},(?= (?:and|y) )|,? {place}{ends}", dropped, sentence)
    return re.sub(
        rf"(?i)(?<= and) {place},?(?= I )|(?<= y) {place},?(?= (?-i:[a-z]))", "", sentence
    )


def _without_subject(sentence: str) -> str:
    adverb = rf"(?:{_listed('adverbs')} )?"
    participle = rf"{adverb}(?:\w+(?<!e)ed{_WORD_END}|{_listed('participles')})"
    is_free = rf"(?!{adverb}{_listed('needs_its_subject')})"
    if re.match(r"(?i)(?:then |later )?I\b", sentence):
        past = rf"{is_free}(?:{participle}|{adverb}{_listed('other_pasts')})"
        sentence = _without_repeated_subject(sentence, past)
    subject = (
        rf"I(?:['’]ve| have) (?:also )?(?={is_free}{participle})"
        rf"|I(?: was| am|['’]m) (?:also )?(?={_listed('standing_alone')})"
        rf"|I (?:also )?(?=did (?:the|all|a|an) )"
        rf"|(?:I|yo) (?:also )?+(?={is_free}(?-i:[a-záéíóú]))"
    )
    return re.sub(rf"(?i)^(then |later )?(?:{subject})", r"\1", sentence)


def _without_repeated_subject(sentence: str, past: str) -> str:
    """ "…and I trained" loses its "I" only while no other subject can have come between."""
    other = re.search(rf"(?i) {_listed('other_clauses')}", sentence)
    end = other.start() if other else len(sentence)

    def dropped(found: re.Match[str]) -> str:
        return found[1] if found.start() < end else found[0]

    return re.sub(rf"(?i)(,| and(?: then)?) I(?= (?:also )?{past})", dropped, sentence)


@cache
def _listed(name: str) -> str:
    return _any_of(_LISTS.written(name))


def _any_of(phrases: Iterable[str]) -> str:
    return pattern_for(phrases) + _WORD_END
