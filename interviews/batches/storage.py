"""Keep an uploaded file in Postgres until a worker reads it."""

import io
from typing import IO

from interviews.batches.models import Batch, BatchFile
from interviews.postings.files import Upload

_PIECE_BYTES = 1024 * 1024


def keep(batch: Batch, name: str, content: IO[bytes], *, is_member: bool = False) -> None:
    file = batch.files.create(name=name, is_member=is_member)
    while piece := content.read(_PIECE_BYTES):
        file.pieces.create(data=piece)


def fetch(file: BatchFile) -> Upload:
    content = io.BytesIO()
    for piece in file.pieces.order_by("pk").values_list("data", flat=True).iterator(1):
        content.write(piece)
    return Upload(content.getvalue(), file.name, file.columns, file.is_member)
