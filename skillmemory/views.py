from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.drafts import draft_saved
from accounts.locking import locked
from accounts.refusals import Refusal
from accounts.requests import Request
from skillmemory import answers, recall
from skillmemory.access import own_answer, own_answer_or_heir
from skillmemory.answers import StaleAnswer
from skillmemory.episodes import Occasion, applications_using
from skillmemory.forms import StatementForm, saved_message
from skillmemory.graph.notices import open_notices
from skillmemory.graph.stories import stories_in_graph
from skillmemory.language.typed import one_line
from skillmemory.models import Answer, Origin, Stance
from skillmemory.retrieval import recalling
from skillmemory.retrieval.recollections import Layer, Recollection
from skillmemory.roles import roles_of
from skillmemory.skill_map import draw, skill_node
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier

ANSWERS_PER_PAGE = 40


@login_required
def my_skills(request: Request) -> HttpResponse:
    query, stance = request.GET.get("q", "")[:200], request.GET.get("stance", "")
    found = recall.search(request.user, query).order_by("-updated_at")
    if stance in Stance.values:
        found = found.filter(current__stance=stance)
    page = Paginator(found, ANSWERS_PER_PAGE).get_page(request.GET.get("page"))
    is_sample = recall.has_only_samples(request.user)
    recalled = _recalled(request, query, stance, is_sample) if page.number == 1 else []
    explained = {each.answer.pk for each in recalled if each.answer and each.layer != Layer.WORKING}
    context = {
        "page": page,
        "recalled": recalled,
        "matches": [answer for answer in page if answer.pk not in explained],
        "to_review": open_notices(request.user, is_sample=is_sample).count(),
        "query": query,
        "stance": stance,
        "stances": Stance.choices,
    }
    return render(request, "skills/list.html#rows" if request.htmx else "skills/list.html", context)


@login_required
@locked
def add_skill(request: Request) -> HttpResponse:
    roles = list(roles_of(request.user))
    if request.method != "POST":
        form = StatementForm.showing(Statement(""), None, roles=roles)
        return render(
            request, "skills/add.html", {"form": form, "wording": request.GET.get("q", "")}
        )
    form, wording = (
        StatementForm.posted(request.POST, roles=roles),
        one_line(request.POST.get("skill", "")),
    )
    context = {"form": form, "wording": wording}
    try:
        with transaction.atomic():
            found = Identifier(request.user).identify(wording)
            statement = replace(form.statement(), level=form.statement().level or found.level)
            answer = answers.remember(
                request.user,
                found.skill_id,
                wording,
                statement,
                Occasion(Origin.MY_SKILLS),
                form.cleaned_data["base"],
            )
    except Refusal as refusal:
        return render(request, "skills/add.html", {**context, "error": refusal}, status=422)
    except StaleAnswer as stale:
        context = {**context, "form": form.rebased_on(stale.answer), "existing": stale.answer}
        return render(request, "skills/add.html", context, status=409)
    return _saved(request, answer, "new-skill")


@login_required
@never_cache
@locked
def skill(request: Request, answer_id: int) -> HttpResponse:
    answer = own_answer_or_heir(request.user, answer_id)
    options = {
        "roles": list(roles_of(request.user, is_sample=answer.is_sample)),
        "kind": answer.skill.kind,
    }
    if request.method != "POST":
        form = StatementForm.showing(Statement.of(answer.latest), answer.current_id, **options)
        return _answer_page(request, answer, {"form": form})
    form = StatementForm.posted(request.POST, **options)
    occasion = Occasion(Origin.MY_SKILLS, is_sample=answer.is_sample)
    try:
        answers.remember(
            request.user,
            answer.skill_id,
            answer.wording,
            form.statement(),
            occasion,
            form.cleaned_data["base"],
            sets_level=True,
        )
    except Refusal as refusal:
        return _answer_page(request, answer, {"form": form, "error": refusal}, status=422)
    except StaleAnswer as stale:
        context = {"form": form.rebased_on(stale.answer), "existing": stale.answer}
        return _answer_page(request, answer, context, status=409)
    return _saved(request, answer, f"answer-{answer.pk}")


@login_required
@locked
def forget(request: Request, answer_id: int) -> HttpResponse:
    answer = own_answer(request.user, answer_id)
    twins = recall.answers_sharing_words(answer)
    if request.method != "POST":
        return render(request, "skills/forget.html", {"answer": answer, "twins": twins})
    for each in [answer, *(twins if "twins" in request.POST else ())]:
        answers.forget(each, including_sent="sent" in request.POST)
        draft_saved(request, f"answer-{each.pk}")
    messages.success(request, _("Forgotten, with its history and drafts."))
    return redirect("my_skills")


def _recalled(request: Request, query: str, stance: str, is_sample: bool) -> list[Recollection]:
    if not (query := one_line(query)):
        return []
    found = recalling.recall(request.user, query, is_sample=is_sample)
    if stance not in Stance.values:
        return found
    return [each for each in found if each.answer and each.answer.latest.stance == stance]


def _saved(request: Request, answer: Answer, draft_key: str) -> HttpResponse:
    draft_saved(request, draft_key)
    messages.success(request, saved_message(answer))
    return redirect("skill", answer.pk)


def _answer_page(
    request: Request, answer: Answer, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    stories = stories_in_graph(request.user, is_sample=answer.is_sample)
    context = {
        "answer": answer,
        "history": recall.history_of(answer),
        "applications": applications_using(answer),
        "map": draw(stories, skill_node(answer.skill).key),
        "notices": open_notices(request.user, is_sample=answer.is_sample).filter(
            Q(revision=answer.latest) | Q(story=answer.latest)
        ),
        **context,
    }
    return render(request, "skills/answer.html", context, status=status)
