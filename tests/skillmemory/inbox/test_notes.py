import pytest

from accounts.refusals import Refusal
from skillmemory.inbox import notes


def note(owner, text, task="Nubla"):
    return notes.save_note(owner, task, text, source="Laptop")


def test_finishing_makes_one_episode_of_the_notes_however_often_it_is_asked(owner):
    note(owner, "Read it."), note(owner, "Read it.\x00"), note(owner, "Applied.", " NUBLA ")
    note(owner, "Untouched.", "Orbe")

    first, second = (notes.finish_task(owner, "nubla", "Done.", source="Laptop") for _ in "12")

    assert first == second == owner.proposals.get()
    assert (first.subject, first.text) == ("Nubla", "Done.\n\nRead it.\n\nApplied.")
    assert [task.name for task in notes.open_tasks(owner)] == ["Orbe"]


def test_the_fullest_task_can_still_be_finished_whole(owner):
    size = notes.MAX_TASK_LENGTH // notes.MAX_NOTES_PER_TASK
    texts = [str(number).ljust(size, "x") for number in range(notes.MAX_NOTES_PER_TASK)]
    for text in texts:
        note(owner, text)
    with pytest.raises(Refusal, match="Finish it first"):
        note(owner, "One more")

    proposal = notes.finish_task(owner, "Nubla", "s" * notes.MAX_NOTE_LENGTH, source="Laptop")

    assert proposal.text.split("\n\n")[1:] == texts


def test_open_tasks_are_capped(owner):
    for number in range(notes.MAX_OPEN_TASKS):
        note(owner, "Begun.", f"Task {number}")

    assert len(note(owner, "Went on.", "Task 0").notes) == 2
    with pytest.raises(Refusal, match="already open"):
        note(owner, "Begun.")


@pytest.mark.parametrize(("task", "text"), [("…", "a"), ("t" * 121, "a"), ("t", " \x00")])
def test_a_note_needs_a_task_and_words(owner, task, text):
    with pytest.raises(Refusal):
        note(owner, text, task)


def test_the_person_reads_and_deletes_notes(owner, signed_in):
    *_, task = (note(owner, text) for text in ("First note.", "Second note.", "Third note."))
    note(owner, "Elsewhere.", "Orbe")

    signed_in.post(f"/skills/notes/{task.notes[0].pk}/delete/")
    page = signed_in.get("/skills/review/").text
    signed_in.post(f"/skills/notes/{task.notes[1].pk}/delete/", {"whole_task": ""})

    assert ("First note." in page, "Second note." in page) == (False, True)
    assert owner.working_notes.get().text == "Elsewhere."
