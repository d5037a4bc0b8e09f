"""Recall for many skills at once, by entities alone, so that a page needs no embedder."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from skillmemory.language.folding import fold, tokens, words
from skillmemory.models import Answer, Stance
from skillmemory.retrieval.entities import is_denied, skills_in
from skillmemory.retrieval.explaining import names_skill, recollection_of
from skillmemory.retrieval.models import Entry
from skillmemory.retrieval.recollections import Recollection
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.models import Skill


def stories_for(
    wanted: Collection[Skill], memory: Collection[Answer]
) -> dict[int, list[Recollection]]:
    """By skill id, the stories about other skills that name it and don't deny it, newest first."""
    lexicon = current_lexicon()
    stories = [a for a in memory if a.latest.text and a.latest.stance == Stance.YES]
    # The 0 keeps the number of queries the same with no stories.
    revisions = [0, *(answer.latest.pk for answer in stories)]
    entries = Entry.objects.filter(pk__in=revisions, taxonomy_version=lexicon.version)
    indexed = dict(entries.values_list("pk", "skills_named"))
    found: dict[int, list[Recollection]] = {}
    for answer in sorted(stories, key=lambda answer: answer.updated_at, reverse=True):
        others = [skill for skill in wanted if skill.pk != answer.skill_id]
        for skill in _shown(answer.latest.text, others, indexed.get(answer.latest.pk), lexicon):
            found.setdefault(skill.pk, []).append(recollection_of(answer, names_skill(skill.name)))
    return found


def _shown(
    story: str, skills: Collection[Skill], indexed: list[int] | None, lexicon: Lexicon
) -> Iterator[Skill]:
    """The index, where there is one, spares reading a story that names none of the skills."""
    named = set()
    if any(indexed is None or skill.pk in indexed for skill in skills):
        found, wanted = list(skills_in(story, lexicon)), {skill.pk for skill in skills}
        asked = (mention for mention in found if mention.concept.id in wanted)
        named = {m.concept.id for m in asked if not is_denied(story, m.start, found)}
    for skill in skills:
        is_own = skill.pk not in lexicon.concepts
        if skill.pk in named or (is_own and _spells_out(story, skill.name_en)):
            yield skill


@lru_cache(maxsize=4096)
def _spells_out(story: str, name: str) -> bool:
    wanted = words(name)
    spelt = tokens(story) if wanted and wanted[0] in fold(story) else []
    return any(
        tuple(other.word for other in spelt[at : at + len(wanted)]) == wanted
        and not is_denied(story, token.start)
        for at, token in enumerate(spelt)
        if (token.word,) == wanted[:1]
    )
