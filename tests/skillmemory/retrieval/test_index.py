from django.contrib.postgres.search import SearchQuery

from skillmemory.answers import forget
from skillmemory.recall import current_answers
from skillmemory.retrieval.index import catch_up
from skillmemory.retrieval.models import Entry, Passage
from skillmemory.retrieval.recalling import recall
from skillmemory.retrieval.stories import stories_for
from skillmemory.retrieval.tasks import index_memory
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.curation.merging import merge
from tests.curating import add_skill, skill
from tests.scenes import known, run_work


def test_saving_leaves_the_index_to_a_worker_which_keeps_only_the_current_words(
    owner, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        first = known(owner, "Docker", "I packaged Zorbuild.")
    assert not Entry.objects.exists()
    run_work()
    assert Entry.objects.get().revision == first.latest

    edited = known(owner, "Docker", "I packaged Quillmark.")
    index_memory.run(owner.pk)

    assert Entry.objects.get().revision == edited.latest
    assert recall(owner, "Zorbuild") == []
    assert recall(owner, "Quillmark")[0].answer == edited


def test_words_are_indexed_without_the_marks_around_them(owner):
    known(owner, "Docker", "¿Zorbuild? Monté «Quillmark»—Vexil en ops.example.com.")
    index_memory.run(owner.pk)

    for word in ("zorbuild", "quillmark", "vexil", "ops.example.com"):
        assert Entry.objects.filter(document=SearchQuery(word, config="english")).exists(), word


def test_a_late_worker_cannot_bring_back_what_was_forgotten(owner):
    answer = known(owner, "Docker", "I packaged Zorbuild.")
    index_memory.run(owner.pk)
    read_before = list(current_answers(owner))

    forget(answer)
    catch_up(owner, read_before, current_lexicon())

    assert not Entry.objects.exists()
    assert not Passage.objects.exists()


def test_vectors_of_another_model_are_made_again(owner):
    known(owner, "Docker")
    index_memory.run(owner.pk)
    Entry.objects.update(embedder="another", word_vectors=b"?")

    assert recall(owner, "Docker")
    assert Entry.objects.get().embedder != "another"


def test_the_index_follows_the_taxonomy(owner):
    story = known(owner, "Leadership", "We planned it all in Zorvex.")
    index_memory.run(owner.pk)
    add_skill("Zorvex")
    add_skill("Quillon")
    assert recall(owner, "Quillon") == []

    merge(skill("zorvex"), skill("quillon"), None)

    assert recall(owner, "Quillon")[0].answer == story


def test_stories_are_found_for_many_skills_with_or_without_the_index(owner):
    own = known(owner, "Plimsor tuning").skill
    story = known(owner, "Leadership", "We ran Jira and plimsor tuning, but never used Docker.")
    known(owner, "Scrum", "I only read about Jira.", stance="no")
    known(owner, "Jira", "Jira every day.")

    def found():
        wanted = [skill("jira"), skill("docker"), skill("python"), own]
        stories = stories_for(wanted, list(current_answers(owner)))
        return {pk: [each.answer for each in some] for pk, some in stories.items()}

    assert found() == {skill("jira").pk: [story], own.pk: [story]}
    index_memory.run(owner.pk)
    assert found() == {skill("jira").pk: [story], own.pk: [story]}
