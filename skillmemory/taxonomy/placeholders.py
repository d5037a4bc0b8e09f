"""Give many unknown wordings a skill at once, and leave matching them by meaning for later.

Matching by meaning costs as much as a third of reading a posting, and most unknown wordings are
asides that nobody is ever asked about.
"""

from collections.abc import Mapping

from accounts.models import User
from skillmemory.language.folding import label_key
from skillmemory.language.wrappers import unwrap
from skillmemory.taxonomy.copying import copy_rows
from skillmemory.taxonomy.identity import as_a_name
from skillmemory.taxonomy.models import MAX_NAME_LENGTH, Label, Skill


def hold_places(owner: User, kinds: Mapping[str, str]) -> dict[str, int]:
    """For each wording in `kinds`, the skill that the person knows it as, or else a placeholder.

    Call it under the owner's lock.
    """
    terms = {wording: unwrap(wording).text for wording in kinds}
    keys = {wording: label_key(term) for wording, term in terms.items()}
    labels = Label.objects.filter(owner=owner, key__in=keys.values())
    skills = _placeholders(owner, set(keys.values())) | dict(labels.values_list("key", "skill"))
    new = {key: wording for wording, key in keys.items() if key not in skills}
    names = {key: as_a_name(terms[wording])[:MAX_NAME_LENGTH] for key, wording in new.items()}
    copy_rows(
        Skill,
        ("owner_id", "placeholder_key", "kind", "name_en", "name_es", "slug", "field", "embedder"),
        ((owner.pk, key, kinds[new[key]], name, name, "", "", "") for key, name in names.items()),
    )
    skills |= _placeholders(owner, set(new))
    return {wording: skills[key] for wording, key in keys.items()}


def _placeholders(owner: User, keys: set[str]) -> dict[str, int]:
    own = Skill.objects.filter(owner=owner).exclude(placeholder_key="")
    return dict(own.filter(placeholder_key__in=keys).values_list("placeholder_key", "pk"))
