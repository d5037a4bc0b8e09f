from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.refusals import Refusal
from skillmemory.taxonomy.admin.access import curator, page
from skillmemory.taxonomy.admin.forms import MergeForm
from skillmemory.taxonomy.curation.entries import shared_skills
from skillmemory.taxonomy.curation.merging import merge, preview, unmerge


def merge_skills(request: HttpRequest) -> HttpResponse:
    """A GET previews the merge, and a POST makes it."""
    data = request.POST or request.GET
    form = MergeForm(data if "survivor" in data else None, initial={"skill": _chosen(request)})
    if not form.is_valid():
        return page(request, "merge", _("Merge two skills"), form=form)
    skill, survivor = form.cleaned_data["skill"], form.cleaned_data["survivor"]
    if request.method != "POST":
        sides = [preview(skill), preview(survivor)]
        return page(request, "merge", _("Merge two skills"), form=form, sides=sides)
    try:
        merge(skill, survivor, curator(request))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    else:
        message = _("“%(skill)s” is now part of “%(survivor)s”. Answers follow in the background.")
        messages.success(request, message % form.cleaned_data)
    return redirect("admin:taxonomy_skill_change", survivor.pk)


@require_POST
def undo_merge(request: HttpRequest, skill_id: int) -> HttpResponse:
    skill = get_object_or_404(shared_skills(), pk=skill_id)
    try:
        unmerge(skill, curator(request))
    except Refusal as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("“%(skill)s” is a skill of its own again.") % {"skill": skill})
    return redirect("admin:taxonomy_skill_change", skill.pk)


def _chosen(request: HttpRequest) -> int | None:
    chosen = request.GET.get("skill", "")
    return int(chosen) if chosen.isdecimal() else None
