"""Take out of a resume the characters that no document can hold."""

import re
import unicodedata
from typing import Any

from interviews.cvs.reading.schema import with_texts_changed

_LINE_BREAK = re.compile(r"\s*[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]\s*")
_SPACES = re.compile("[ \t]+")
# Controls, lone surrogates, non-characters, and the invisible marks that split or reverse a word.
_UNWRITABLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff"
    r"\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)


def cleaned(value: Any) -> Any:
    return with_texts_changed(value, lambda text, _field: _cleaned_text(text))


def _cleaned_text(text: str) -> str:
    text = _SPACES.sub(" ", _UNWRITABLE.sub("", text))
    return unicodedata.normalize("NFC", _LINE_BREAK.sub("\n", text)).strip()
