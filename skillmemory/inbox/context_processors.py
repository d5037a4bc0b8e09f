from functools import cache

from django.http import HttpRequest

from skillmemory.inbox.proposing import pending_proposals


def inbox(request: HttpRequest) -> dict[str, object]:
    @cache
    def proposals_waiting() -> int:
        return pending_proposals(request.user).count() if request.user.is_authenticated else 0

    return {"proposals_waiting": proposals_waiting}
