"""Find episodes by their words or, when that finds nothing, by what a question means."""

import re
from collections.abc import Iterable

from django.db.models import Func, Q, QuerySet, TextField

from accounts.models import User
from skillmemory.language.folding import words
from skillmemory.language.typed import one_line
from skillmemory.models import Episode
from skillmemory.recall import answers_named
from skillmemory.retrieval.recalling import recall
from skillmemory.retrieval.recollections import Layer
from skillmemory.retrieval.requests import read_request
from skillmemory.retrieval.wording import listed

MOST_WORDS = 12
_SEARCHED = (
    "job_text",
    "title",
    "text",
    "revision__text",
    "revision__answer__wording",
    "revision__answer__skill__name_en",
    "revision__answer__skill__name_es",
    "revision__role__employer__name",
)


class JobText(Func):
    """The titles and employers of an episode's jobs, without their JSON keys."""

    template = "jsonb_path_query_array(%(expressions)s, '$[*].*')::text"
    output_field = TextField()


class EachEmployer(Func):
    template = "jsonb_array_elements(%(expressions)s) ->> 'employer'"
    output_field = TextField()


def episodes_matching(owner: User, query: str, *, is_sample: bool = False) -> QuerySet[Episode]:
    """`is_sample` says which memory to recall from. Words are looked for in both."""
    own = owner.episodes.alias(job_text=JobText("jobs"))
    if not (query := one_line(query)):
        return own
    employers = owner.episodes.order_by().values_list(EachEmployer("jobs"), flat=True)
    request = read_request(query, set(employers.distinct()))
    if request.companies and request.has("telling"):
        own = own.filter(_any(("jobs__contains", [{"employer": c}]) for c in request.companies))
        if not request.topic:
            return own
        query = request.topic
    named = Q(revision__answer__in=answers_named(owner, query).values("pk"))
    found = own.filter(named | _holding(query))
    if found.exists():
        return found
    layers = (Layer.EPISODIC, Layer.SEMANTIC)
    recalled = recall(owner, request.text, is_sample=is_sample, layers=layers)
    return own.filter(revision__answer__in=[each.answer for each in recalled if each.answer])


def _holding(query: str) -> Q:
    """Each word must begin a word: "nub" finds Nubla, but "SAP" does not find "disappear"."""
    asking = listed("function_words") | listed("frame_words") | listed("telling")
    wanted = [word for word in words(query) if word not in asking] or words(query)
    patterns = [rf"(^|\W){re.escape(word)}" for word in wanted[:MOST_WORDS]]
    each = [_any((f"{field}__unaccent__iregex", p) for field in _SEARCHED) for p in patterns]
    return Q(*each) if each else Q(pk=None)


def _any(conditions: Iterable[tuple[str, object]]) -> Q:
    return Q(*conditions, _connector=Q.OR)
