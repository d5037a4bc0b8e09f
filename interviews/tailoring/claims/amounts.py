"""No new figure or date, and none moved to something else or stated more boldly."""

from collections.abc import Iterator, Sequence, Set

from skillmemory.language.glossary import glossary

from .figures import Figure, figures_in
from .objections import Kind, Objection
from .titles import is_occupation
from .wording import Word, Wording, content_of

# How a figure may be qualified, for each way in which the original qualified it.
_NO_BOLDER = {
    "": {"", "about", "under"},
    "over": {"over", "", "about", "under"},
    "about": {"about", "under"},
    "under": {"under"},
}


def new_figures(original: Wording, rewritten: Wording, renamed: Set[int]) -> Iterator[Objection]:
    given = figures_in(original)
    for figure in figures_in(rewritten):
        if figure.may_be_an_article or figure.start in renamed:
            continue
        sources = [
            source
            for source in given
            if _is_equal(source, figure)
            and _counts_the_same(source, figure, original)
            and not _has_moved(source, figure, given, original, rewritten)
        ]
        if not sources:
            kind = Kind.DATE if figure.is_date else Kind.NUMBER
            yield Objection(kind, rewritten.quote(figure.start, figure.end))
        elif not any(_bound(figure) in _NO_BOLDER[_bound(source)] for source in sources):
            yield _bolder(sources[0], figure, original, rewritten)


def _is_equal(source: Figure, figure: Figure) -> bool:
    return (source.value, source.unit) == (figure.value, figure.unit)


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


def _has_moved(
    source: Figure, figure: Figure, given: Sequence[Figure], original: Wording, rewritten: Wording
) -> bool:
    """Whether it took the place of another figure of the same unit."""
    if source.role and figure.role and source.role != figure.role:
        return True
    context = content_of(rewritten.clause(figure.start))

    def shared(candidate: Figure) -> int:
        around = content_of(original.clause(candidate.start))
        return sum(word.is_akin(around) for word in context)

    rivals = [
        other
        for other in given
        if other.unit == figure.unit and other.value != figure.value and not other.may_be_an_article
    ]
    is_crowded = any(
        word.place not in range(figure.start, figure.end) and word.written[0].isdecimal()
        for word in rewritten.clause(figure.start)
    )
    return bool(figure.unit) and not is_crowded and any(shared(r) > shared(source) for r in rivals)


def _bound(figure: Figure) -> str:
    return figure.bound.group if figure.bound else ""


def _bolder(source: Figure, figure: Figure, original: Wording, rewritten: Wording) -> Objection:
    if bound := figure.bound:
        words = rewritten.quote(min(bound.start, figure.start), max(bound.end, figure.end))
        return Objection(Kind.NUMBER, words)
    dropped = source.bound or source
    return Objection(Kind.HEDGE, original.quote(dropped.start, dropped.end))
