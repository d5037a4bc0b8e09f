import pytest

from interviews.lifecycle import delete_posting
from interviews.postings.requirements import add_requirement
from skillmemory.taxonomy.corrections import mark_same
from skillmemory.taxonomy.curation import terms
from skillmemory.taxonomy.curation.rulings import rulings
from skillmemory.taxonomy.models import Sighting
from tests.curating import add_skill, people, slug_of
from tests.scenes import job, known, run_work

pytestmark = pytest.mark.django_db

WANTED = "Experience with Zorvex"


def queued():
    return [(row["spelling"], row["people"], row["postings"]) for row in terms.queue()]


def test_a_term_appears_once_three_people_have_it():
    first, second, third = people(3)
    for person in (first, first, second):
        job(person, WANTED)
    assert queued() == []
    assert terms.queued_terms(["zorvex"]) == []

    job(third, WANTED)
    assert queued() == [("Zorvex", 3, 4)]


def test_a_term_appears_at_once_on_a_one_person_site(owner):
    job(owner, WANTED)

    assert queued() == [("Zorvex", 1, 1)]


def test_samples_answers_and_typed_requirements_do_not_count(owner):
    job(owner, WANTED, is_sample=True)
    known(owner, "Quillon")
    add_requirement(job(owner, "SQL"), "Plimsor")
    add_skill("Brantel")
    run_work()

    assert not Sighting.objects.exists()


def test_a_share_goes_with_the_last_posting_or_with_the_person():
    crowd = people(4)
    postings = [job(person, WANTED) for person in (crowd[0], *crowd)]
    known(crowd[0], "Zorvex", "Daily.")

    delete_posting(postings[0])
    assert queued() == [("Zorvex", 4, 4)]
    delete_posting(postings[1])
    assert queued() == [("Zorvex", 3, 3)]
    crowd[1].delete()
    assert queued() == []


def test_an_ignored_term_can_be_restored(owner):
    job(owner, WANTED)

    terms.ignore(terms.queued_terms(["zorvex"]), owner)
    assert queued() == []
    terms.restore(terms.queued_terms(["zorvex"], ignored=True), owner)
    assert queued() == [("Zorvex", 1, 1)]


def test_a_decided_term_leaves_the_queue_at_once(owner):
    job(owner, WANTED, "Experience with Quillon")

    (created,) = terms.make_skills(terms.queued_terms(["zorvex"]), owner)
    terms.make_aliases(terms.queued_terms(["quillon"]), created, owner)

    assert queued() == []
    assert slug_of("Quillon") == "zorvex"


def test_a_correction_with_an_own_wording_needs_three_people():
    zorvex, quillon = add_skill("Zorvex"), add_skill("Quillon")
    crowd = people(3)
    mark_same(crowd[0], zorvex, quillon)
    for person in crowd:
        assert [ruling.first.name for ruling in rulings()] == ["Quillon"]
        mark_same(person, known(person, "Plimsor").skill, quillon)

    assert [(r.first.name, r.people) for r in rulings()] == [("Plimsor", 3), ("Quillon", 1)]
