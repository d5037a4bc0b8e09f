from interviews.postings.extraction import clean_posting
from interviews.postings.extraction.findings import Extraction
from interviews.postings.facts import read_facts
from interviews.postings.facts.details import details_in
from interviews.postings.files import PostingRow
from interviews.postings.models import MAX_POSTING_LENGTH
from interviews.postings.reports import Json, PostingsCommand, describe_condition, describe_skill
from skillmemory.language.typed import tidy
from skillmemory.taxonomy.lexicon import Lexicon


class Command(PostingsCommand):
    help = "For each posting in a file, print the skills and conditions that it asks for."

    def report(self, row: PostingRow, found: Extraction, lexicon: Lexicon) -> Json:
        text = clean_posting(tidy(row.text[:MAX_POSTING_LENGTH]))
        return {
            "title": found.title,
            "company": row.company or found.company,
            "language": found.language,
            "skills": list(map(describe_skill, found.skills)),
            "conditions": list(map(describe_condition, found.conditions)),
            "facts": read_facts(text, found.title, details_in(row.fields), found.language),
        }
