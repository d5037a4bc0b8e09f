"""A header that looks whole may still lack a line which the CV's other roles have."""

from interviews.documents.lines import Line

from ..phrases import ends_sentence, is_title
from .headers import is_header_line, read_header
from .looks import look_of


def in_usual_extent(lines: list[Line], anchors: list[int], spans: list[range]) -> list[range]:
    models = [
        (anchor, offsets)
        for anchor, span in zip(anchors, spans, strict=True)
        if (offsets := _naming_offsets(lines, anchor, span))
    ]
    taken = {index for span in spans for index in span}

    def is_missing(index: int, anchor: int) -> bool:
        if index in taken or not (0 <= index < len(lines) and _could_name(lines[index])):
            return False
        offset = index - anchor
        others = [model for model in models if model[0] != anchor]
        alike = sum(
            offset in offsets
            and look_of(lines[other + offset]) == look_of(lines[index])
            and look_of(lines[other]) == look_of(lines[anchor])
            for other, offsets in others
        )
        return alike > 0 and alike * 2 >= len(others)

    extended: list[range] = []
    for anchor, span in zip(anchors, spans, strict=True):
        start = span.start - is_missing(span.start - 1, anchor)
        extended.append(range(start, span.stop + is_missing(span.stop, anchor)))
        taken.update(extended[-1])
    return extended


def _naming_offsets(lines: list[Line], anchor: int, span: range) -> set[int]:
    """How far from its dates a well-understood role names its title and its employer."""
    header = read_header(lines[span.start : span.stop])
    if not (header.is_complete and is_title(header.position)):
        return set()
    names = (header.position, header.employer)
    return {index - anchor for index in span if any(name in lines[index].text for name in names)}


def _could_name(line: Line) -> bool:
    return is_header_line(line) and not line.bullet and not ends_sentence(line.text)
