"""A CV, read once so that it can answer many questions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from itertools import chain

from interviews.coverage.circumstances import check_circumstance, home_of
from interviews.coverage.degrees import check_degree
from interviews.coverage.levels import is_enough
from interviews.coverage.likelihood import LANGUAGE_SLUGS, Guess, Likelihood
from interviews.coverage.passages import Passage, read_passages
from interviews.coverage.posts import Career, Post
from interviews.coverage.roles import read_roles
from interviews.coverage.sectors import check_sector
from interviews.coverage.showing import concepts_by_slug
from interviews.coverage.sightings import Sighting, Statement
from interviews.coverage.signs import Signs
from interviews.coverage.verdicts import ConditionCheck, Evidence
from interviews.coverage.wordings import WordingIndex
from interviews.coverage.years import check_years, odd_months, subject_of
from interviews.cvs.reading.schema import Record
from interviews.postings.extraction.findings import ConditionKind
from skillmemory.language.levels import rank
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind, LinkType
from skillmemory.taxonomy.lexicon import Concept, Lexicon
from skillmemory.taxonomy.mentions import find_mentions

_VERDICTS_KEPT = 4096


class Profile:
    def __init__(self, text: str, resume: Record, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._roles, self._home = read_roles(resume), home_of(resume, text)
        self._statements = [
            Statement(passage, lexicon) for passage in read_passages(text, resume, self._roles)
        ]
        language = language_of(text)
        self._wordings = WordingIndex(self._statements, language)
        self._sightings: dict[Concept, list[Sighting]] = defaultdict(list)
        seen = [sighting for statement in self._statements for sighting in statement.sightings]
        for sighting in chain(seen, _implied(seen, lexicon)):
            self._sightings[sighting.concept].append(sighting)
        named = {each.concept: each.passage for each in reversed(seen) if each.is_claimed}
        signs = Signs(self._statements, lexicon)
        # A whole CV in a language shows that language, at no level in particular.
        own = concepts_by_slug(lexicon).get(LANGUAGE_SLUGS[language])
        if own and own not in self._sightings and self._roles and signs.opening:
            self._sightings[own].append(Sighting(own, signs.opening, is_claimed=True))
            named[own] = signs.opening
        self._likelihood = Likelihood(signs, named, language, lexicon)
        self._verdict = lru_cache(maxsize=_VERDICTS_KEPT)(self._judge)
        self._checked = lru_cache(maxsize=_VERDICTS_KEPT)(self._check)

    def evidence_for(self, wording: str, concept: Concept | None, level: str = "") -> Evidence:
        # The wording only matters for a skill that the taxonomy lacks.
        return self._verdict("" if concept else wording, concept, level)

    def guess(self, wording: str, concept: Concept | None) -> Guess:
        return (
            self._likelihood.of_skill(concept) if concept else self._likelihood.of_wording(wording)
        )

    def _judge(self, wording: str, concept: Concept | None, level: str) -> Evidence:
        if proof := next(self._proofs(wording, concept, level), None):
            return Evidence(True, proof.quote, proof.employer)
        # One tap must not claim a level that the CV does not state.
        is_modest = is_enough("", level, concept.kind if concept else Kind.PRACTICE)
        is_open = is_modest and (concept is None or not self._says_less(concept, level))
        if is_open and (guess := self.guess(wording, concept)).is_likely and guess.passage:
            return Evidence(False, guess.passage.quote, guess.passage.employer, is_likely=True)
        if near := next(self._near(wording, concept), None):
            return Evidence(False, near.quote, near.employer)
        return Evidence(False)

    def check(
        self,
        kind: str,
        text: str,
        minimum: int | None,
        or_equivalent: bool,
        today: date,
        post: Post | None = None,
    ) -> ConditionCheck:
        return self._checked(kind, text, minimum, or_equivalent, today, post or Post())

    def _check(
        self,
        kind: str,
        text: str,
        minimum: int | None,
        or_equivalent: bool,
        today: date,
        post: Post,
    ) -> ConditionCheck:
        if kind == ConditionKind.DEGREE:
            return check_degree(
                self._statements, text, minimum, or_equivalent, today, self._lexicon
            )
        if kind == ConditionKind.SECTOR:
            return check_sector(self._statements, text, self._showing(subject_of(text)))
        if kind != ConditionKind.YEARS:
            return check_circumstance(self._statements, self._home, kind, text, self._lexicon)
        relevant = Career(self._statements, self._showing, self._lexicon).relevant_to(text, post)
        return check_years(
            self._statements, self._roles, relevant, minimum, or_equivalent, today, odd_months(text)
        )

    def _proofs(self, wording: str, concept: Concept | None, level: str) -> Iterator[Passage]:
        if concept is None:
            index = self._wordings
            matches = chain(
                index.matches(wording), index.spelt_out(wording), index.translations(wording)
            )
            for statement, span in matches:
                if is_enough(statement.level_of(span), level, Kind.PRACTICE):
                    yield statement.passage
            return
        claimed = [seen for seen in self._sightings.get(concept, ()) if seen.is_claimed]
        stated = max((seen.level for seen in claimed), key=rank, default="")
        if is_enough(stated, level, concept.kind):
            if level or concept.kind == Kind.LANGUAGE:
                claimed = [seen for seen in claimed if seen.level == stated]
            yield from (seen.passage for seen in claimed)

    def _says_less(self, concept: Concept, level: str) -> bool:
        """The CV denies the skill or gives it a lower level, which no guess may overrule."""
        if concept not in self._sightings:
            return False
        levels = [seen.level for seen in self._sightings[concept] if seen.is_claimed]
        if stated := max(filter(None, levels), key=rank, default=""):
            return not is_enough(stated, level, concept.kind)
        return not levels

    def _showing(self, subject: str) -> list[Passage]:
        if not subject:
            return []
        found = self._lexicon.find(subject)
        by_words = [statement.passage for statement, _ in self._wordings.matches(subject)]
        return [*(self._proofs(subject, found.concept, "") if found else ()), *by_words]

    def _near(self, wording: str, concept: Concept | None) -> Iterator[Passage]:
        if concept is None:
            if statement := self._wordings.nearest(wording):
                yield statement.passage
            parts = find_mentions(wording, language_of(wording), self._lexicon)
            yield from self._claiming(part.concept for part in parts if not part.name.is_everyday)
            return
        own = self._sightings.get(concept, ())
        yield from (seen.passage for seen in sorted(own, key=lambda seen: -rank(seen.level)))
        yield from self._claiming(self._relatives(concept))

    def _claiming(self, concepts: Iterable[Concept]) -> Iterator[Passage]:
        for concept in concepts:
            yield from (s.passage for s in self._sightings.get(concept, ()) if s.is_claimed)

    def _relatives(self, concept: Concept) -> Iterator[Concept]:
        """Closest first. Tools of one family stand in for each other; tasks of one trade do not."""
        yield from self._lexicon.linked(concept, LinkType.RELATED)
        for link in (LinkType.BROADER, LinkType.RELATED):
            yield from (seen for seen in self._sightings if concept.id in seen.links.get(link, ()))
        if concept.kind in (*PRODUCT_KINDS, Kind.EQUIPMENT, Kind.LICENCE):
            families = set(concept.links.get(LinkType.BROADER, ()))
            yield from (
                seen
                for seen in self._sightings
                if seen.kind == concept.kind
                and families.intersection(seen.links.get(LinkType.BROADER, ()))
            )
        yield from self._lexicon.linked(concept, LinkType.IMPLIES)


def skills_shown_in(text: str, lexicon: Lexicon) -> set[Concept]:
    """The skills that a person claims in a few sentences about themselves."""
    statements = [Statement(passage, lexicon) for passage in read_passages(text, {})]
    seen = [sighting for statement in statements for sighting in statement.sightings]
    return {found.concept for found in chain(seen, _implied(seen, lexicon)) if found.is_claimed}


@per_lexicon(maxsize=2048)
def skill_ids_shown(lexicon: Lexicon, text: str) -> frozenset[int]:
    """For pages, which read the same stories and CV lines each time that they are drawn."""
    return frozenset(concept.id for concept in skills_shown_in(text, lexicon))


def _implied(sightings: Iterable[Sighting], lexicon: Lexicon) -> Iterator[Sighting]:
    """A level does not carry over: advanced Django says nothing exact about Python."""
    for sighting in sightings:
        if sighting.is_claimed:
            for concept in lexicon.implied_by(sighting.concept):
                yield Sighting(concept, sighting.passage, is_claimed=True)
