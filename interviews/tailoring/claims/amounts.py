"""No new figure or date, and none moved to something else or stated more boldly."""

from collections.abc import Hashable, Iterator, Sequence, Set

from skillmemory.language.glossary import glossary

from .figures import Figure, figures_in
from .objections import Kind, Objection
from .titles import is_occupation
from .wording import Word, Wording, content_of, kin_of

# How a figure may be qualified, for each way in which the original qualified it.
_NO_BOLDER = {
    "": {"", "about", "under"},
    "over": {"over", "", "about", "under"},
    "about": {"about", "under"},
    "under": {"under"},
}


def new_figures(original: Wording, rewritten: Wording, renamed: Set[int]) -> Iterator[Objection]:
    given = figures_in(original)
    contexts = [kin_of(content_of(original.clause(source.start))) for source in given]
    for figure in figures_in(rewritten):
        if figure.may_be_an_article or figure.start in renamed:
            continue
        sources = [
            source
            for source in _nearest_in_context(figure, rewritten, given, contexts)
            if source.value == figure.value
            and (source.role == figure.role or not source.role or not figure.role)
            and _counts_the_same(source, figure, original)
        ]
        if not sources:
            kind = Kind.DATE if figure.is_date else Kind.NUMBER
            yield Objection(kind, rewritten.quote(figure.start, figure.end))
        elif not any(_bound(figure) in _NO_BOLDER[_bound(source)] for source in sources):
            yield _bolder(sources[0], figure, original, rewritten)


def _nearest_in_context(
    figure: Figure, wording: Wording, given: Sequence[Figure], contexts: Sequence[Set[Hashable]]
) -> list[Figure]:
    """Of the figures in its unit, those said of the same thing: costs cut, or sales raised."""
    clause = wording.clause(figure.start)
    is_alone = sum(word.written[0].isdecimal() for word in clause) <= 1
    around = content_of(clause) if figure.unit and is_alone else []
    scored = [
        (sum(not word.kin.isdisjoint(context) for word in around), source)
        for source, context in zip(given, contexts, strict=True)
        if source.unit == figure.unit
        and (source.value == figure.value or not source.may_be_an_article)
    ]
    best = max((score for score, _ in scored), default=0)
    return [source for score, source in scored if score == best]


def _counts_the_same(source: Figure, figure: Figure, original: Wording) -> bool:
    before, after = source.counted, figure.counted
    if not before or not after or any(word.is_akin(before) for word in after):
        return True
    if any(word.is_listed("anybody") for word in after) and any(map(_is_person, before)):
        return True
    if any(word.is_akin(original.content) for word in after):
        return False
    # A translation that the glossary lacks cannot be told from a change.
    is_translated = before[0].language != after[0].language
    return is_translated and not (_is_glossed(before) and _is_glossed(after))


def _is_person(word: Word) -> bool:
    return word.is_listed("anybody") or word.is_listed("people") or is_occupation(word)


def _is_glossed(nouns: Sequence[Word]) -> bool:
    return all(glossary().lists(word.folded, word.language) for word in nouns)


def _bound(figure: Figure) -> str:
    return figure.bound.group if figure.bound else ""


def _bolder(source: Figure, figure: Figure, original: Wording, rewritten: Wording) -> Objection:
    if bound := figure.bound:
        words = rewritten.quote(min(bound.start, figure.start), max(bound.end, figure.end))
        return Objection(Kind.NUMBER, words)
    dropped = source.bound or source
    return Objection(Kind.HEDGE, original.quote(dropped.start, dropped.end))
