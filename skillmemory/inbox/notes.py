"""An assistant's working memory: notes on a named task, until the task is finished."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.inbox.models import Proposal, WorkingNote
from skillmemory.inbox.proposing import propose_episode
from skillmemory.language.folding import label_key
from skillmemory.language.typed import one_line, tidy
from skillmemory.taxonomy.models import MAX_NAME_LENGTH

MAX_OPEN_TASKS = 20
MAX_NOTES_PER_TASK = 50
MAX_NOTE_LENGTH = 1500
# With a summary, a full task still fits one episode, so finishing never cuts a note.
MAX_TASK_LENGTH = 8000


@dataclass(frozen=True)
class Task:
    """Its notes are the oldest first."""

    name: str
    notes: Sequence[WorkingNote]

    @property
    def updated_at(self) -> datetime:
        return self.notes[-1].created_at

    @property
    def length(self) -> int:
        return sum(len(note.text) for note in self.notes)


def open_tasks(owner: User) -> list[Task]:
    """The one that was last worked on comes first."""
    by_name: dict[str, list[WorkingNote]] = {}
    for note in owner.working_notes.all():
        by_name.setdefault(label_key(note.task), []).append(note)
    tasks = (Task(notes[0].task, notes) for notes in by_name.values())
    return sorted(tasks, key=lambda task: task.notes[-1].pk, reverse=True)


def task_named(owner: User, name: str) -> Task:
    """Case, accents and punctuation make no difference. A task that is not open has no notes."""
    if not label_key(name := one_line(name)) or len(name) > MAX_NAME_LENGTH:
        message = _("Give the task a name of %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_NAME_LENGTH})
    same = (task for task in open_tasks(owner) if label_key(task.name) == label_key(name))
    return next(same, Task(name, []))


@transaction.atomic
def save_note(owner: User, task_name: str, text: str, *, source: str) -> Task:
    lock_account(owner)
    task, text = task_named(owner, task_name), _checked(text)
    if not text:
        raise Refusal(_("The note is empty."))
    if any(note.text == text for note in task.notes):
        return task
    if not task.notes and len(open_tasks(owner)) >= MAX_OPEN_TASKS:
        message = _("%(limit)d tasks are already open. Finish one first.")
        raise Refusal(message % {"limit": MAX_OPEN_TASKS})
    if len(task.notes) >= MAX_NOTES_PER_TASK or task.length + len(text) > MAX_TASK_LENGTH:
        message = _("A task holds %(notes)d notes or %(limit)d characters. Finish it first.")
        raise Refusal(message % {"notes": MAX_NOTES_PER_TASK, "limit": MAX_TASK_LENGTH})
    note = owner.working_notes.create(task=task.name, text=text, source=source)
    return Task(task.name, [*task.notes, note])


@transaction.atomic
def finish_task(owner: User, task_name: str, summary: str = "", *, source: str) -> Proposal:
    """Turn the notes into one proposed episode. Called again, it returns that proposal."""
    lock_account(owner)
    task = task_named(owner, task_name)
    if not task.notes:
        return _last_finished(owner, task.name)
    paragraphs = dict.fromkeys([_checked(summary), *(note.text for note in task.notes)])
    proposal = propose_episode(owner, task.name, "\n\n".join(paragraphs), source=source)
    discard(owner, task)
    return proposal


def discard(owner: User, task: Task) -> None:
    owner.working_notes.filter(pk__in=[note.pk for note in task.notes]).delete()


def _checked(text: str) -> str:
    if len(text := tidy(text)) > MAX_NOTE_LENGTH:
        message = _("A note or a summary can have %(limit)d characters at most.")
        raise Refusal(message % {"limit": MAX_NOTE_LENGTH})
    return text


def _last_finished(owner: User, name: str) -> Proposal:
    for proposal in owner.proposals.filter(kind=Proposal.Kind.EPISODE).reverse():
        if label_key(proposal.subject) == label_key(name):
            return proposal
    raise Refusal(_("There are no notes on a task called “%(task)s”.") % {"task": name})
