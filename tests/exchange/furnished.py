"""An account that holds one of everything, and a way to see whether any of it changed."""

import re
from contextlib import contextmanager

from django.contrib.admin.utils import NestedObjects
from django.db import transaction

from accounts.tokens import issue_token
from exchange.importing.staging import stage
from interviews.cvs.library import add_pasted_cv
from interviews.drafts import save_draft
from interviews.tailoring import bundles, sending
from interviews.tailoring.access import tailored_for
from interviews.tailoring.rendering import Format
from interviews.tracking.applications import write_notes
from skillmemory.inbox.proposing import propose_answer
from skillmemory.models import Exemption
from skillmemory.procedures.preferences import Preferences, set_preferences
from skillmemory.statements import Statement
from tests.interviews.batches.uploading import UNCLEAR, file, imported
from tests.scenes import CV_TEXT, card_for, interview_for, known, run_work, tell

MARKER = "Zorblatt"


def furnish(owner):
    """Put the marker in every kind of thing. Return one id of each kind that a route takes."""
    cv = add_pasted_cv(owner, CV_TEXT.replace("Orbe", MARKER).replace("Ruiz", MARKER))
    interview = interview_for(owner, "Docker", "Teamwork", "SQL", title=MARKER, company=MARKER)
    posting = interview.postings.get()
    question = card_for(interview, "Docker").question
    tell(interview, "Docker", f"Used it at {MARKER}.")
    save_draft(card_for(interview, "Teamwork").question, Statement("yes", MARKER), None)
    known(owner, "SQL", f"Wrote reports in SQL for {MARKER}.")
    answer = known(owner, "SQL", f"Wrote 40 reports in SQL and Python for {MARKER}.")
    known(owner, f"{MARKER} weaving", MARKER)
    Exemption.objects.create(answer=answer, skill=question.skill)
    owner.line_rulings.create(skill=question.skill, wording="Docker", line=MARKER, shows=False)
    write_notes(posting, MARKER)
    set_preferences(owner, Preferences(never_print=(f"{MARKER} secret",)))
    issue_token(owner, MARKER)
    tailored = tailored_for(owner, posting.pk)
    bundle = bundles.start_bundle(owner, [posting], Format.markdown)
    (unclear,) = imported(owner, file(f"{MARKER}.csv", UNCLEAR)).unclear_files
    upload = stage(owner, file(f"{MARKER}.csv", f"skill,answer\nSAP,Ran it at {MARKER}."))
    ids = {
        "upload_id": upload.pk,
        "row_id": upload.rows.get().pk,
        "batch_id": unclear.batch_id,
        "bundle_id": bundle.pk,
        "file_id": unclear.pk,
        "answer_id": answer.pk,
        "notice_id": owner.notices.create(kind="old", revision=answer.latest).pk,
        "condition_id": posting.conditions.create(kind="years", text=MARKER, minimum=2).pk,
        "cv_id": cv.pk,
        "episode_id": owner.episodes.create(event="noted", title=MARKER, text=MARKER).pk,
        "interview_id": interview.pk,
        "note_id": owner.working_notes.create(task=MARKER, text=MARKER, source=MARKER).pk,
        "posting_id": posting.pk,
        "proposal_id": propose_answer(owner, "Java", Statement("yes", MARKER), source=MARKER).pk,
        "question_id": question.pk,
        "requirement_id": posting.requirements.first().pk,
        "sent_id": sending.send(tailored, Format.json).pk,
        "tailored_id": tailored.pk,
        "token_id": owner.tokens.get(name=MARKER).pk,
    }
    run_work()
    return ids


def address(route, ids):
    """Of a route as Django or the API writes it."""
    return re.sub(r"[<{](?:\w+:)?(\w+)[>}]", lambda found: str(ids[found[1]]), route)


def rows_of(owner):
    """Every row that would go with the account, by table."""
    collector = NestedObjects("default")
    collector.collect([owner])
    return {
        model._meta.label: sorted(
            map(repr, model._base_manager.filter(pk__in=[row.pk for row in rows]).values())
        )
        for model, rows in collector.model_objs.items()
    }


def changed_tables(before, after):
    return {table for table in before | after if before.get(table) != after.get(table)}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
