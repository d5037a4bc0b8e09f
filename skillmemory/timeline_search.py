"""Find episodes by their words or, when that finds nothing, by what a question means."""

from functools import cache
from pathlib import Path

from django.db.models import Func, Q, QuerySet, TextField

from accounts.models import User
from skillmemory.language.folding import fold, tokens, words
from skillmemory.language.typed import one_line
from skillmemory.language.vocabulary import read_yaml, stop_words
from skillmemory.models import Episode
from skillmemory.recall import answers_named
from skillmemory.retrieval.recalling import recall
from skillmemory.retrieval.recollections import Layer

MOST_WORDS = 12
_SEARCHED = (
    "job_text",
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


def episodes_matching(owner: User, query: str, *, is_sample: bool = False) -> QuerySet[Episode]:
    """`is_sample` says which memory to recall from. Words are looked for in both."""
    own = owner.episodes.alias(job_text=JobText("jobs"))
    if not (query := one_line(query)):
        return own
    wanted = _telling_words(query)
    has_words = Q(*map(_holds, wanted)) if wanted else Q(pk=None)
    found = own.filter(has_words | Q(revision__answer__in=answers_named(owner, query).values("pk")))
    if found.exists():
        return found
    recalled = recall(owner, query, is_sample=is_sample, layers=(Layer.EPISODIC, Layer.SEMANTIC))
    found = own.filter(revision__answer__in=[each.answer for each in recalled if each.answer])
    for word in set(wanted) & _employer_words(owner):
        found = found.filter(job_text__unaccent__icontains=word)
    return found


def _telling_words(query: str) -> list[str]:
    """Of "What did I tell Nubla?", only "nubla". An employer called "Tell" is still found."""
    every = [token.word for token in tokens(query)]
    return ([word for word in every if word not in _asking_words()] or every)[:MOST_WORDS]


def _holds(word: str) -> Q:
    return Q(*((f"{field}__unaccent__icontains", word) for field in _SEARCHED), _connector=Q.OR)


def _employer_words(owner: User) -> set[str]:
    occasions = owner.episodes.filter(revision=None).values_list("jobs", flat=True)
    return {word for jobs in occasions for job in jobs for word in words(job["employer"])}


@cache
def _asking_words() -> frozenset[str]:
    lists = read_yaml(Path(__file__).parent / "language" / "data" / "timeline_questions.yaml")
    return stop_words() | {fold(word) for listed in lists.values() for word in listed}
