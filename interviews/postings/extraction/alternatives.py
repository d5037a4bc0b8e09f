"""Find the names of which any one will do: "A or B", "a tool such as A, B"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from interviews.postings.extraction.reading import Reading
from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.suggesting import Name
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind

_PADDING = frozenset(
    (Role.FILLER, Role.LINK, Role.LEVEL, Role.PREPOSITION, Role.NUMBER, Role.GENERIC, Role.COLON)
)
_SEPARATORS = frozenset((Role.COMMA, Role.SLASH, Role.AND, Role.OR))
_REWORDING = frozenset((Role.LEAD, Role.DEGREE, Role.WORD, Role.JOB, Role.VERB))
_LOOK_BACK = 5


@dataclass(frozen=True)
class _Item:
    """A name by its number, with what stands between it and the name before."""

    number: int
    name: Name
    gap: frozenset[Role]


def find_alternatives(names: Sequence[Name], reading: Reading) -> list[list[int]]:
    """Each group lists its options by their place in `names`."""
    studies = [number for number, name in enumerate(names) if name.kind == Kind.STUDY]
    groups = [studies]
    for items in _lists(names, reading):
        for options in _options(items, reading):
            groups.append([*_category(options[0], names), *(item.number for item in options)])
    return _merged([group for group in groups if len(group) > 1])


def _lists(names: Sequence[Name], reading: Reading) -> Iterator[list[_Item]]:
    items: list[_Item] = []
    for number, name in enumerate(names):
        start = names[number - 1].places.stop if number else 0
        gap = frozenset(reading.pieces[place].role for place in range(start, name.places.start))
        if gap - _PADDING == {Role.SIMILAR}:
            gap |= {Role.OR}  # "MySQL or other relational databases"
        if items and not _continues(gap - _PADDING, name, items[-1].name):
            yield items
            items = []
        items.append(_Item(number, name, gap))
    if items:
        yield items


def _continues(gap: frozenset[Role], name: Name, previous: Name) -> bool:
    if name.phrase.scope.importance != previous.phrase.scope.importance:
        return False
    if Role.OR in gap:
        return (
            gap <= _SEPARATORS | _REWORDING | {Role.CLOSE, Role.ANY_OF, Role.SIMILAR}
            and Role.AND not in gap
        )
    return gap <= _SEPARATORS and (bool(gap) or not name.phrase.is_complement)


def _options(items: Sequence[_Item], reading: Reading) -> Iterator[Sequence[_Item]]:
    if _is_introduced_as_choice(items, reading):
        yield _same_sort(_up_to_the_last_or(items))
        return
    is_open_ended = reading.role(_after(items[-1], reading)) is Role.SIMILAR
    ends = [place for place, item in enumerate(items) if place and Role.OR in item.gap]
    for end in ends + [len(items) - 1] * is_open_ended:
        yield items[_first_option(items, end, is_open_ended and end not in ends) : end + 1]


def _after(item: _Item, reading: Reading) -> int:
    place = item.name.places.stop
    while reading.role(place) in (Role.COMMA, Role.LEVEL):
        place += 1
    return place


def _is_introduced_as_choice(items: Sequence[_Item], reading: Reading) -> bool:
    start = items[0].name.places.start
    near = {reading.role(place) for place in range(start - _LOOK_BACK, start)} & items[0].gap
    # "Algún ERP (SAP, Sage)" says so before the category.
    is_any = Role.OPEN in near and Role.ANY_OF in map(
        reading.role, range(start - _LOOK_BACK, start)
    )
    # So does "(Power BI, Tableau, etc.)" after it.
    is_a_sample = Role.OPEN in near and _sort(items[0].name) == Kind.TOOL
    after = reading.pieces[_after(items[-1], reading) :][:1]
    if (
        is_any
        or Role.ANY_OF in items[0].gap
        or (is_a_sample and [p.word for p in after] == ["etc"])
    ):
        return True
    if any(piece.word in reading.grammar.signals.both for piece in reading.pieces[:start]):
        return False
    # "Duties such as filing and invoicing" wants both.
    is_sum = any(Role.AND in item.gap for item in items[1:])
    return Role.EXAMPLE in near and (not is_sum or _sort(items[0].name) != Kind.PRACTICE)


def _up_to_the_last_or(items: Sequence[_Item]) -> Sequence[_Item]:
    ends = [place for place, item in enumerate(items) if place and Role.OR in item.gap]
    return items[: ends[-1] + 1] if ends else items


def _same_sort(items: Sequence[_Item]) -> Sequence[_Item]:
    """The examples end where a list turns from programs to, say, a language."""
    first = _sort(items[0].name)
    others = (n for n, item in enumerate(items) if item.name.concept and _sort(item.name) != first)
    return items[: next(others, len(items))] if items[0].name.concept else items


def _first_option(items: Sequence[_Item], end: int, is_open_ended: bool) -> int:
    """Commas before an "or" list options too, unless a later "and" claims them."""
    first = end if is_open_ended else end - 1
    has_sum = any(Role.AND in item.gap for item in items[end + 1 :])
    while first and not has_sum and not items[first].gap & {Role.AND, Role.LEAD}:
        if not _are_alike(items[first - 1].name, items[first].name):
            break
        first -= 1
    return first


def _are_alike(first: Name, second: Name) -> bool:
    sorts = {_sort(first), _sort(second)}
    is_guess = not (first.concept and second.concept)
    return len(sorts) == 1 or (is_guess and sorts == {Kind.TOOL, Kind.PRACTICE})


def _sort(name: Name) -> str:
    if name.kind in PRODUCT_KINDS:
        return Kind.TOOL
    is_distinct = name.kind in (Kind.LANGUAGE, Kind.LICENCE, Kind.TRAIT, Kind.INTERPERSONAL)
    return name.kind if is_distinct else Kind.PRACTICE


def _category(first: _Item, names: Sequence[Name]) -> list[int]:
    """The name that the options are examples of: "[a CRM] such as HubSpot"."""
    openers = {Role.EXAMPLE, Role.OPEN, Role.ANY_OF}
    is_adjacent = first.gap <= _PADDING | openers | {Role.COMMA, Role.LEAD}
    return [first.number - 1] if first.number and first.gap & openers and is_adjacent else []


def _merged(groups: Sequence[Sequence[int]]) -> list[list[int]]:
    merged: list[set[int]] = []
    for group in map(set, groups):
        touching = [other for other in merged if other & group]
        merged = [other for other in merged if not other & group] + [group.union(*touching)]
    return sorted(map(sorted, merged))
