"""How one skill stands to another that is not the same, and so can only be suggested."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db import connection, models
from django.utils.translation import gettext_lazy as _

from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.kinds import LinkType
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import find_mentions
from skillmemory.taxonomy.models import Skill
from skillmemory.taxonomy.similarity import Wording, is_similar, wording_of


class Tie(models.TextChoices):
    """What the remembered skill is to the wanted one, from the most useful to the least."""

    IMPLIES = "implies", _("which involves this skill")
    NARROWER = "narrower", _("a more specific skill")
    RELATED = "related", _("a related skill")
    BROADER = "broader", _("a broader skill")
    SIBLING = "sibling", _("a skill of the same family")
    SIMILAR = "similar", _("a skill with a similar meaning")


@dataclass(frozen=True)
class Relation:
    skill_id: int
    tie: Tie
    closeness: float


def relations(
    wanted: Collection[Skill], remembered: Collection[Skill], lexicon: Lexicon
) -> dict[int, list[Relation]]:
    """For each wanted skill's id, the remembered skills worth suggesting, best first."""
    skills = {skill.pk: skill for skill in (*wanted, *remembered)}
    above = {pk: _above(skill, lexicon) for pk, skill in skills.items()}
    names = {
        pk: _wording(lexicon, lexicon.concepts.get(pk) or skill.name_en)
        for pk, skill in skills.items()
    }
    found = defaultdict(list)
    for wanted_id, remembered_id, closeness in _closeness(wanted, remembered):
        ours, theirs = lexicon.concepts.get(wanted_id), lexicon.concepts.get(remembered_id)
        tie = _tie(ours, above[wanted_id], theirs, above[remembered_id], lexicon)
        if tie or is_similar(names[wanted_id], names[remembered_id], closeness):
            found[wanted_id].append(Relation(remembered_id, tie or Tie.SIMILAR, closeness))
    for related in found.values():
        related.sort(key=lambda relation: (Tie.values.index(relation.tie), -relation.closeness))
    return dict(found)


_implied = per_lexicon(maxsize=10_000)(Lexicon.implied_by)


@per_lexicon(maxsize=4000)
def _wording(lexicon: Lexicon, skill: Concept | str) -> Wording:
    return wording_of(skill)


def _tie(
    wanted: Concept | None,
    above_wanted: set[Concept],
    remembered: Concept | None,
    above_remembered: set[Concept],
    lexicon: Lexicon,
) -> Tie | None:
    if wanted and remembered:
        if wanted in _implied(lexicon, remembered):
            return Tie.IMPLIES
        if remembered in _implied(lexicon, wanted):
            return Tie.BROADER
        if _lists_as_related(wanted, remembered) or _lists_as_related(remembered, wanted):
            return Tie.RELATED
    if wanted in above_remembered:
        return Tie.NARROWER
    if remembered in above_wanted:
        return Tie.BROADER
    return Tie.SIBLING if above_wanted & above_remembered else None


def _lists_as_related(concept: Concept, other: Concept) -> bool:
    return other.id in concept.links.get(LinkType.RELATED, ())


def _above(skill: Skill, lexicon: Lexicon) -> set[Concept]:
    """Its broader skills. For one outside the taxonomy, those that its name contains."""
    if concept := lexicon.concepts.get(skill.pk):
        return set(lexicon.linked(concept, LinkType.BROADER))
    return _named_in(lexicon, skill.name_en)


@per_lexicon(maxsize=10_000)
def _named_in(lexicon: Lexicon, name: str) -> set[Concept]:
    mentions = find_mentions(name, language_of(name), lexicon)
    return {mention.concept for mention in mentions if not mention.name.is_everyday}


def _closeness(
    wanted: Collection[Skill], remembered: Collection[Skill]
) -> list[tuple[int, int, float]]:
    """It is 0 unless one model made both vectors."""
    with connection.cursor() as cursor:
        cursor.execute(
            """
            SELECT wanted.id, remembered.id, coalesce(
                CASE WHEN wanted.embedder = nullif(remembered.embedder, '')
                THEN 1 - (wanted.vector <=> remembered.vector) END, 0
            )
            FROM taxonomy_skill wanted, taxonomy_skill remembered
            WHERE wanted.id = ANY(%s) AND remembered.id = ANY(%s) AND wanted.id <> remembered.id
            """,
            [[skill.pk for skill in wanted], [skill.pk for skill in remembered]],
        )
        return list(cursor.fetchall())
