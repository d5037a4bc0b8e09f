from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.drafts import draft_saved
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.cvs import library
from interviews.cvs.access import current_cv, own_cv
from interviews.cvs.models import CV
from interviews.cvs.views.page import draw


@login_required
def my_cv(request: Request) -> HttpResponse:
    if request.method != "POST":
        return draw(request, _shown(request))
    try:
        if file := request.FILES.get("file"):
            library.add_uploaded_cv(request.user, file)
        elif text := request.POST.get("text", "").strip():
            library.add_pasted_cv(request.user, text)
            draft_saved(request, "posting" if "was_posting" in request.POST else "cv")
        else:
            raise Refusal(_("Choose a file, or paste the text of your CV."))
    except Refusal as refusal:
        return draw(request, _shown(request), 422, error=refusal)
    messages.success(request, _("Your CV has been read. Check below that it looks right."))
    return redirect("my_cv")


@login_required
@require_POST
def start_cv(request: Request) -> HttpResponse:
    cv = library.add_blank_cv(request.user)
    return redirect(reverse("edit_cv", args=[cv.pk], query={"section": "basics"}))


@login_required
@require_POST
@locked
def use_cv(request: Request, cv_id: int) -> HttpResponse:
    library.make_current(own_cv(request.user, cv_id))
    return redirect("my_cv")


@login_required
@require_POST
@locked
def rename_cv(request: Request, cv_id: int) -> HttpResponse:
    library.rename_cv(own_cv(request.user, cv_id), request.POST.get("name", ""))
    return redirect("my_cv")


@login_required
@require_POST
@locked
def copy_cv(request: Request, cv_id: int) -> HttpResponse:
    library.copy_cv(own_cv(request.user, cv_id))
    messages.success(request, _("You are now working on a copy. The original is kept."))
    return redirect("my_cv")


@login_required
def export_cv(request: Request, cv_id: int) -> HttpResponse:
    cv = own_cv(request.user, cv_id)
    filename = f"{slugify(cv.resume.get('basics', {}).get('name', ''))[:60] or 'resume'}.json"
    return JsonResponse(
        cv.resume,
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )


@login_required
@require_POST
@locked
def delete_cv(request: Request, cv_id: int) -> HttpResponse:
    library.delete_cv(own_cv(request.user, cv_id))
    messages.success(request, _("The CV is deleted. Your answers are all still there."))
    return redirect("my_cv")


def _shown(request: Request) -> CV | None:
    return current_cv(request.user) or current_cv(request.user, is_sample=True)
