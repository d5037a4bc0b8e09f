import pytest

from accounts.refusals import Refusal
from interviews.postings.analysis import analyse
from interviews.postings.intake import add_posting, edit_posting
from interviews.postings.models import MAX_POSTING_LENGTH, Posting
from interviews.postings.requirements import add_requirement
from skillmemory.work.models import Work
from tests.scenes import job, run_work


def test_a_posting_waits_for_a_worker_and_then_quotes_itself(owner):
    posting = add_posting(owner, "Requisitos: experiencia con Power BI en hospitales.")
    assert not posting.requirements.exists()

    run_work()
    wanted = posting.requirements.get(skill__slug="power-bi")
    assert posting.text[wanted.start : wanted.end] == wanted.text == "Power BI"
    assert "experiencia con Power BI" in wanted.quote


def test_the_same_posting_twice_is_one_posting_for_each_person(owner, outsider):
    first = add_posting(owner, "Requisitos: SQL.")

    assert add_posting(owner, "requisitos:  SQL\r\n") == first
    assert add_posting(outsider, "Requisitos: SQL.") != first
    assert Work.objects.filter(owner=owner).count() == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [(" \n- ", "Paste the text"), ("x" * (MAX_POSTING_LENGTH + 1), "characters at most")],
    ids=["empty", "too long"],
)
def test_unusable_text_is_refused(owner, text, message):
    with pytest.raises(Refusal, match=message):
        add_posting(owner, text)


def test_analysing_twice_adds_nothing(owner):
    posting = add_posting(owner, "Requirements: SQL, Python.")
    twin = Posting.objects.get(pk=posting.pk)
    analyse(posting)
    analyse(twin)
    assert posting.requirements.count() == 2


def test_what_the_person_added_or_dismissed_survives_a_new_analysis(owner):
    posting = job(owner, "SQL", "Python", "Docker")
    posting.requirements.filter(text="SQL").update(is_dismissed=True)
    add_requirement(posting, "inglés B2")

    edit_posting(posting, "Requirements:\n- Kubernetes\n- Python\n- SQL", "Job", "")
    run_work()
    assert set(posting.requirements.values_list("text", "is_dismissed", "level")) == {
        ("Kubernetes", False, ""),
        ("Python", False, ""),
        ("SQL", True, ""),
        ("inglés B2", False, "b2"),
    }
