"""A PDF as running text, in the order in which it was drawn."""

from collections.abc import Iterator
from itertools import pairwise

from ..errors import Problem, UnreadableDocument
from ..lines import SOFT_HYPHEN, has_words, split_bullet
from .extraction import extract_pages
from .geometry import Page, Span, merge_neighbours

_WIDEST_LEADING = 1.7


def read(data: bytes) -> str:
    text = "\n".join(_page_text(page) for page in extract_pages(data))
    if not has_words(text):
        raise UnreadableDocument(Problem.NO_TEXT)
    return text.replace(f"{SOFT_HYPHEN} ", "").replace(SOFT_HYPHEN, "-").strip()


def _page_text(page: Page) -> str:
    lines = [line for run in _baselines(page) for line in merge_neighbours(run)]
    margin = max((line.right for line in lines), default=0)
    pieces = [line.text for line in lines[:1]]
    for last, line in pairwise(lines):
        pieces += [" " if _continues(last, line, margin) else "\n", line.text]
    return "".join(pieces)


def _baselines(page: Page) -> Iterator[list[Span]]:
    run: list[Span] = []
    for span in page.spans:
        if run and abs(span.baseline - run[-1].baseline) > span.size / 2:
            yield run
            run = []
        run.append(span)
    yield run


def _continues(last: Span, line: Span, margin: float) -> bool:
    """Whether the line only broke because its first word had no room on the last one."""
    drop = line.baseline - last.baseline
    if split_bullet(line.text)[0] or not 0 < drop < _WIDEST_LEADING * line.size:
        return False
    first_word = (len(line.text.split()[0]) + 2) * line.size / 2
    is_full = last.right + first_word > margin and last.right - last.left > 25 * last.size
    return is_full and last.bold == line.bold and not last.text.endswith((".", ":"))
