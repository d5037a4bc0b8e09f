from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.drafts import draft_saved
from accounts.refusals import Refusal
from accounts.requests import Request
from interviews.cvs import library
from interviews.cvs.access import current_cv, own_cv
from interviews.cvs.reading import MAX_BYTES, MAX_PAGES


@login_required
def my_cv(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    try:
        if file := request.FILES.get("file"):
            library.add_uploaded_cv(request.user, file)
        elif text := request.POST.get("text", "").strip():
            library.add_pasted_cv(request.user, text)
            draft_saved(request, "cv")
        else:
            raise Refusal(_("Choose a file, or paste the text of your CV."))
    except Refusal as refusal:
        return _page(request, error=str(refusal))
    messages.success(request, _("Your CV has been read. Check below that it looks right."))
    return redirect("my_cv")


@login_required
@require_POST
def use_cv(request: Request, cv_id: int) -> HttpResponse:
    library.make_current(own_cv(request.user, cv_id))
    return redirect("my_cv")


@login_required
@require_POST
def delete_cv(request: Request, cv_id: int) -> HttpResponse:
    library.delete_cv(own_cv(request.user, cv_id))
    messages.success(request, _("The CV is deleted. Your answers are all still there."))
    return redirect("my_cv")


def _page(request: Request, error: str = "") -> HttpResponse:
    context = {
        "cv": current_cv(request.user) or current_cv(request.user, is_sample=True),
        "others": request.user.cvs.filter(is_current=False).defer("text", "resume"),
        "error": error,
        "max_bytes": MAX_BYTES,
        "max_pages": MAX_PAGES,
    }
    return render(request, "cvs/my_cv.html", context, status=422 if error else 200)
