"""Find what a job posting asks for. Text in, frozen dataclasses out, no database.

A posting is cut into `sections` and sentences, and each sentence into `pieces`. `scope` works out
what each cue governs. `suggesting` lists the words that might name a skill, `scorer` weighs them,
and `choosing` asks about the best and sets the doubtful aside.
"""

from collections.abc import Sequence

from interviews.postings.extraction.choosing import cut
from interviews.postings.extraction.circumstances import find_circumstances
from interviews.postings.extraction.cleaning import clean_posting
from interviews.postings.extraction.findings import Condition, Extraction, Wanted
from interviews.postings.extraction.merging import apart_from, merge_conditions, merge_skills
from interviews.postings.extraction.passages import Posting
from interviews.postings.extraction.pipeline import read_posting
from skillmemory.taxonomy.lexicon import Lexicon

__all__ = ["clean_posting", "extract", "extract_many"]


def extract(text: str, lexicon: Lexicon, title: str = "", company: str = "") -> Extraction:
    """`text` has been through `clean_posting`."""
    posting = Posting(text, lexicon, title, company)
    language, found = posting.language, list(read_posting(posting))
    skills = merge_skills([item for item in found if isinstance(item, Wanted)], language)
    stated = [item for item in found if isinstance(item, Condition)]
    stated += find_circumstances(text, language)
    return Extraction(
        title=title or posting.title,
        company=posting.company,
        language=language,
        skills=apart_from(cut(skills, language), stated),
        conditions=merge_conditions(stated),
    )


def extract_many(postings: Sequence[tuple[str, str]], lexicon: Lexicon) -> list[Extraction]:
    """One result for each (text, title), in order. A repeated posting is read once."""
    results = {(text, title): extract(text, lexicon, title) for text, title in set(postings)}
    return [results[posting] for posting in postings]
