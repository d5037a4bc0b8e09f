"""Draw "My CV", whole or just the document in it."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from accounts.requests import Request
from interviews.cvs.access import listed_cvs
from interviews.cvs.editing.parts import fingerprint
from interviews.cvs.editing.sheet import blocks_of
from interviews.cvs.models import CV
from interviews.cvs.reading import MAX_BYTES, MAX_PAGES


def draw(request: Request, cv: CV | None, status: int = 200, **context: Any) -> HttpResponse:
    if cv:
        context |= {"cv": cv, "blocks": blocks_of(cv.resume), "seen": fingerprint(cv.resume)}
    if request.htmx:  # Always 200, because htmx discards the body of an error.
        return render(request, "cvs/resume.html", context)
    cvs = listed_cvs(request.user)
    context |= {
        "others": cvs.exclude(pk=cv.pk) if cv else cvs,
        "has_jobs": request.user.postings.filter(is_sample=False).exists(),
        "max_bytes": MAX_BYTES,
        "max_pages": MAX_PAGES,
    }
    return render(request, "cvs/my_cv.html", context, status=status)
