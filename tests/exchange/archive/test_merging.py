"""Restoring where the account, or the server's taxonomy, is not as it was."""

from dataclasses import astuple

from exchange import archive
from interviews.batches.uploads import start_batch
from interviews.cvs.library import add_pasted_cv
from interviews.drafts import save_draft
from interviews.lifecycle import start_interview
from interviews.models import Draft
from interviews.postings.intake import add_posting
from interviews.tracking.applications import application_of, write_notes
from skillmemory.inbox.proposing import propose_answer
from skillmemory.procedures.preferences import Preferences, preferences_of, set_preferences
from skillmemory.recall import answers_named, history_of
from skillmemory.statements import Statement
from skillmemory.taxonomy.curation.merging import merge
from skillmemory.work.models import Work
from tests.curating import add_skill
from tests.exchange.archive.scenes import exported, packed, unpacked
from tests.interviews.batches.uploading import numbered, statuses
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, press, run_work


def texts_on(owner, wording):
    answer = answers_named(owner, wording).get()
    return answer.latest.text, {revision.text for revision in history_of(answer)}


def test_of_two_answers_on_a_skill_the_newer_is_current_and_both_are_kept(owner, outsider):
    known(outsider, "SQL", "Older, here")
    known(owner, "SQL", "Newer, imported")
    known(owner, "Docker", "Older, imported")
    known(outsider, "Docker", "Newer, here")
    data = exported(owner)
    assert set(map(astuple, archive.restore(outsider, data).clashes)) == {
        ("SQL", "Older, here", "Newer, imported", True),
        ("Docker", "Newer, here", "Older, imported", False),
    }
    assert archive.restore(outsider, data).is_empty
    assert texts_on(outsider, "SQL") == ("Newer, imported", {"Older, here", "Newer, imported"})
    assert texts_on(outsider, "Docker") == ("Newer, here", {"Older, imported", "Newer, here"})


def test_a_later_export_brings_an_answer_up_to_date_and_an_earlier_one_does_not_undo_it(
    owner, outsider
):
    known(owner, "SQL", "First")
    earlier = exported(owner)
    known(owner, "SQL", "Second")
    for data in (earlier, exported(owner), earlier):
        archive.restore(outsider, data)
    assert outsider.answers.count() == 1
    assert texts_on(outsider, "SQL") == ("Second", {"First", "Second"})


def test_the_account_keeps_its_own_choices_and_gains_the_rest(owner, outsider):
    for person, paper, word in ((owner, "letter", "golf"), (outsider, "a4", "chess")):
        add_pasted_cv(person, f"{CV_TEXT}- Played {word}.")
        write_notes(job(person, "SQL", title="Analyst"), f"Mention {word}.")
        set_preferences(person, Preferences(paper=paper, never_print=(word,)))
    data = exported(owner)
    assert len(archive.restore(outsider, data).clashes) == 2
    archive.restore(outsider, data)
    posting = outsider.postings.get()
    assert application_of(posting).notes == "Mention chess.\n\nMention golf."
    assert posting.requirements.count() == 1
    assert preferences_of(outsider) == Preferences(paper="a4", never_print=("chess", "golf"))
    assert (outsider.cvs.count(), outsider.roles.count()) == (2, 2)
    assert "chess" in outsider.cvs.get(is_current=True).text


def test_a_skill_that_this_server_lacks_becomes_one_of_their_own(owner, outsider):
    add_skill("Frobnic", "frobwork")
    known(owner, "frobwork", "Frobbed daily.")
    files = unpacked(exported(owner))
    for name in ("semantic/shared-skills.json", "semantic/answers.json"):
        files[name] = files[name].replace(b"robnic", b"lorpix").replace(b"frobw", b"blipw")
    archive.restore(outsider, packed(files))
    run_work()
    assert archive.restore(outsider, packed(files)).is_empty
    assert outsider.answers.get().skill.owner == outsider
    assert texts_on(outsider, "blipwork")[0] == texts_on(outsider, "Florpix")[0] == "Frobbed daily."


def test_skills_that_this_server_has_merged_meet_on_the_survivor(owner, outsider):
    merged, survivor = add_skill("Frobnic"), add_skill("Zarquon")
    interview_for(owner, "Frobnic", "Zarquon")
    known(owner, "Zarquon", "Older")
    known(owner, "Frobnic", "Newer")
    data = exported(owner)
    merge(merged, survivor, None)
    archive.restore(outsider, data)
    assert texts_on(outsider, "Zarquon") == ("Newer", {"Older", "Newer"})
    assert outsider.interviews.get().questions.get().skill == survivor
    assert archive.restore(outsider, data).is_empty


def test_what_was_waiting_is_queued_again_but_no_link_is_fetched(owner, outsider):
    start_interview(owner, [add_posting(owner, "Requirements:\n- Docker", title="Waiting")])
    link = add_posting(owner, "Requirements:\n- SQL", title="Link")
    owner.postings.filter(pk=link.pk).update(
        status="fetching", text="", url="https://jobs.example/1"
    )
    data = exported(owner)
    Work.objects.all().delete()
    archive.restore(outsider, data)
    assert not Work.objects.filter(chore="fetch_posting").exists()
    run_work()
    restored = dict(outsider.postings.values_list("title", "status"))
    assert restored == {"Waiting": "analysed", "Link": "needs_text"}
    assert outsider.interviews.get().status == "ready"


def test_the_rows_of_an_upload_that_were_waiting_are_read(owner, outsider):
    batch = start_batch(owner, [numbered(1)])
    batch.files.all().delete()
    batch.rows.create(source="row 2", title="Clerk", text="Requirements:\n- Excel")
    archive.restore(outsider, exported(owner))
    run_work()
    assert statuses(outsider.batches.get()) == ["analysed"]


def test_a_draft_that_was_confirmed_since_does_not_come_back(owner, signed_in):
    interview = interview_for(owner, "SQL")
    save_draft(interview.questions.get(), Statement("yes", "Half writ"), None)
    data = exported(owner)
    press(signed_in, card_for(interview, "SQL"), "answer", text="Final words.")

    assert archive.restore(owner, data).is_empty
    assert not Draft.objects.exists()


def test_a_proposal_rejected_in_either_place_stays_rejected_and_wordless(owner, outsider):
    propose_answer(owner, "SQL", Statement("yes", "Invented"), source="agent")
    pending = exported(owner)
    owner.proposals.update(status="rejected", text="")
    for data in (pending, exported(owner), pending):
        archive.restore(outsider, data)

    assert outsider.proposals.values_list("status", "text").get() == ("rejected", "")


def test_a_higher_level_without_its_stance_is_dropped(owner, outsider):
    known(owner, "SQL", "Reports").revisions.update(ceiling="advanced")
    archive.restore(outsider, exported(owner))

    assert outsider.answers.get().latest.ceiling == ""
