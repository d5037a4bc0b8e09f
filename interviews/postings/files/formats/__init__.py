"""Tell a file's format by its content, and hand it to its reader."""

from collections.abc import Iterator

from interviews.documents.decoding import decode, is_binary, open_text

from .. import errors
from ..errors import UnreadablePostings
from ..limits import check_size
from ..rows import PostingRow, Upload
from ..values import storable
from . import delimited, json_records

_OPENING_CHARACTERS = 500_000


def read_file(upload: Upload) -> Iterator[PostingRow]:
    check_size(len(upload.data))
    opening = open_text(upload.data).read(_OPENING_CHARACTERS)
    if is_binary(opening):
        raise UnreadablePostings(errors.UNSUPPORTED)
    if json_records.detect(opening, upload.suffix):
        yield from json_records.read(upload)
    elif dialect := delimited.detect(opening, upload.suffix):
        yield from delimited.read(upload, dialect)
    elif text := storable(decode(upload.data)):
        yield PostingRow(text=text, source=upload.name)
