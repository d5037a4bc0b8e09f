from interviews.postings.extraction.findings import Extraction
from interviews.postings.files import PostingRow
from interviews.postings.reports import Json, PostingsCommand, describe_condition, describe_skill
from skillmemory.taxonomy.lexicon import Lexicon


class Command(PostingsCommand):
    help = "For each posting in a file, print the skills and conditions that it asks for."

    def report(self, row: PostingRow, found: Extraction, lexicon: Lexicon) -> Json:
        return {
            "title": found.title,
            "company": row.company or found.company,
            "language": found.language,
            "skills": list(map(describe_skill, found.skills)),
            "conditions": list(map(describe_condition, found.conditions)),
        }
