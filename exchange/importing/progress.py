from exchange.importing.models import Upload


def rows_done(upload: Upload) -> int:
    """Of `upload.total`, in the stage that it is in. A saved row is deleted."""
    is_saving = upload.status == Upload.Status.SAVING
    return (
        upload.total - (upload.rows if is_saving else upload.rows.filter(is_matched=False)).count()
    )
