from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from accounts.locking import locked
from accounts.requests import Request
from interviews.access import own_interview
from interviews.conditions import reply_to
from interviews.postings.access import own_condition
from interviews.views.interviews import after_change, posted_ids
from interviews.views.jobs import after_job_change


@login_required
@require_POST
@locked
def reply(request: Request, condition_id: int) -> HttpResponse:
    condition = own_condition(request.user, condition_id)
    if (change := request.POST.get("change")) in ("dismiss", "restore"):
        condition.is_dismissed = change == "dismiss"
        condition.save(update_fields=["is_dismissed"])
    elif (met := request.POST.get("met")) in ("yes", "no"):
        reply_to(condition, is_met=met == "yes")
    if asked_in := posted_ids(request, "interview"):
        return after_change(request, own_interview(request.user, asked_in[0]), "conditions")
    return after_job_change(request, condition.posting_id)
