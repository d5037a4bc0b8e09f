from collections.abc import Collection

from accounts.models import User
from skillmemory.recall import search
from skillmemory.retrieval.recollections import Layer, Recollection


def recall(
    owner: User,
    request: str,
    *,
    is_sample: bool = False,
    layers: Collection[str] | None = None,
    limit: int = 10,
) -> list[Recollection]:
    return [
        Recollection(Layer.SEMANTIC, a.latest.text, a.skill.name, "", "", a.updated_at, a)
        for a in search(owner, request).filter(is_sample=is_sample)[:limit]
    ]
