from typing import Any

from ninja import Body, Router

from accounts.requests import Request
from skillmemory.procedures.preferences import Preferences, preferences_of, set_preferences

router = Router(tags=["CV preferences"])


@router.get("/preferences")
def read_preferences(request: Request) -> dict[str, Any]:
    return preferences_of(request.user).as_dict()


@router.put("/preferences")
def replace_preferences(request: Request, body: Body[dict[str, Any]]) -> dict[str, Any]:
    """Takes what GET gives. A key that is left out goes back to its default."""
    preferences = Preferences.from_dict(body)
    set_preferences(request.user, preferences)
    return preferences.as_dict()
