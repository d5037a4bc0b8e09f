import pytest
from django.db import connection
from pytest_django.asserts import assertContains

from accounts.tokens import issue_token
from interviews.consolidation import consolidate
from interviews.cvs.library import add_pasted_cv
from interviews.tailoring.bundles import as_zip, start_bundle
from interviews.tailoring.models import SentCV
from interviews.tailoring.rendering import Format
from skillmemory.answers import forget
from skillmemory.recall import answers_sharing_words
from skillmemory.retrieval.recalling import recall
from skillmemory.taxonomy.models import Skill
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, press, tell

MARKER = "zanzibarite"


def tables_holding(word):
    with connection.cursor() as cursor:

        def holds(table):
            cursor.execute(f'SELECT 1 FROM "{table}" row WHERE row::text ILIKE %s', [f"%{word}%"])
            return cursor.fetchone()

        return set(filter(holds, connection.introspection.table_names()))


def test_forgetting_leaves_the_words_in_no_table(signed_in, owner):
    early_draft = interview_for(owner, "Tableau")
    press(signed_in, card_for(early_draft, "Tableau"), "draft", text=f"Early {MARKER}")
    tell(interview_for(owner, "Tableau"), "Tableau", f"First {MARKER}")
    answer = known(owner, "Tableau", f"Second {MARKER}")
    special = card_for(interview_for(owner, "Tableau"), "Tableau")
    press(signed_in, special, "answer", text=f"Special {MARKER}", only_here="1")
    related = card_for(interview_for(owner, "Power BI"), "Power BI")
    press(signed_in, related, "start-from", answer=answer.pk)
    assert len(tables_holding(MARKER)) == 3

    forget(answer)
    assert tables_holding(MARKER) == set()
    assert not owner.episodes.exclude(event="asked").exists()


def test_a_skill_of_ones_own_goes_with_its_name_and_vector(owner):
    forget(known(owner, f"{MARKER} polishing"))

    assert tables_holding(MARKER) == set()
    assert not Skill.objects.filter(owner=owner).exists()


def test_a_tab_left_open_cannot_autosave_the_words_back(signed_in, owner):
    answer = known(owner, "Tableau", MARKER)
    open_tab = card_for(interview_for(owner, "Tableau"), "Tableau")
    forget(answer)

    assert press(signed_in, open_tab, "draft", text=f"{MARKER}!").status_code == 409
    assertContains(press(signed_in, open_tab, "answer"), f"{MARKER}</textarea>")
    assert tables_holding(MARKER) == set()


def test_a_forgotten_skill_is_asked_again(owner):
    interview = interview_for(owner, "Tableau")
    forget(tell(interview, "Tableau", "A story"))

    card = card_for(interview, "Tableau")
    assert (card.step, card.stance) == ("new", None)


def test_deleting_a_person_leaves_nothing_of_theirs(signed_in, owner):
    interview = interview_for(owner, "Tableau", title=MARKER)
    tell(interview, "Tableau", MARKER)
    known(owner, f"{MARKER} polishing")

    owner.delete()
    assert tables_holding(MARKER) == set()


def test_a_draft_loses_only_the_words_that_it_borrowed(signed_in, owner):
    answer, interview = known(owner, "Tableau", MARKER), interview_for(owner, "Power BI")
    press(signed_in, card_for(interview, "Power BI"), "draft", text="My own start.")
    press(signed_in, card_for(interview, "Power BI"), "start-from", answer=answer.pk)

    forget(answer)
    assert card_for(interview, "Power BI").draft.text == "My own start."


def test_an_edited_prefill_goes_even_after_it_was_called_another_skill(signed_in, owner):
    answer, interview = known(owner, "Liderazgo", MARKER), interview_for(owner, "leading teams")
    press(signed_in, card_for(interview, "leading teams"), "draft", text=f"{MARKER} and more")
    press(signed_in, card_for(interview, "leading teams"), "different")

    forget(answer)
    assert tables_holding(MARKER) == set()


def test_an_answer_started_from_another_is_offered_with_it(signed_in, owner):
    answer, interview = known(owner, "Tableau", MARKER), interview_for(owner, "Power BI")
    press(signed_in, card_for(interview, "Power BI"), "start-from", answer=answer.pk)
    press(signed_in, card_for(interview, "Power BI"), "answer", text=f"{MARKER}, in Power BI")

    assert [twin.wording for twin in answers_sharing_words(answer)] == ["Power BI"]


STORY = f"I led six people through the {MARKER} launch, tracking it all in Jira."


def borrow(client, owner, wording, source, **extra):
    interview = interview_for(owner, wording)
    press(client, card_for(interview, wording), "start-from", answer=source.pk)
    card = card_for(interview, wording)
    press(client, card, "answer", text=f"{card.draft.text} Also {wording}.", **extra)
    return interview


def test_words_borrowed_for_one_job_go_and_those_typed_around_them_stay(signed_in, owner):
    source = known(owner, "Leadership", STORY)
    known(owner, "Jira")
    interview = borrow(signed_in, owner, "Jira", source, only_here="1")
    assert MARKER in interview.questions.get().job_only_text

    forget(source)

    assert tables_holding(MARKER) == set()
    assert interview.questions.get().job_only_text == "Also Jira."


def test_words_borrowed_for_one_job_also_go_from_a_clash_with_another_tab(signed_in, owner):
    source = known(owner, "Leadership", STORY)
    known(owner, "Jira")
    interview = borrow(signed_in, owner, "Jira", source, only_here="1")
    press(signed_in, card_for(interview, "Jira"), "answer", text="From a stale tab", seen="")
    assert "interviews_draft" in tables_holding(MARKER)

    forget(source)
    assert tables_holding(MARKER) == set()


def test_the_api_can_forget_copies_of_copies(signed_in, owner):
    source = known(owner, "Leadership", STORY)
    borrow(signed_in, owner, "Jira", source)
    borrow(signed_in, owner, "Confluence", owner.answers.get(wording="Jira"))
    known(owner, "Trello", f"Pasted by hand: {STORY}")
    kept = known(owner, "SQL", "Reports")
    headers = {"Authorization": f"Bearer {issue_token(owner, 'script')}"}

    signed_in.delete(f"/api/v1/memory/answers/{source.pk}?shared=true", headers=headers)

    assert tables_holding(MARKER) == set()
    assert owner.answers.get() == kept


@pytest.mark.parametrize("was_downloaded", [False, True])
def test_only_a_downloaded_bundle_outlives_forgetting(owner, was_downloaded):
    add_pasted_cv(owner, CV_TEXT)
    answer = known(owner, "Leadership", STORY)
    bundle = start_bundle(owner, [job(owner, "Leadership")], Format("pdf"))
    if was_downloaded:
        as_zip(bundle)

    forget(answer)

    assert SentCV.objects.exists() == was_downloaded


def test_recall_gives_a_company_the_words_kept_for_its_job_until_they_are_forgotten(
    signed_in, owner
):
    answer = known(owner, "Python", "I wrote the nightly loads.")
    card = card_for(interview_for(owner, "Python", company="Nubla"), "Python")
    press(signed_in, card, "answer", text=f"I priced {MARKER}.", only_here="1")
    consolidate(owner)
    assert recall(owner, "What did I tell Nubla?")[0].text == f"I priced {MARKER}."

    forget(answer)

    assert tables_holding(MARKER) == set()
