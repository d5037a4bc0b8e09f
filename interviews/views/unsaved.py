"""Stop before a step that would delete unsaved answers or leave them out, and offer to save."""

import hashlib
from collections.abc import Sequence

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.postings.models import Posting
from interviews.unsaved import Unsaved, lost_with, unsaved_for
from skillmemory.models import Stance

_OWN_FIELDS = ("csrfmiddlewaretoken", "unsaved")


def warn_of_unsaved(
    request: Request, postings: Sequence[Posting], *, is_deleting: bool = False
) -> HttpResponse | None:
    """None to go on. The page sends the same request again, with what was shown and chosen."""
    find = lost_with if is_deleting else unsaved_for
    if not (found := find(postings)):
        return None
    errors = {}
    if request.POST.get("unsaved-shown") == _fingerprint(found):
        if "unsaved-save" not in request.POST:
            return None
        errors = {each.id: error for each in found if (error := _save(request, each, is_deleting))}
        if not errors:
            return None
        found = find(postings)
    for each in found:
        each.error = errors.get(each.id, "")
    context = {
        "unsaved": found,
        "shown": _fingerprint(found),
        "is_deleting": is_deleting,
        "can_save": any(each.can_be_saved for each in found),
        "posted": [pair for pair in request.POST.lists() if not pair[0].startswith(_OWN_FIELDS)],
        "stances": Stance.choices,
    }
    return render(request, "interviews/unsaved.html", context)


def _save(request: Request, each: Unsaved, is_deleting: bool) -> str:
    """Return what went wrong, if anything."""
    stance = request.POST.get(f"unsaved-{each.id}", "")
    try:
        is_saved = each.save(stance if stance in Stance.values else "", is_job_kept=not is_deleting)
    except Refusal as refusal:
        return str(refusal)
    return "" if is_saved else _("This answer was just changed elsewhere. Please look again.")


def _fingerprint(found: Sequence[Unsaved]) -> str:
    """So that a choice never covers words typed after the page was drawn."""
    shown = [(each.id, each.texts, each.draft and each.draft.stance) for each in found]
    return hashlib.sha256(repr(shown).encode()).hexdigest()
