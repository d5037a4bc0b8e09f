"""Undo what passing through other programs did to a text's characters."""

import re

# The semicolon is needed: "R&D&copywriting" holds no copyright sign.
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]\w{1,30});")


def repaired(text: str) -> str:
    """Without mojibake or HTML entities. Each line may have been garbled in its own way."""
    if text.isascii() and "&" not in text:
        return text
    import ftfy  # Slow to import, and every child process loads this module.

    text = "\n".join(map(ftfy.fix_encoding, text.split("\n")))
    return _ENTITY.sub(lambda entity: ftfy.fixes.unescape_html(f"&{entity[1]};"), text)
