from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils import timezone

from interviews.coverage import Profile
from interviews.coverage.posts import Post, post_for
from interviews.cvs.reading import ReadCV, UnreadableCV, read_file, read_text
from interviews.postings.extraction.findings import Condition, Extraction, Wanted
from interviews.postings.files import PostingRow
from interviews.postings.reports import (
    Json,
    PostingsCommand,
    describe_condition,
    describe_skill,
    read_bytes,
)
from interviews.postings.untitled import first_line
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon


class Command(PostingsCommand):
    help = "For each posting in a file, print which of its requirements a CV covers."

    shared_profile: Profile | None = None

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--cv", type=Path, help="without it, each row's `cv` field is the CV")

    def handle(self, *, cv: Path | None = None, **options: Any) -> None:
        try:
            if cv:
                read = read_file(read_bytes(cv), cv.name)
                self.shared_profile = Profile(read.text, read.resume, current_lexicon())
            super().handle(**options)
        except UnreadableCV as error:
            raise CommandError(error.message) from None

    def report(self, row: PostingRow, found: Extraction, lexicon: Lexicon) -> Json:
        profile = self.shared_profile or _own_profile(row, lexicon)
        title = found.title or first_line(row.text)
        return {
            "title": found.title,
            "requirements": _requirements(found.skills, profile),
            "conditions": [
                _condition(wanted, profile, post_for(wanted.text, title, row.text, lexicon))
                for wanted in found.conditions
            ],
        }


def _own_profile(row: PostingRow, lexicon: Lexicon) -> Profile:
    if "cv" not in row.fields and row.text:
        raise CommandError(f"{row.source} has no `cv` field. Name a CV with --cv FILE.")
    text = str(row.fields.get("cv") or "")
    read = read_text(text) if any(map(str.isalnum, text)) else ReadCV("", {})
    return Profile(read.text, read.resume, lexicon)


def _requirements(skills: list[Wanted], profile: Profile) -> list[Json]:
    found = [(w, profile.evidence_for(w.text, w.concept, w.level)) for w in skills]
    met_groups = {wanted.group for wanted, evidence in found if evidence.covers} - {None}
    return [
        describe_skill(wanted)
        | {
            "status": _status(evidence.covers, wanted.group in met_groups),
            "evidence": evidence.line if evidence.covers else None,
            "likely": {"evidence": evidence.line} if evidence.is_likely else None,
            "nearest": None if evidence.covers else evidence.line or None,
        }
        for wanted, evidence in found
    ]


def _status(is_covered: bool, is_group_met: bool) -> str:
    if is_covered:
        return "covered"
    return "alternative_met" if is_group_met else "gap"


def _condition(wanted: Condition, profile: Profile, post: Post) -> Json:
    today = timezone.localdate()
    check = profile.check(
        wanted.kind, wanted.text, wanted.minimum, wanted.or_equivalent, today, post
    )
    return describe_condition(wanted) | {"met": check.met, "evidence": check.line or None}
