"""Invented skills, so that curation tests do not depend on what the bundle holds."""

import io
from dataclasses import replace

from django.core.management import call_command

from accounts.models import User
from skillmemory.taxonomy.bundle import Entry
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.curation.editing import save_entries
from skillmemory.taxonomy.curation.entries import entry_of, shared_skills
from skillmemory.taxonomy.importers.jobs import create_import, run_import


def entry(name, *labels, kind="tool", **details):
    fields = {"field": "invented", "en": [name, *labels], "es": [name], **details}
    return Entry(slug=fields.pop("slug", name.lower().replace(" ", "-")), kind=kind, **fields)


def skill(slug):
    return shared_skills().get(slug=slug)


def add_skill(name, *labels, **details):
    (change,) = save_entries([entry(name, *labels, **details)], None)
    return change.skill


def edit(slug, **changes):
    save_entries([replace(entry_of(skill(slug)), **changes)], None)


def slug_of(term):
    found = current_lexicon().find(term)
    return found and found.concept.slug


def imported(files, **options):
    contents = [(n, data.encode() if isinstance(data, str) else data) for n, data in files.items()]
    job = create_import(contents, None, **options)
    run_import(job)
    return job


def people(count):
    return [User.objects.create_user(f"person{number}@example.com") for number in range(count)]


def make_curator():
    user = User.objects.create_user("carmen@example.com")
    call_command("make_curator", user.email, stdout=io.StringIO())
    return User.objects.get(pk=user.pk)
