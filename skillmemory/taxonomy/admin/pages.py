"""The curation pages that only read."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from skillmemory.taxonomy.admin.access import page
from skillmemory.taxonomy.admin.forms import PairForm
from skillmemory.taxonomy.curation.hierarchy import field_sizes, tree
from skillmemory.taxonomy.curation.misreadings import misreadings
from skillmemory.taxonomy.curation.privacy import fewest_people
from skillmemory.taxonomy.curation.rulings import rulings
from skillmemory.taxonomy.importers.sheet import export_sheet
from skillmemory.taxonomy.matching import compare

_RULINGS_PER_PAGE = 50


def hierarchy(request: HttpRequest) -> HttpResponse:
    sizes, field = field_sizes(), request.GET.get("field")
    branches = tree(field) if field is not None and field in sizes else None
    context = {"sizes": sizes.items(), "field": field, "branches": branches}
    return page(request, "hierarchy", _("Hierarchy"), **context)


def corrections(request: HttpRequest) -> HttpResponse:
    shown = Paginator(rulings(), _RULINGS_PER_PAGE).get_page(request.GET.get("page"))
    return page(request, "corrections", _("Corrections"), page=shown, fewest=fewest_people())


def misread(request: HttpRequest) -> HttpResponse:
    shown = Paginator(misreadings(), _RULINGS_PER_PAGE).get_page(request.GET.get("page"))
    return page(request, "misreadings", _("Misreadings"), page=shown, fewest=fewest_people())


def try_two_terms(request: HttpRequest) -> HttpResponse:
    form = PairForm(request.GET or None)
    match = compare(**form.cleaned_data) if form.is_valid() else None
    return page(request, "try", _("Try two terms"), form=form, match=match)


def export(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, "taxonomy.csv")}
    return HttpResponse(export_sheet(), content_type="text/csv; charset=utf-8", headers=headers)
