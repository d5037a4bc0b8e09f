import tempfile

from django.http import FileResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from accounts.models import User
from exchange.archive.writing import write_export


def as_download(owner: User) -> FileResponse:
    """Through a file without a name, which is gone once the response has closed it."""
    file = tempfile.TemporaryFile()  # noqa: SIM115
    write_export(owner, file)
    file.seek(0)
    filename = f"skill-memory-{timezone.localdate()}.zip"
    response = FileResponse(
        file, as_attachment=True, filename=filename, content_type="application/zip"
    )
    add_never_cache_headers(response)
    return response
