"""Delete an account, and everything that it leaves anywhere in the database."""

import hashlib
from collections.abc import Collection
from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, OperationalError, connection, transaction
from django.db.models import CASCADE, SET_NULL, Model, QuerySet
from django.db.models.deletion import get_candidate_relations_to_delete

from accounts.models import Invitation, User
from accounts.sessions import end_sessions

_ATTEMPTS = 4


def erase(owner: User, hosts: Collection[str] = ()) -> None:
    """`hosts` are further names under which an older release may have counted their sign-ins."""
    for attempts_left in reversed(range(_ATTEMPTS)):
        try:
            return _erase(owner, hosts)
        except (IntegrityError, OperationalError):
            # A worker that needs no lock added a row meanwhile, or was waiting for one of these.
            if not attempts_left:
                raise
    return None


def is_last_admin(owner: User) -> bool:
    admins = User.objects.filter(is_superuser=True, is_active=True)
    return owner.is_superuser and not admins.exclude(pk=owner.pk).exists()


@transaction.atomic
def _erase(owner: User, hosts: Collection[str]) -> None:
    account = User.objects.filter(pk=owner.pk)
    # The account's lock at its strongest, which also holds back any new row that names them.
    if not account.select_for_update().first():
        return
    others = EmailAddress.objects.filter(user=owner).values_list("email", flat=True)
    _forget_rate_limits(owner, {email.lower() for email in (owner.email, *others)}, hosts)
    end_sessions(owner)
    Invitation.objects.filter(email__iexact=owner.email, accepted_by=None).delete()
    about_users = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User))
    about_users.filter(object_id=str(owner.pk)).delete()
    _delete(account)


def _delete(rows: QuerySet[Any], above: tuple[type[Model], ...] = ()) -> None:
    """A statement a table, where Django's own cascade would load every row of 10,000 jobs.

    Postgres checks foreign keys at the commit, so rows that restrict others need only go too.
    """
    path = (*above, rows.model)
    for relation in get_candidate_relations_to_delete(rows.model._meta):
        field: Any = relation.remote_field
        dependants = field.model._base_manager.filter(**{f"{field.name}__in": rows.values("pk")})
        if field.remote_field.on_delete is SET_NULL:
            dependants.update(**{field.name: None})
        elif field.remote_field.on_delete is CASCADE and field.model not in path:
            _delete(dependants, path)
    rows._raw_delete(rows.db)


def _forget_rate_limits(owner: User, emails: Collection[str], hosts: Collection[str]) -> None:
    """allauth ends a key with the user's id, or with a hash of the address and perhaps the host."""
    sites = {*hosts, *settings.ALLOWED_HOSTS, settings.SITE_URL.split("/")[2]}
    subjects = [*emails, *(f"{site}:{email}" for site in sites for email in emails)]
    endings = [f"user:{owner.pk}", *(hashlib.sha256(s.encode()).hexdigest() for s in subjects)]
    table = connection.ops.quote_name(str(settings.CACHES["default"]["LOCATION"]))
    with connection.cursor() as cursor:
        cursor.execute(
            f"DELETE FROM {table} WHERE cache_key LIKE ANY(%s)", [[f"%:{end}" for end in endings]]
        )
