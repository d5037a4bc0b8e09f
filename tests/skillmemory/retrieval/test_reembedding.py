"""This process has the incoming model. The outgoing one's vectors point the opposite way."""

import io
from datetime import timedelta

import numpy as np
import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from accounts.models import User
from skillmemory.language import embedder
from skillmemory.retrieval import choosing, index, reembedding
from skillmemory.retrieval.likeness import measure
from skillmemory.retrieval.models import ChosenEmbedder, Entry
from skillmemory.retrieval.recalling import recall
from skillmemory.retrieval.requests import read_request
from skillmemory.retrieval.tasks import index_memory, reembed, watch_embedder
from skillmemory.taxonomy import vectors
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.models import Label, Skill
from skillmemory.taxonomy.relations import relations
from skillmemory.work import chores
from skillmemory.work.models import Work
from tests.conftest import client_for
from tests.curating import skill
from tests.scenes import card_for, interview_for, known, run_work

OUTGOING = "outgoing/model@0123456789ab"
STORY = "I packaged Zorbuild for the night shift."

pytestmark = pytest.mark.django_db


def outdate(*skills):
    for row in Skill.objects.filter(pk__in=[each.pk for each in skills]):
        row.vector, row.embedder = -np.array(row.vector), OUTGOING
        row.save()
    Entry.objects.update(embedder=OUTGOING)


def chosen_by_a_worker(started, seen=timedelta()):
    started_at, seen_at = choosing.STARTED_AT + started, timezone.now() + seen
    ChosenEmbedder.objects.create(
        pk=1, name=OUTGOING, worker_started_at=started_at, seen_at=seen_at
    )


@pytest.fixture(autouse=True)
def no_choice_yet():
    ChosenEmbedder.objects.all().delete()


@pytest.fixture
def story(owner):
    answer = known(owner, "Docker", STORY)
    index_memory.run(owner.pk)
    return answer


def test_nothing_is_redone_while_the_model_stays(story):
    watch_embedder()
    call_command("prepare", stderr=io.StringIO())
    assert not reembed.rows(0).exists()


def test_prepare_leaves_it_to_workers_who_go_step_by_step(owner, story, monkeypatch):
    monkeypatch.setattr(reembedding, "SKILLS_PER_STEP", 2)
    skills = [*map(skill, ("docker", "jira", "python")), known(owner, "Plimsor tuning").skill]
    right = [Skill.objects.get(pk=each.pk).vector for each in skills]
    outdate(*skills)
    admin = client_for(User.objects.create_superuser("host@example.com"))
    with connection.cursor() as cursor:
        cursor.execute("CREATE INDEX shared_skill_vectors_ccnew ON taxonomy_edition (version)")

    call_command("prepare", stderr=io.StringIO())
    assert "Re-embedding" in admin.get("/admin/work/work/").text
    left = []
    while work := reembed.rows(0).first():
        left.append(reembedding.progress().left)
        chores.perform(work.pk)

    assert left == [5, 3, 2, 1]
    assert "Up to date" in admin.get("/admin/work/work/").text
    for each, vector in zip(skills, right, strict=True):
        assert np.dot(Skill.objects.get(pk=each.pk).vector, vector) > 0.99


def test_a_wording_met_meanwhile_joins_its_skill_afterwards(owner):
    wording = "Scaffolding erection"  # Only a vector leads from it to its skill.
    shared = Skill.objects.get(pk=Identifier(owner).find(wording).skill_id)
    first = known(owner, shared.name_en, "I paid 200 invoices a month.")
    outdate(shared)
    assert card_for(interview_for(owner, shared.name_es), shared.name_es).story
    second = known(owner, wording, "I chased the suppliers.")
    assert second.skill.owner == owner

    watch_embedder()
    run_work()

    first.refresh_from_db(), second.refresh_from_db()
    assert (second.skill, first.superseded_by) == (shared, second)
    assert not Label.objects.filter(is_provisional=True).exists()
    assert not reembedding.is_unfinished()


def test_two_wordings_of_an_own_skill_stay_one_skill_meanwhile(owner):
    own = known(owner, "Plimsor tuning").skill
    outdate(own)
    assert Identifier(owner).identify("Tuning of plimsors").skill_id == own.pk


def test_skills_are_not_close_by_the_vectors_of_two_models(owner):
    pair = [known(owner, name).skill for name in ("Plimsor tuning", "Plimsor repair")]
    assert relations(pair[:1], pair[1:], current_lexicon())
    Skill.objects.filter(pk=pair[0].pk).update(embedder=OUTGOING)
    assert not relations(pair[:1], pair[1:], current_lexicon())


def test_recall_goes_by_entities_and_words_where_the_vectors_are_another_models(owner, story):
    outdate()
    chosen_by_a_worker(started=timedelta(seconds=1))

    for request in ("Docker", "Zorbuild", "night shift"):
        assert recall(owner, request)[0].answer == story
    revisions = [story.latest.pk]
    (likeness,) = measure(read_request("evening zebras", set()), revisions, revisions).values()
    assert (likeness.whole, likeness.best_passage, likeness.words.any()) == (0, 0, False)
    assert Entry.objects.get().embedder == OUTGOING


def test_a_recall_re_embeds_only_a_few_answers_itself(owner, story, monkeypatch):
    monkeypatch.setattr(index, "_ANSWERS_AT_ONCE", 1)
    known(owner, "Jira", "I kept the Zorbuild board.")
    index_memory.run(owner.pk)
    outdate()
    assert len(recall(owner, "Zorbuild")) == 2
    assert reembedding.progress().entries.left == 1


def test_the_entry_of_words_since_edited_does_not_keep_the_work_going(owner, story):
    known(owner, "Docker", "I packaged Quillmark.")
    outdate()
    reembedding.take_step()
    assert not reembedding.is_unfinished()


def test_an_older_worker_does_not_undo_a_newer_ones_work(story):
    outdate(skill("docker"))
    chosen_by_a_worker(started=timedelta(seconds=1))
    reembed.request(0, None)

    watch_embedder()
    vectors.embed_missing()
    run_work()

    assert skill("docker").embedder == Entry.objects.get().embedder == OUTGOING
    assert choosing.chosen_model() == OUTGOING


@pytest.mark.parametrize(
    "rival",
    [
        {"started": -timedelta(seconds=1)},
        {"started": timedelta(seconds=1), "seen": -2 * choosing.ABANDONED_AFTER},
    ],
    ids=["older", "newer but gone"],
)
def test_a_worker_takes_over_from_one_that_is(story, rival):
    outdate()
    chosen_by_a_worker(**rival)
    watch_embedder()
    run_work()
    assert choosing.chosen_model() == Entry.objects.get().embedder == embedder.NAME


def test_after_failing_it_rests_and_then_starts_again_unaided(story):
    outdate()
    watch_embedder()
    Work.objects.update(failed_at=timezone.now())
    watch_embedder()
    assert reembed.rows(0).get().failed_at
    Work.objects.update(failed_at=timezone.now() - timedelta(hours=1))
    watch_embedder()
    assert not reembed.rows(0).get().failed_at
