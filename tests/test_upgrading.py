"""Data stored under the released schema opens whole after every migration since."""

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from interviews.cvs.library import add_pasted_cv
from interviews.drafts import save_draft
from interviews.models import Draft
from interviews.postings.models import Posting
from interviews.tailoring.access import tailored_for
from interviews.tailoring.rendering import Format
from interviews.tailoring.sending import send
from skillmemory.retrieval.recalling import recall
from skillmemory.statements import Statement
from tests.scenes import CV_TEXT, card_for, interview_for, tell

RELEASED = {
    "accounts": "0002",
    "cvs": "0002",
    "interviews": "0004",
    "postings": "0002",
    "skillmemory": "0002",
    "tailoring": "0001",
    "taxonomy": "0005",
    "work": "0001",
}
PACKAGES = ("accounts", "exchange", "interviews", "skillmemory")
DERIVED = ("text_digest", "names_digest", "is_partial")


def migrate_back_and_forth():
    """Going back drops all that the release could not store."""
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    executor = MigrationExecutor(connection)
    latest, loader = executor.loader.graph.leaf_nodes(), executor.loader
    ours = {app.rpartition(".")[2] for app in settings.INSTALLED_APPS if app.startswith(PACKAGES)}
    executor.migrate(
        [
            (
                app,
                loader.get_migration_by_prefix(app, RELEASED[app]).name
                if app in RELEASED
                else None,
            )
            for app in sorted(ours & loader.migrated_apps)
        ]
    )
    assert "batches_batch" not in connection.introspection.table_names()
    MigrationExecutor(connection).migrate(latest)


def test_jobs_answers_and_sent_cvs_survive_the_upgrade(owner, signed_in):
    add_pasted_cv(owner, CV_TEXT)
    interview = interview_for(owner, "Leadership", "Docker", company="Nubla")
    tell(interview, "Leadership", "I led six people.")
    posting = interview.postings.get()
    sent = send(tailored_for(owner, posting.pk), Format("md"))
    answers_sent = owner.episodes.filter(event="sent").exclude(revision=None)
    answers_sent.delete()
    derived = Posting.objects.values_list(*DERIVED).get()

    migrate_back_and_forth()

    assert Posting.objects.values_list(*DERIVED).get() == derived
    assert answers_sent.get().revision == owner.answers.get().latest
    assert bytes(posting.tailored_cv.sent.get(is_delivered=True).content) == sent.content
    assert recall(owner, "What did I tell Nubla?")[0].text == "I led six people."
    assert "I led six people." in signed_in.get(f"/interviews/{interview.pk}/").text


def test_a_draft_keeps_its_words_and_loses_a_yes_that_was_only_the_default(owner):
    interview = interview_for(owner, "Docker", "Python", "SQL")
    ticked = tell(interview, "SQL")
    for skill, stance, base in (
        ("Docker", "yes", None),
        ("Python", "learning", None),
        ("SQL", "yes", ticked.current_id),
    ):
        save_draft(card_for(interview, skill).question, Statement(stance, f"On {skill}"), base)

    migrate_back_and_forth()

    drafts = dict(Draft.objects.values_list("text", "stance"))
    assert drafts == {"On Docker": "", "On Python": "learning", "On SQL": "yes"}
