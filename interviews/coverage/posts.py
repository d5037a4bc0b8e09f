"""Tell which of a person's roles show what some years must be of."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from interviews.coverage.passages import Passage
from interviews.coverage.roles import Role
from interviews.coverage.sectors import working_in
from interviews.coverage.sightings import Statement
from interviews.postings.conditions.subjects import is_telling, names_the_post, subjects_of
from skillmemory.language.folding import words
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.kinds import Kind, Share
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Occupation
from skillmemory.taxonomy.mentions import find_mentions
from skillmemory.taxonomy.occupations import occupations_in

_LONGEST_TITLE = 3
_UNTELLING_KINDS = (Kind.TRAIT, Kind.INTERPERSONAL, Kind.LANGUAGE, Kind.LICENCE, Kind.STUDY)

Showing = Callable[[str], Collection[Passage]]


@dataclass(frozen=True)
class Post:
    """The job that sets a condition. Its `skills` stand in for a title that names no occupation."""

    title: str = ""
    skills: tuple[str, ...] = ()


def post_for(condition: str, title: str, text: str, lexicon: Lexicon) -> Post:
    if not names_the_post(condition) or occupations_in(lexicon, title):
        return Post(title)
    named = (mention.concept for mention in find_mentions(text, language_of(text), lexicon))
    return Post(title, tuple({c.name("en"): c for c in named if c.kind not in _UNTELLING_KINDS}))


def occupation_named(subject: str, lexicon: Lexicon) -> Occupation | None:
    """Whoever has years of "scheduling nurses across several wards" need not be a nurse."""
    found = occupations_in(lexicon, subject)
    return found[0] if found and sum(map(is_telling, words(subject))) <= _LONGEST_TITLE else None


class Career:
    def __init__(self, statements: Sequence[Statement], showing: Showing, lexicon: Lexicon) -> None:
        self._statements, self._showing, self._lexicon = statements, showing, lexicon

    def relevant_to(self, condition: str, post: Post) -> list[Passage] | None:
        """The passages that show the subject of these years, or None if any work counts."""
        if subjects := subjects_of(condition):
            return [passage for subject in subjects for passage in self._of(subject)]
        if own := occupations_in(self._lexicon, post.title):
            # A cook's years count towards a cook's post in a care home.
            head = occupations_in(self._lexicon, " ".join(post.title.split()[:1]))
            broader = [each for each in head[:1] if self._involves_all(own[0], each)]
            return [passage for each in (own[0], *broader) for passage in self._as(each)]
        if not names_the_post(condition):
            return None
        return [*(self._showing(post.title) if post.title else ()), *self._with_most(post.skills)]

    def _of(self, subject: str) -> list[Passage]:
        shown = [*self._showing(subject), *working_in(self._statements, subject)]
        if occupation := occupation_named(subject, self._lexicon):
            shown += self._as(occupation, named_by=subject)
        if found := self._lexicon.find(subject):
            shown += self._held(lambda held: self._involves(held, found.concept))
        return shown

    def _as(self, occupation: Occupation, named_by: str = "") -> list[Passage]:
        """An ICU nurse has been a nurse. "Payroll clerk" asks for more than a clerk."""

        def is_alike(held: Occupation) -> bool:
            # Two that are the same work differ in rank, as a specialist and a manager do.
            is_a_branch = held.main != occupation.main and self._involves_all(held, occupation)
            return held is occupation or is_a_branch

        in_titles = {word for title in occupation.titles for word in words(title.text)}
        extra = [word for word in words(named_by) if is_telling(word) and word not in in_titles]
        return [] if extra and self._lexicon.find(" ".join(extra)) else self._held(is_alike)

    def _involves_all(self, held: Occupation, other: Occupation) -> bool:
        main = [self._lexicon.concepts[pk] for pk in other.main]
        return bool(main) and all(self._involves(held, skill) for skill in main)

    def _involves(self, held: Occupation, skill: Concept) -> bool:
        if held.shares.get(skill.id) in (Share.MAIN, Share.ALWAYS):
            return True
        main = (self._lexicon.concepts[pk] for pk in held.main)
        return any(skill in self._lexicon.implied_by(concept) for concept in main)

    def _held(self, fits: Callable[[Occupation], bool]) -> list[Passage]:
        """A summary such as "Cook with six years of experience" has no role, and names its own."""

        def title_of(passage: Passage) -> str:
            return passage.role.title if passage.role else passage.text

        passages = (statement.passage for statement in self._statements)
        return [
            p for p in passages if any(map(fits, occupations_in(self._lexicon, title_of(p))[:1]))
        ]

    def _with_most(self, skills: Sequence[str]) -> list[Passage]:
        shown = [self._showing(skill) for skill in skills]

        def is_similar(role: Role) -> bool:
            return 2 * sum(any(p.role is role for p in each) for each in shown) >= len(skills)

        return [p for each in shown for p in each if p.role and is_similar(p.role)]
