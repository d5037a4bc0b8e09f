from datetime import timedelta

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_POST, require_safe
from redis import RedisError

from exchange.workload import retrying
from skillmemory.language import embedder
from skillmemory.retrieval import reembedding
from skillmemory.work import presence
from skillmemory.work.chores import every_chore
from skillmemory.work.depth import queue_depths
from skillmemory.work.models import Queue, Work

QUEUES = {
    Queue.INTERACTIVE: (
        gettext_lazy("Interactive queue"),
        gettext_lazy("Somebody is waiting at a page for these."),
    ),
    Queue.BATCH: (
        gettext_lazy("Batch queue"),
        gettext_lazy("Uploads, imports, indexing and other long work."),
    ),
}

_FAILURES_PER_PAGE = 50
_LONGEST_ID = 18


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    failures = Paginator(retrying.failed_work(), _FAILURES_PER_PAGE).get_page(
        request.GET.get("page")
    )
    try:
        workers, has_scheduler = presence.worker_counts(Queue.values), presence.scheduler_runs()
    except RedisError:
        workers, has_scheduler = {}, False
    titles = {name: chore.title for name, chore in every_chore().items()}
    context = {
        **admin.site.each_context(request),
        "title": _("Background work"),
        "has_redis": bool(workers),
        "has_scheduler": has_scheduler,
        "queues": [
            (
                *QUEUES[depth.queue],
                depth,
                workers.get(depth.queue),
                depth.longest_wait and _in_words(depth.longest_wait),
            )
            for depth in queue_depths()
        ],
        "page": failures,
        "failures": [(work, titles.get(work.chore) or work.chore) for work in failures],
        "vectors": reembedding.progress(),
        "own_model": embedder.NAME,
    }
    return TemplateResponse(request, "admin/work/overview.html", context)


@require_POST
def retry(request: HttpRequest) -> HttpResponse:
    if (chosen := _chosen(request)) is not None:
        found, queued = chosen.count(), retrying.retry(chosen)
        if queued:
            done = ngettext(
                "%(count)d task is queued again.", "%(count)d tasks are queued again.", queued
            )
            messages.success(request, done % {"count": queued})
        if not queued or found > queued:
            messages.info(
                request, _("What had already been retried, redone or deleted was left as it is.")
            )
    return redirect("admin:work")


@require_POST
def dismiss(request: HttpRequest) -> HttpResponse:
    if (chosen := _chosen(request)) is not None:
        chosen.delete()
        messages.success(request, _("Removed from the list. Nothing else was changed."))
    return redirect("admin:work")


def _chosen(request: HttpRequest) -> QuerySet[Work] | None:
    """None, with a message, if nothing was chosen."""
    if "all" in request.POST:
        return retrying.failed_work()
    posted = request.POST.getlist("work")
    if ids := [pk for pk in posted if pk.isdecimal() and len(pk) <= _LONGEST_ID]:
        return retrying.failed_work().filter(pk__in=ids)
    messages.error(request, _("Tick at least one task."))
    return None


def _in_words(wait: timedelta) -> str:
    if (seconds := int(wait.total_seconds())) < 60:
        return f"{seconds} s"
    return timesince(timezone.now() - wait)
