"""Fill an empty installation with people who have used it for a while. Runs inside Django."""

import random
import sys
from contextlib import suppress
from pathlib import Path

from django.contrib.auth.hashers import make_password
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from accounts.models import User
from accounts.refusals import Refusal
from benchmarks.load import material
from benchmarks.load.copying import copy_new_rows, last_ids
from interviews import answering, lifecycle
from interviews.board import board_of
from interviews.cvs.library import add_uploaded_cv
from interviews.models import Interview
from interviews.postings.analysis import analyse
from interviews.postings.files import PostingRow
from interviews.postings.intake import add_posting
from interviews.postings.models import Posting
from interviews.tailoring.access import tailored_for
from interviews.tailoring.rendering import Format
from interviews.tailoring.sending import send
from skillmemory.models import Stance
from skillmemory.statements import Statement
from skillmemory.work.chores import perform
from skillmemory.work.models import Work

# From a first week's few jobs to a month's forty.
JOB_COUNTS = (4, 8, 12, 16, 40)
JOBS_WITH_OWN_INTERVIEW = 5
ANSWERS_PER_INTERVIEW = 12
STANCES = (Stance.YES, Stance.YES, Stance.YES, Stance.LEARNING, Stance.NO)


def populate(
    data: Path, people: int, copies: int, job_counts: tuple[int, ...] = JOB_COUNTS
) -> None:
    shared, password = last_ids(), make_password(material.PASSWORD)
    postings = {language: material.postings_in(data, language) for language in ("en", "es")}
    cvs = material.cv_files(data)
    for number in range(people):
        language, chance = material.language_of(number), random.Random(number)
        owner = User.objects.create(
            email=material.email_of(number), password=password, language=language
        )
        cv = cvs[number % len(cvs)]
        add_uploaded_cv(owner, SimpleUploadedFile(cv.name, cv.read_bytes()))
        jobs = chance.sample(postings[language], job_counts[number % len(job_counts)])
        _apply_for(owner, jobs, chance)
        while work := Work.objects.filter(failed_at=None).first():
            perform(work.pk)
        print(f"\rBuilt {number + 1} of {people} accounts", end="", file=sys.stderr)
    print(file=sys.stderr)
    copy_new_rows(shared, copies)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def _apply_for(owner: User, rows: list[PostingRow], chance: random.Random) -> None:
    jobs: list[Posting] = []
    for row in rows:
        with suppress(Refusal):
            jobs.append(add_posting(owner, row.text, row.title, row.company))
            analyse(jobs[-1])
    for job in jobs[:JOBS_WITH_OWN_INTERVIEW]:
        interview = lifecycle.start_interview(owner, [job])
        if interview.status == Interview.Status.READY:
            _answer_some(interview, chance)
            send(tailored_for(owner, job.pk), Format("pdf"))
    if len(jobs) > 2 * JOBS_WITH_OWN_INTERVIEW:
        _answer_some(lifecycle.start_interview(owner, jobs[: lifecycle.MAX_POSTINGS]), chance)


def _answer_some(interview: Interview, chance: random.Random) -> None:
    board = board_of(interview)
    for card in board.new[: min(ANSWERS_PER_INTERVIEW, len(board.new) * 2 // 3)]:
        if card in board.stories:
            text = material.story(card.question.wording, interview.owner.language, chance)
            answering.answer_question(card.question, Statement(Stance.YES, text))
        else:
            answering.tick(card.question, chance.choice(STANCES), card.base)
