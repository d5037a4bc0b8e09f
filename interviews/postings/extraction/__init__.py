"""Find what a job posting asks for. Text in, frozen dataclasses out, no database.

A posting is cut into `sections` and sentences, and each sentence into `pieces`. `scope` works out
what each cue governs, `phrases` gathers the words, and `naming` keeps those that ask for something.
In a long posting, `shortlist` then sets aside whatever is too weak or too minor to ask about.
"""

from collections.abc import Sequence

from interviews.postings.extraction.circumstances import find_circumstances
from interviews.postings.extraction.cleaning import clean_posting
from interviews.postings.extraction.findings import Condition, Extraction, Wanted
from interviews.postings.extraction.header import guess_company, guess_title
from interviews.postings.extraction.merging import apart_from, merge_conditions, merge_skills
from interviews.postings.extraction.pipeline import read_posting
from interviews.postings.extraction.shortlist import is_long, shortlist
from interviews.postings.extraction.vocabulary import grammar
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.lexicon import Lexicon

__all__ = ["clean_posting", "extract", "extract_many"]


def extract(text: str, lexicon: Lexicon, title: str = "") -> Extraction:
    """`text` has been through `clean_posting`."""
    language = language_of(text)
    found = list(read_posting(text, language, lexicon))
    skills = merge_skills([item for item in found if isinstance(item, Wanted)], language)
    stated = [item for item in found if isinstance(item, Condition)]
    stated += find_circumstances(text, language)
    return Extraction(
        title=title or guess_title(text, grammar(language)),
        company=guess_company(text, grammar(language)),
        language=language,
        skills=apart_from(shortlist(skills, lexicon) if is_long(text) else skills, stated),
        conditions=merge_conditions(stated),
    )


def extract_many(postings: Sequence[tuple[str, str]], lexicon: Lexicon) -> list[Extraction]:
    """One result for each (text, title), in order. A repeated posting is read once."""
    results = {(text, title): extract(text, lexicon, title) for text, title in set(postings)}
    return [results[posting] for posting in postings]
