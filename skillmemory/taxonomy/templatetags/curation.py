from typing import Any

from django import template

from skillmemory.taxonomy.curation.entries import shared_skills
from skillmemory.taxonomy.curation.hierarchy import field_name, live_skills
from skillmemory.taxonomy.curation.rulings import rulings
from skillmemory.taxonomy.curation.terms import queue
from skillmemory.taxonomy.models import Change

register = template.Library()
register.filter(field_name)

_LATEST_CHANGES = 6


@register.simple_tag
def curation_overview() -> dict[str, Any]:
    changes = Change.objects.select_related("actor", "skill", "survivor")
    return {
        "skills": live_skills().count(),
        "imported": shared_skills().filter(is_curated=False).count(),
        "terms": queue().count(),
        "rulings": len(rulings()),
        "changes": changes.defer("skill__vector", "survivor__vector")[:_LATEST_CHANGES],
    }
