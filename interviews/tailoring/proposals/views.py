from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.interviewer.models import Purpose
from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.models import TailoredCV
from interviews.tailoring.proposals import deciding
from interviews.tailoring.proposals.desk import Desk
from interviews.tailoring.review import Review
from interviews.tailoring.views import edit
from skillmemory.language.typed import is_id


@login_required
@never_cache
@locked
def progress(request: Request, posting_id: int) -> HttpResponse:
    """Only this section is redrawn while the model works, so that typing goes on elsewhere."""
    tailored = tailored_for(request.user, posting_id)
    if not request.htmx:
        return redirect("tailored_cv", posting_id)
    try:
        desk = Desk(Review(compose(tailored)))
    except Refusal:
        return HttpResponseClientRefresh()
    if not desk.pairs:
        return HttpResponse()
    return render(request, "tailoring/proposals.html", {"desk": desk, "posting": tailored.posting})


@edit
def decide(request: Request, tailored: TailoredCV) -> None:
    if (purpose := request.POST.get("ask")) in (Purpose.CV_LINE, Purpose.TRANSLATION):
        deciding.ask_for(tailored, Purpose(purpose))
    elif "accept" in request.POST:
        deciding.accept(tailored, _ids(request.POST["accept"]))
    else:
        deciding.discard(tailored, _ids(request.POST.get("discard", "")))


def _ids(listed: object) -> list[int]:
    ids = str(listed).split()
    if not ids or not all(map(is_id, ids)):
        raise BadRequest
    return [int(pk) for pk in ids]
