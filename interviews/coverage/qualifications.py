"""What a degree or an exam says beyond its own name."""

from collections.abc import Iterator

from interviews.coverage.showing import concepts_by_slug
from interviews.coverage.vocabulary import meanings, phrases, terms
from skillmemory.language.folding import words
from skillmemory.language.sentences import Sentence
from skillmemory.language.vocabulary import stop_words
from skillmemory.taxonomy.kinds import PRODUCT_KINDS
from skillmemory.taxonomy.lexicon import Concept, Lexicon

_LONGEST_DEGREE = 4


def fields_studied(sentence: Sentence, span: range, lexicon: Lexicon) -> Iterator[Concept]:
    """A "BSc in accounting" is an accounting degree, and a "law degree" a study of law."""
    degrees = terms("university_degrees")
    if degrees.isdisjoint(sentence.words[max(span.start - _LONGEST_DEGREE, 0) : span.stop]):
        return
    field = [word for word in sentence.phrase(span) if word not in degrees | stop_words()]
    for lead in ((), *phrases("degree_leads")):
        entry = lexicon.by_label("".join((*lead, *field)))
        if entry and entry[0].kind not in PRODUCT_KINDS:
            yield entry[0]


def languages_certified(exam: Concept, lexicon: Lexicon) -> Iterator[tuple[Concept, str]]:
    """An exam that is set at one level proves that level."""
    for grade in meanings("exams").get(words(exam.slug), ()):
        slug, level = grade.split()
        if language := concepts_by_slug(lexicon).get(slug):
            yield language, level
