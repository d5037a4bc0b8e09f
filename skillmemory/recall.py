"""Read from memory: the answer on a skill, answers on related skills, and search."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from django.db.models import Case, Count, Q, QuerySet, When

from accounts.models import User
from skillmemory.language.typed import one_line, tidy
from skillmemory.models import Answer, AnswerQuerySet, Revision, Stance
from skillmemory.statements import Statement
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.models import MAX_NAME_LENGTH, Skill
from skillmemory.taxonomy.relations import Tie, relations

SUGGESTIONS_PER_SKILL = 2
_SHORTEST_QUOTE = 30


@dataclass(frozen=True)
class Suggestion:
    answer: Answer
    tie: Tie


def current_answers(owner: User) -> AnswerQuerySet:
    return Answer.objects.complete().filter(owner=owner, superseded_by=None)


def answer_on(owner: User, skill_id: int, *, is_sample: bool = False) -> Answer | None:
    return current_answers(owner).filter(skill=skill_id, is_sample=is_sample).first()


def answers_by_skill(owner: User, *, is_sample: bool = False) -> dict[int, Answer]:
    return {a.skill_id: a for a in current_answers(owner).filter(is_sample=is_sample)}


def has_only_samples(owner: User) -> bool:
    """The two memories never mix, so the samples show until there is an answer of one's own."""
    return set(owner.answers.values_list("is_sample", flat=True).distinct()) == {True}


def answers_named(owner: User, wording: str) -> AnswerQuerySet:
    wording = one_line(wording)
    found = Identifier(owner).find(wording) if 0 < len(wording) <= MAX_NAME_LENGTH else None
    return current_answers(owner).filter(skill=found.skill_id if found else None)


def answers_sharing_words(answer: Answer) -> list[Answer]:
    """Other answers that hold or once held one of its stories, or descend from it at any remove."""
    others = current_answers(answer.owner).filter(is_sample=answer.is_sample).exclude(pk=answer.pk)
    shares = _started_from([answer])
    for story in stories_of(answer):
        is_distinctive = len(story) >= _SHORTEST_QUOTE
        shares |= Q(revisions__text__contains=story) if is_distinctive else Q(revisions__text=story)
    found = latest = list(others.filter(shares).distinct())
    while latest := list(
        others.filter(_started_from(latest)).exclude(pk__in=[a.pk for a in found])
    ):
        found = [*found, *latest]
    return found


def _started_from(answers: Collection[Answer]) -> Q:
    return Q(started_from__in=answers) | Q(started_from__superseded_by__in=answers)


def stories_of(answer: Answer) -> list[str]:
    """Every text that the answer has had, the longest first."""
    return sorted(
        set(history_of(answer).values_list("text", flat=True)) - {""}, key=len, reverse=True
    )


def restated(answer: Answer | None, stance: str, level: str) -> Statement:
    """A stance with the words that went with it before: "never used it" is no story for a yes."""
    if answer is None:
        return Statement(stance, level=level)
    latest = answer.latest
    if (latest.ceiling, latest.ceiling_stance) == (level, stance):
        return Statement(stance, latest.ceiling_text, level)
    last = latest if latest.stance == stance else answer.revisions.filter(stance=stance).first()
    return replace(Statement.of(last), level=level) if last else Statement(stance, level=level)


def history_of(answer: Answer) -> QuerySet[Revision]:
    """The current one and then the newest, with those of any answer that this one superseded."""
    revisions = Revision.objects.filter(Q(answer=answer) | Q(answer__superseded_by=answer))
    is_current = Case(When(pk=answer.current_id, then=True), default=False)
    revisions = revisions.order_by(is_current.desc(), "-created_at", "-pk")
    return revisions.select_related("role__employer", "answer").prefetch_related("episodes")


def revision_counts(answers: Collection[Answer]) -> dict[int, int]:
    revisions = Revision.objects.filter(answer__in=answers).order_by()
    return dict(revisions.values_list("answer").annotate(Count("pk")))


def suggestions_for(
    wanted: Collection[Skill], memory: dict[int, Answer]
) -> dict[int, list[Suggestion]]:
    """For each wanted skill's id, the related skills that the person has said yes to."""
    claimed = [answer.skill for answer in memory.values() if answer.latest.stance == Stance.YES]
    suggestions = {}
    for skill_id, related in relations(wanted, claimed, current_lexicon()).items():
        found = [Suggestion(memory[relation.skill_id], relation.tie) for relation in related]
        stories_first = sorted(found, key=lambda suggestion: not suggestion.answer.latest.text)
        suggestions[skill_id] = stories_first[:SUGGESTIONS_PER_SKILL]
    return suggestions


def search(owner: User, query: str) -> AnswerQuerySet:
    """Answers on the skill that the query names, in any wording, or that hold all its words."""
    has_words = Q(owner=owner)
    for word in tidy(query).split():
        has_words &= (
            Q(wording__unaccent__icontains=word)
            | Q(skill__name_en__unaccent__icontains=word)
            | Q(skill__name_es__unaccent__icontains=word)
            | Q(current__text__unaccent__icontains=word)
        )
    return current_answers(owner).filter(
        has_words | Q(pk__in=answers_named(owner, query).values("pk"))
    )
