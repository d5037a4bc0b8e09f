"""A header that looks whole may still lack a line which the CV's other roles have."""

from collections import Counter

from interviews.documents.lines import Line

from ..phrases import ends_sentence, is_title
from .headers import is_header_line, read_header
from .looks import Look, look_of


def in_usual_extent(lines: list[Line], anchors: list[int], spans: list[range]) -> list[range]:
    def setting(index: int, anchor: int) -> tuple[int, Look, Look]:
        return index - anchor, look_of(lines[index]), look_of(lines[anchor])

    models = {
        anchor: indexes
        for anchor, span in zip(anchors, spans, strict=True)
        if (indexes := _naming_lines(lines, span))
    }
    usual = Counter(setting(index, anchor) for anchor in models for index in models[anchor])
    taken = {index for span in spans for index in span}

    def is_missing(index: int, anchor: int) -> bool:
        if index in taken or not (0 <= index < len(lines) and _could_name(lines[index])):
            return False
        others = len(models) - (anchor in models)
        return usual[setting(index, anchor)] * 2 >= others > 0

    extended: list[range] = []
    for anchor, span in zip(anchors, spans, strict=True):
        start = span.start - is_missing(span.start - 1, anchor)
        extended.append(range(start, span.stop + is_missing(span.stop, anchor)))
        taken.update(extended[-1])
    return extended


def _naming_lines(lines: list[Line], span: range) -> set[int]:
    """Where a well-understood role names its title and its employer."""
    header = read_header(lines[span.start : span.stop])
    if not (header.is_complete and is_title(header.position)):
        return set()
    names = (header.position, header.employer)
    return {index for index in span if any(name in lines[index].text for name in names)}


def _could_name(line: Line) -> bool:
    return is_header_line(line) and not line.bullet and not ends_sentence(line.text)
