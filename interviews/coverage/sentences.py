"""Tell the words of a sentence that are job titles."""

from interviews.coverage.vocabulary import terms
from interviews.cvs.reading.vocabulary import terms as cv_terms
from skillmemory.language.sentences import Sentence as Sentence


def is_title(word: str) -> bool:
    is_listed = word in cv_terms("titles") or word in terms("more_titles")
    return is_listed and word not in terms("not_titles")


def is_plural_title(word: str) -> bool:
    if not word.endswith("s") or word in terms("not_titles"):
        return False
    return is_title(word[:-1]) or is_title(word.removesuffix("es"))
