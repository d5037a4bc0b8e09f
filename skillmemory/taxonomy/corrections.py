"""A person's "Same skill" and "Not the same skill", which hold for them alone."""

from django.db import transaction
from django.db.models import RESTRICT, Exists, ManyToOneRel, OuterRef

from accounts.locking import lock_account
from accounts.models import User
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.identity import create_own_skill, wording_key
from skillmemory.taxonomy.models import Correction, Skill


@transaction.atomic
def mark_same(owner: User, wanted: Skill, remembered: Skill, *, is_sample: bool = False) -> None:
    lock_account(owner)
    own = Correction.objects.filter(owner=owner, is_sample=is_sample)
    undid_split, _ = own.filter(is_same=False, instead_of=remembered, skill=wanted).delete()
    if not undid_split:
        own.update_or_create(
            owner=owner,
            instead_of=wanted,
            key="",
            is_sample=is_sample,
            defaults={"is_same": True, "skill": remembered},
        )


@transaction.atomic
def mark_different(
    owner: User, wording: str, matched_id: int, remembered: Skill, *, is_sample: bool = False
) -> None:
    """`matched_id` is the skill that the wording names before any correction."""
    lock_account(owner)
    own = Correction.objects.filter(owner=owner, is_sample=is_sample)
    undid_join, _ = own.filter(is_same=True, instead_of=matched_id, skill=remembered).delete()
    key = wording_key(wording)
    if not undid_join and not own.filter(instead_of=remembered, key=key).exists():
        split = create_own_skill(owner, unwrap(wording).text, remembered.kind)
        own.create(
            owner=owner,
            is_same=False,
            key=key,
            instead_of=remembered,
            skill=split,
            is_sample=is_sample,
        )


def drop_unused_skills(owner: User) -> None:
    """Remove the person's own skills, with their vectors, that no answer or job names."""
    unused = Skill.objects.filter(owner=owner)
    for relation in Skill._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is RESTRICT:
            users = relation.field.model._default_manager.filter(
                **{relation.field.name: OuterRef("pk")}
            )
            unused = unused.exclude(Exists(users))
    unused.delete()
