"""The queue of unknown terms."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from accounts.refusals import Refusal
from skillmemory.language.folding import label_key
from skillmemory.language.typed import one_line
from skillmemory.taxonomy.admin.access import curator, page
from skillmemory.taxonomy.admin.forms import AliasForm
from skillmemory.taxonomy.curation import terms
from skillmemory.taxonomy.curation.privacy import fewest_people

_TERMS_PER_PAGE = 25


def queue(request: HttpRequest) -> HttpResponse:
    is_ignored, search = "ignored" in request.GET, one_line(request.GET.get("q", ""))
    found = terms.queue(ignored=is_ignored).filter(key__contains=label_key(search))
    shown = Paginator(found, _TERMS_PER_PAGE).get_page(request.GET.get("page"))
    listed = [terms.Term(**row) for row in shown]
    return page(
        request,
        "terms",
        _("Ignored terms") if is_ignored else _("Unknown terms"),
        page=shown,
        rows=list(zip(listed, terms.nearest_skills(listed), strict=True)),
        form=AliasForm(use_required_attribute=False),
        is_ignored=is_ignored,
        search=search,
        fewest=fewest_people(),
    )


@require_POST
def decide(request: HttpRequest) -> HttpResponse:
    action, keys = request.POST.get("action"), map(one_line, request.POST.getlist("key"))
    try:
        chosen = terms.queued_terms(list(keys), ignored=action == "restore")
        if not chosen:
            raise Refusal(_("Tick at least one term that is still in the queue."))
        return _decide(request, action, chosen)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("admin:taxonomy_terms")


def _decide(request: HttpRequest, action: str | None, chosen: list[terms.Term]) -> HttpResponse:
    actor = curator(request)
    match action:
        case "alias":
            form = AliasForm(request.POST)
            if not form.is_valid():
                raise Refusal(_("Choose the skill that these terms mean."))
            terms.make_aliases(chosen, form.cleaned_data["skill"], actor)
        case "create":
            first, *others = terms.make_skills(chosen, actor)
            if not others:
                messages.success(request, _("The skill was created. Now translate and link it."))
                return redirect("admin:taxonomy_skill_change", first.pk)
        case "ignore":
            terms.ignore(chosen, actor)
        case "restore":
            terms.restore(chosen, actor)
        case _:
            raise Refusal(_("Choose what to do with these terms."))
    done = ngettext("Done for %(count)d term.", "Done for %(count)d terms.", len(chosen))
    messages.success(request, done % {"count": len(chosen)})
    return redirect("admin:taxonomy_terms")
