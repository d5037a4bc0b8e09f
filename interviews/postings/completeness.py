"""Tell a whole posting from a teaser."""

_FEWEST_WORDS = 40


def looks_partial(text: str) -> bool:
    return len(text.split()) < _FEWEST_WORDS or text.rstrip().endswith(("...", "…"))
