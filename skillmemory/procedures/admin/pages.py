from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from skillmemory.language.typed import one_line
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.playbooks import STORY_PARTS, playbook
from skillmemory.procedures.admin.forms import PlaybookForm
from skillmemory.procedures.curating import save_playbook, version_of
from skillmemory.procedures.models import PlaybookEdit
from skillmemory.taxonomy.admin.access import curator
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.curation.entries import shared_skills
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import MAX_NAME_LENGTH, Skill


@dataclass(frozen=True)
class Column:
    """One language's form, and how it reads for a real skill."""

    form: PlaybookForm
    skill: str

    @property
    def title(self) -> str:
        return dict(settings.LANGUAGES)[self.form.language]

    @property
    def questions(self) -> list[str]:
        book = self.form.book
        return [book.question(self.skill, turn) for turn in range(len(book.questions))]

    @property
    def follow_ups(self) -> list[str]:
        book = self.form.book
        return [text for part in STORY_PARTS if (text := book.follow_up(part, self.skill))]


def playbooks(request: HttpRequest) -> HttpResponse:
    edits = {edit.kind: edit for edit in PlaybookEdit.objects.select_related("editor")}
    language = getattr(request, "LANGUAGE_CODE", "en")
    rows = [(kind, playbook(kind, language).question("…"), edits.get(kind)) for kind in Kind]
    return _page(request, "playbooks", _("Playbooks"), rows=rows)


def edit_playbook(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in Kind.values:
        raise Http404
    data = request.POST if request.method == "POST" else None
    forms = [PlaybookForm(data, kind, language) for language in LANGUAGES]
    is_valid = data is not None and _are_valid(forms)
    is_restoring, seen = "restore" in request.POST, request.POST.get("version")
    error = (
        "" if is_valid or data is None else _("Nothing was saved. Correct what is marked below.")
    )
    if is_restoring or (is_valid and "save" in request.POST):
        books = {} if is_restoring else {form.language: form.book for form in forms}
        try:
            save_playbook(kind, books, curator(request), seen or "")
        except Refusal as refusal:
            error, seen = str(refusal), None
        else:
            messages.success(request, _("Saved. New questions use it from now on."))
            return redirect("admin:playbook", kind)
    typed = one_line(request.POST.get("skill", ""))[:MAX_NAME_LENGTH]
    skill = _named(typed) or _typical(kind)
    return _page(
        request,
        "playbook",
        _("Playbook: %(kind)s") % {"kind": Kind(kind).label},
        columns=[Column(form, skill.name_mid_sentence(form.language)) for form in forms],
        skill=skill,
        unknown="" if _named(typed) else typed,
        error=error,
        version=version_of(kind) if seen is None else one_line(seen),
    )


def _are_valid(forms: Sequence[PlaybookForm]) -> bool:
    for form in forms:
        form.full_clean()
    for form, other in permutations(forms):
        form.require_like(other)
    return all(form.is_valid() for form in forms)


def _named(typed: str) -> Skill | None:
    found = current_lexicon().find(typed) if typed else None
    return shared_skills().filter(pk=found.concept.id).first() if found else None


def _typical(kind: str) -> Skill:
    """The skill with the most labels is one that everybody knows."""
    alike = shared_skills().filter(kind=kind, merged_into=None, labels__owner=None)
    best = alike.annotate(size=Count("labels")).order_by("-size", "pk").first()
    return best or Skill(kind=kind, name_en="…", name_es="…")


def _page(request: HttpRequest, template: str, title: str, **context: Any) -> TemplateResponse:
    context = {**admin.site.each_context(request), "title": title, **context}
    return TemplateResponse(request, f"admin/procedures/{template}.html", context)
