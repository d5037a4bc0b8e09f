import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
MARKDOWN = MarkdownIt().enable("table")


def anchors(page: Path) -> set[str]:
    """Each heading as GitHub names it."""
    return {
        re.sub(r"[^\w -]", "", text.content.lower()).replace(" ", "-")
        for opening, text in pairwise(MARKDOWN.parse(page.read_text("utf-8")))
        if opening.type == "heading_open"
    }


def broken_links(page: Path) -> Iterator[str]:
    for block in MARKDOWN.parse(page.read_text("utf-8")):
        for token in block.children or ():
            link = unquote(str(token.attrGet("href") or token.attrGet("src") or ""))
            address = urlsplit(link)
            if not link or address.scheme:
                continue
            target = page.parent / address.path if address.path else page
            if not target.exists() or (
                address.fragment and address.fragment not in anchors(target)
            ):
                yield link


def test_every_relative_link_and_anchor_resolves():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]

    assert [(page.name, link) for page in pages for link in broken_links(page)] == []


def test_a_missing_page_image_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Ana's `CV`\n\n[a](#anas-cv) [b](page.md#anas-cv) [c](https://example.com/x)\n\n"
        "| [d](gone.md) | ![e](gone.png) | [f](#gone) |\n|---|---|---|\n"
    )

    assert list(broken_links(page)) == ["gone.md", "gone.png", "#gone"]
