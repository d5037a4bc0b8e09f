"""Work out which columns hold a posting's text, title, company and link."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from .errors import AmbiguousColumns
from .rows import PostingRow
from .values import as_link, as_name, present
from .vocabulary import SECTION, is_about_something_else, meaning_of

Record = Mapping[str, str]

SAMPLE_ROWS = 50
_PREVIEW_ROWS = 5
_PREVIEW_CHARACTERS = 200
_WORDS_IN_A_SENTENCE = 6
WORDS_IN_A_POSTING = 25


@dataclass(frozen=True, slots=True)
class Layout:
    """The headers of each role. Where there are several, a row uses the first that it fills."""

    text: tuple[str, ...] = ()
    title: tuple[str, ...] = ()
    company: tuple[str, ...] = ()
    url: tuple[str, ...] = ()
    sections: tuple[tuple[str, str], ...] = ()

    def read(self, record: Record, source: str) -> PostingRow:
        used = {*self.text, *self.title, *self.company, *self.url, *dict(self.sections)}
        return PostingRow(
            text=self._joined_text(record),
            title=as_name(_first(record, self.title)),
            company=as_name(_first(record, self.company)),
            url=next(filter(None, (as_link(record.get(header, "")) for header in self.url)), ""),
            source=source,
            fields={header: value for header, value in record.items() if header not in used},
        )

    def _joined_text(self, record: Record) -> str:
        text = _first(record, self.text)
        for header, heading in self.sections:
            section = present(record.get(header, ""))
            if section not in text and any(map(str.isalpha, section)):
                text += f"\n\n{heading}:\n{section}"
        return text.strip()


def named_layout(headers: Iterable[str]) -> Layout:
    """What the headers alone say."""
    known = [(meaning, header) for header in headers if (meaning := meaning_of(header))]
    ranked = sorted(known, key=lambda pair: pair[0])

    def best(role: str) -> tuple[str, ...]:
        """The likeliest header, and those as trustworthy: "description_html", not "summary"."""
        rivals = [(meaning, header) for meaning, header in ranked if meaning.role == role]
        return tuple(
            header
            for meaning, header in rivals
            if meaning.is_prefixed == rivals[0][0].is_prefixed
            and (role == "url" or meaning.is_vague == rivals[0][0].is_vague)
        )

    sections = tuple((header, m.heading) for m, header in known if m.role == SECTION)
    return Layout(best("text"), best("title"), best("company"), best("url"), sections)


def choose_layout(headers: Sequence[str], sample: Sequence[Record], chosen: Record) -> Layout:
    """The person's choice comes first, then the headers, then the look of the cells."""
    layout = with_choice(named_layout(headers), chosen, headers)
    if chosen.get("text") in headers:
        return layout
    if layout.text and not _has_namesake(layout.text[0], sample):
        return layout
    prose = prose_columns(headers, sample)
    if not layout.text:
        if len(prose) == 1 and mean_words(prose[0], sample) >= WORDS_IN_A_POSTING:
            return with_choice(layout, {"text": prose[0]}, headers)
        if not prose and (layout.title or layout.url or layout.sections):
            return layout
    raise AmbiguousColumns(list(headers), _preview(headers, sample))


def with_choice(layout: Layout, chosen: Record, headers: Iterable[str]) -> Layout:
    """A choice applies to the tables that have its header. An empty title or company means none."""
    available = {*headers, ""}
    choice = {role: header for role, header in chosen.items() if header in available}

    def decide(role: str, named: tuple[str, ...]) -> tuple[str, ...]:
        if choice.get(role):
            return (choice[role],)
        if role in choice and role != "text":
            return ()
        return tuple(header for header in named if header not in choice.values())

    return replace(
        layout,
        text=decide("text", layout.text),
        title=decide("title", layout.title),
        company=decide("company", layout.company),
    )


def prose_columns(headers: Iterable[str], sample: Sequence[Record]) -> list[str]:
    return [header for header in headers if _could_be_text(header, mean_words(header, sample))]


def _could_be_text(header: str, length: float) -> bool:
    meaning = meaning_of(header)
    if is_about_something_else(header) or (meaning and meaning.role == SECTION):
        return False
    is_a_name = meaning and meaning.role != "text"
    return length >= (WORDS_IN_A_POSTING if is_a_name else _WORDS_IN_A_SENTENCE)


def _has_namesake(header: str, sample: Sequence[Record]) -> bool:
    """Whether a second column has the same header and other content."""
    return any(row.get(f"{header} (2)", "") not in ("", row.get(header)) for row in sample)


def mean_words(header: str, sample: Sequence[Record]) -> float:
    values = filter(None, (present(record.get(header, "")) for record in sample))
    return fmean([len(value.split()) for value in values] or [0])


def _first(record: Record, headers: Iterable[str]) -> str:
    return next(filter(None, (present(record.get(header, "")) for header in headers)), "")


def _preview(headers: Sequence[str], sample: Sequence[Record]) -> list[list[str]]:
    return [
        [record.get(header, "")[:_PREVIEW_CHARACTERS] for header in headers]
        for record in sample[:_PREVIEW_ROWS]
    ]
