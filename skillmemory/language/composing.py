"""Unicode's composed form, in which an accent and its letter are one character."""

import re
import unicodedata

# Unicode's own limit for "stream-safe" text. Normalising sorts a run of marks in quadratic time.
_MOST_MARKS = 30
_LONG_RUN = re.compile(rf"(?:[^\w\x00-\u02ff]|[\uff9e\uff9f]){{{_MOST_MARKS + 1},}}+")


def composed(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _LONG_RUN.sub(_with_few_marks, text))


def _with_few_marks(run: re.Match[str]) -> str:
    kept, marks = [], 0
    for character in run[0]:
        marks = marks + 1 if unicodedata.category(character) in ("Mn", "Mc", "Lm") else 0
        if marks <= _MOST_MARKS:
            kept.append(character)
    return "".join(kept)
