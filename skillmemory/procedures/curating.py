"""Change a playbook for everybody, or restore the one that ships."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.db import connection, transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.playbooks import Playbook, bundled_playbook
from skillmemory.procedures.edits import read_edits
from skillmemory.procedures.models import PlaybookEdit


def fields_of(book: Playbook) -> dict[str, Any]:
    """In the form that `Playbook.with_changes` takes."""
    fields = asdict(book)
    follow_ups = fields.pop("follow_ups")
    return {**fields, **follow_ups}


def differences(kind: str, books: Mapping[str, Playbook]) -> dict[str, dict[str, Any]]:
    changes: dict[str, dict[str, Any]] = {}
    for language, book in books.items():
        default = fields_of(bundled_playbook(kind, language))
        for name, value in fields_of(book).items():
            if value != default[name]:
                changes.setdefault(language, {})[name] = value
    return changes


def version_of(kind: str) -> str:
    edit = PlaybookEdit.objects.filter(kind=kind).first()
    return edit.updated_at.isoformat() if edit else ""


@transaction.atomic
def save_playbook(kind: str, books: Mapping[str, Playbook], editor: User, seen: str) -> None:
    """`books` are by language; none restores the default. `seen` is the version that was shown."""
    with connection.cursor() as cursor:
        # A playbook that nobody has edited has no row to lock.
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('playbook'), hashtext(%s))", [kind])
    if seen != version_of(kind):
        raise Refusal(
            _("Somebody has just changed this playbook. Press again to replace their version.")
        )
    if changes := differences(kind, books):
        edit = {"changes": changes, "editor": editor}
        PlaybookEdit.objects.update_or_create(kind=kind, defaults=edit)
    else:
        PlaybookEdit.objects.filter(kind=kind).delete()
    read_edits()
