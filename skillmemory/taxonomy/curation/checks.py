"""Refuse entries that would leave the taxonomy malformed, ambiguous or circular."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language.folding import label_key
from skillmemory.taxonomy.bundle import Entry, OccupationEntry
from skillmemory.taxonomy.curation.entries import shared_slugs
from skillmemory.taxonomy.deeds import is_well_formed, split_deeds
from skillmemory.taxonomy.kinds import Kind, LinkType
from skillmemory.taxonomy.models import IMPORTED, MAX_NAME_LENGTH, Label, Link

MAX_FIELD_LENGTH = 40
_SLUG = re.compile(r"(?=.{1,140}$)[a-z0-9]+(-[a-z0-9]+)*")
_MARKUP = re.compile(r"[\x00-\x1f]|</?[a-z]+>|\*\*")


class BadEntry(Refusal):
    def __init__(self, slug: str, message: str, **values: object) -> None:
        super().__init__(message % values)
        self.slug = slug


def check_entries(entries: Sequence[Entry]) -> None:
    """They are judged together, so one may link to another, or take a label that it gives up."""
    slugs = shared_slugs() | {entry.slug for entry in entries}
    for entry in entries:
        _check_fields(entry)
        _check_labels(entry)
        _check_links(entry, slugs)
        _check_deeds(entry)
    _check_clashes(entries)
    _check_cycles({entry.slug: [*entry.broader, *entry.implies] for entry in entries})


def check_occupations(entries: Sequence[OccupationEntry]) -> None:
    slugs = shared_slugs()
    for entry in entries:
        _check_place(entry)
        if not (entry.en and entry.es):
            raise BadEntry(entry.slug, _("Give the occupation a title in each language."))
        for _language, text in entry.titles:
            _check_label(entry.slug, text)
        if unknown := next((slug for slug in entry.shares if slug not in slugs), None):
            raise BadEntry(entry.slug, _("No skill has the slug “%(text)s”."), text=unknown)


def _check_deeds(entry: Entry) -> None:
    for deed in (*split_deeds(entry.deeds_en), *split_deeds(entry.deeds_es)):
        if not is_well_formed(deed):
            message = _(
                "The deed “%(text).60s” must be a few words, with any choices written as (a|b)."
            )
            raise BadEntry(entry.slug, message, text=deed)


def _check_place(entry: Entry | OccupationEntry) -> None:
    if not _SLUG.fullmatch(entry.slug):
        message = _("The slug “%(text)s” must be lower-case words joined by hyphens.")
        raise BadEntry(entry.slug, message, text=entry.slug)
    if len(entry.field) > MAX_FIELD_LENGTH:
        message = _("A field can have %(limit)d characters at most.")
        raise BadEntry(entry.slug, message, limit=MAX_FIELD_LENGTH)


def _check_fields(entry: Entry) -> None:
    _check_place(entry)
    if entry.kind not in Kind.values:
        message = _("“%(kind)s” is not a kind of skill. Use one of: %(kinds)s.")
        raise BadEntry(entry.slug, message, kind=entry.kind, kinds=", ".join(Kind.values))


def _check_label(slug: str, text: str) -> None:
    if not label_key(text) or len(text) > MAX_NAME_LENGTH:
        message = _("The label “%(text).40s” needs a word, and %(limit)d characters at most.")
        raise BadEntry(slug, message, text=text, limit=MAX_NAME_LENGTH)
    if _MARKUP.search(text):
        message = _("The label %(text)r has markup in it. Give it as plain text.")
        raise BadEntry(slug, message, text=text)


def _check_labels(entry: Entry) -> None:
    keys = {label_key(text) for _language, text in entry.labels}
    for _language, text in entry.labels:
        _check_label(entry.slug, text)
    for text in entry.everyday:
        if label_key(text) not in keys:
            message = _("The everyday word “%(text)s” is not one of the skill’s labels.")
            raise BadEntry(entry.slug, message, text=text)


def _check_links(entry: Entry, slugs: set[str]) -> None:
    for _link, target in entry.links:
        if target == entry.slug:
            raise BadEntry(entry.slug, _("A skill cannot link to itself."))
        if target not in slugs:
            raise BadEntry(entry.slug, _("No skill has the slug “%(text)s”."), text=target)


def _check_clashes(entries: Sequence[Entry]) -> None:
    keys = [label_key(text) for entry in entries for _language, text in entry.labels]
    others = Label.objects.filter(owner=None, key__in=keys).exclude(provenance__in=IMPORTED)
    others = others.exclude(skill__slug__in=[entry.slug for entry in entries])
    holders = dict(others.values_list("key", "skill__slug"))
    for entry in entries:
        for _language, text in entry.labels:
            if (holder := holders.setdefault(label_key(text), entry.slug)) != entry.slug:
                message = _("“%(text)s” already names “%(other)s”. Remove it there, or merge them.")
                raise BadEntry(entry.slug, message, text=text, other=holder)


def _check_cycles(changed: Mapping[str, list[str]]) -> None:
    upward = defaultdict(list)
    links = Link.objects.filter(type__in=(LinkType.BROADER, LinkType.IMPLIES))
    links = links.exclude(provenance__in=IMPORTED)
    for source, target in links.values_list("source__slug", "target__slug"):
        upward[source].append(target)
    try:
        TopologicalSorter({**upward, **changed}).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        if culprit := next((slug for slug in cycle if slug in changed), None):
            message = _("These links would go round in a circle: %(cycle)s.")
            raise BadEntry(culprit, message, cycle=" → ".join(cycle)) from None
