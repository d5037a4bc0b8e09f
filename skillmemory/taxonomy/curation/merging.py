"""Make two skills one, and two again. No label or link moves, so an undo is exact."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.taxonomy.announcing import announce
from skillmemory.taxonomy.catalogue import lock_taxonomy, survivors
from skillmemory.taxonomy.curation.editing import adopt
from skillmemory.taxonomy.curation.entries import distinct, shared_skills
from skillmemory.taxonomy.models import Change, Label, Link, Skill


@dataclass(frozen=True)
class Preview:
    """What a skill would bring to a merge. Nothing here comes from anybody's answers."""

    skill: Skill
    labels: list[str]
    links: list[Link]


def preview(skill: Skill) -> Preview:
    family = [skill.pk, *(pk for pk, survivor in survivors().items() if survivor == skill.pk)]
    labels = Label.objects.filter(owner=None, skill__in=family).order_by("pk")
    links = Link.objects.filter(Q(source__in=family) | Q(target__in=family)).order_by("type", "pk")
    return Preview(
        skill,
        distinct(labels.values_list("text", flat=True)),
        list(links.select_related("source", "target").defer("source__vector", "target__vector")),
    )


@transaction.atomic
def merge(skill: Skill, survivor: Skill, actor: User | None) -> Change:
    lock_taxonomy()
    check_merge(skill, survivor)
    adopt([skill, survivor], actor)
    Skill.objects.filter(pk=skill.pk).update(merged_into=survivor)
    return _record(Change.Action.MERGED, skill, survivor, actor)


def check_merge(skill: Skill, survivor: Skill) -> None:
    if skill == survivor:
        raise Refusal(_("Choose two different skills."))
    if shared_skills().filter(pk__in=[skill.pk, survivor.pk], merged_into=None).count() != 2:
        raise Refusal(_("One of these skills has already been merged. Undo that merge first."))


@transaction.atomic
def unmerge(skill: Skill, actor: User | None) -> Change:
    lock_taxonomy()
    survivor = shared_skills().filter(merged=skill).first()
    if survivor is None:
        raise Refusal(_("This skill is not merged into another."))
    Skill.objects.filter(pk=skill.pk).update(merged_into=None)
    return _record(Change.Action.UNMERGED, skill, survivor, actor)


def _record(action: str, skill: Skill, survivor: Skill, actor: User | None) -> Change:
    announce()
    return Change.objects.create(actor=actor, action=action, skill=skill, survivor=survivor)
