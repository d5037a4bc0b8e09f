from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from interviews.cvs.access import current_cv


def start(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "start/welcome.html")
    if request.user.postings.filter(is_sample=False).exists():
        return redirect("jobs")
    return render(request, "start/first_steps.html", {"cv": current_cv(request.user)})
