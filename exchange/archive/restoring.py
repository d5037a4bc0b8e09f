"""Bring an export into an account: all of it, or nothing."""

import psycopg
from django.conf import settings
from django.db import DataError, IntegrityError, transaction
from django.db.models import Q

from accounts.locking import lock_account
from accounts.models import User
from exchange.archive import answers, layout
from exchange.archive.kinds import Kind
from exchange.archive.package import PREFERENCES, Damaged, Package, part_path
from exchange.archive.report import Clash, Report
from exchange.archive.skills import SharedSkills
from exchange.archive.source import Source
from exchange.archive.storing import Store
from exchange.tasks import rebuild_derived, resume_waiting_work
from skillmemory.procedures.preferences import (
    LABELS,
    MOST_WORDS,
    Preferences,
    describe,
    preferences_of,
    set_preferences,
)
from skillmemory.relinking import relink
from skillmemory.taxonomy.models import Skill

_REFUSED_BY_POSTGRES = (IntegrityError, DataError, psycopg.IntegrityError, psycopg.DataError)


@transaction.atomic
def preview(owner: User, data: bytes) -> Report:
    """A restore that is taken back, so that it cannot differ from the real one."""
    report = _store_all(owner, data, SharedSkills(owner)).report
    transaction.set_rollback(True)
    return report


@transaction.atomic
def restore(owner: User, data: bytes) -> Report:
    skills = SharedSkills(owner)
    store = _store_all(owner, data, skills)
    if skills.have_moved:
        skills.teach_wordings()
        relink(owner)
    resume_waiting_work(owner, store.added[layout.JOB], store.added[layout.INTERVIEW])
    if any(store.added.values()):
        rebuild_derived.request_once(owner.pk, owner)
    return store.report


def _store_all(owner: User, data: bytes, skills: SharedSkills) -> Store:
    store = Store(owner, Source(Package(data)))
    lock_account(owner)
    for kind in layout.FILES:
        try:
            _store_kind(store, kind, skills)
        except _REFUSED_BY_POSTGRES:
            raise Damaged(part_path(kind.file, 1)) from None
    _restore_preferences(store)
    _restore_language(store)
    # A skill that has a wording or an answer has been matched, whatever the file says.
    matched = Skill.objects.filter(Q(labels__owner=owner) | Q(answers__owner=owner), owner=owner)
    matched.exclude(placeholder_key="").update(placeholder_key="")
    return store


def _store_kind(store: Store, kind: Kind, skills: SharedSkills) -> None:
    if kind is layout.SHARED_SKILL:
        skills.find(store.source)
    elif kind is layout.OWN_CV:
        in_use = set(store.owner.cvs.filter(is_current=True).values_list("is_sample", flat=True))
        store.restore(kind, lambda row: {"is_current": False} if row["is_sample"] in in_use else {})
    else:
        store.restore(kind)
    if kind is layout.ANSWER:
        added = store.added[layout.ANSWER], store.added[layout.REVISION]
        store.report.clashes += answers.settle(store.owner, *added)


def _restore_preferences(store: Store) -> None:
    """A choice made in this account stands, and the words never to print add up."""
    imported = Preferences.from_dict(store.source.package.yaml(PREFERENCES))
    here, defaults = preferences_of(store.owner), Preferences().as_dict()
    chosen = {name: value for name, value in here.as_dict().items() if value != defaults[name]}
    words = list(dict.fromkeys(here.never_print + imported.never_print))[:MOST_WORDS]
    merged = Preferences.from_dict(imported.as_dict() | chosen | {"never_print": words})
    for name in chosen.keys() - {"never_print"}:
        if (theirs := describe(imported, [name])) and theirs != (ours := describe(here, [name])):
            store.report.clashes.append(Clash(str(LABELS[name]), ours[0], theirs[0]))
    if merged != here:
        set_preferences(store.owner, merged)
        store.report.completed += 1


def _restore_language(store: Store) -> None:
    account = store.source.package.manifest.get("account")
    language = account.get("language") if isinstance(account, dict) else None
    if any(language == code for code, _name in settings.LANGUAGES):
        User.objects.filter(pk=store.owner.pk, language="").update(language=language)
