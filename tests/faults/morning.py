"""One busy morning at the site, which every test replays with new people and its own fault."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from tests.config.installation import eventually
from tests.faults.gate import closed_gate
from tests.faults.people import Browser, Program

_WORK = "SELECT chore, attempts, error, failed_at FROM work_work"
_OF_PERSON = "(SELECT id FROM accounts_user WHERE email = %s)"
_STORED = {
    "answers": """
        SELECT s.name_en, r.text, r.stance, a.usage_count FROM skillmemory_answer a
        JOIN taxonomy_skill s ON s.id = a.skill_id
        JOIN skillmemory_revision r ON r.id = a.current_id WHERE a.owner_id =""",
    "revisions": """
        SELECT r.text, r.origin FROM skillmemory_revision r
        JOIN skillmemory_answer a ON a.id = r.answer_id WHERE a.owner_id =""",
    "episodes": "SELECT event, jobs::text FROM skillmemory_episode WHERE owner_id =",
    "questions": """
        SELECT i.status, q.wording, q.state, coalesce(d.text, '') FROM interviews_interview i
        JOIN interviews_question q ON q.interview_id = i.id
        LEFT JOIN interviews_draft d ON d.question_id = q.id WHERE i.owner_id =""",
    "cvs": "SELECT text FROM cvs_cv WHERE owner_id =",
    "postings": "SELECT title, text, status FROM postings_posting WHERE owner_id =",
    "requirements": """
        SELECT p.title, r.text, r.importance, s.name_en, s.placeholder_key
        FROM postings_requirement r JOIN postings_posting p ON p.id = r.posting_id
        JOIN taxonomy_skill s ON s.id = r.skill_id WHERE p.owner_id =""",
    "rows": """
        SELECT r.title, r.status FROM batches_batchrow r
        JOIN batches_batch b ON b.id = r.batch_id WHERE b.owner_id =""",
}


class Morning:
    def __init__(self, stack, accounts):
        self._stack = stack
        self.uploader, self.paster, self.program = (
            Program(stack.sites, *next(accounts)) for _ in range(3)
        )
        self.browser = Browser(stack.sites, f"browser-{self.program.email}")
        self.answerers = [self.browser, self.program]
        self.everyone = [*self.answerers, self.uploader, self.paster]

    @contextmanager
    def mid_way(self):
        """Enters with half a batch stored, and the rest, a job and two answers being written."""
        with ThreadPoolExecutor() as pool, closed_gate(self._stack) as self.gate:
            self.uploader.upload()
            self.gate.wait_for(1)
            self.paster.add_held_job()
            self.gate.wait_for(2)
            list(pool.map(lambda person: person.prepare(), self.answerers))
            self._answering = [pool.submit(person.carry_on) for person in self.answerers]
            self.gate.wait_for(4)
            batch = self.uploader.progress()
            assert batch["status"] == "pending"
            assert batch["analysed"] > 0
            yield
            self.let_people_finish()

    def somebody_has_stopped(self):
        return any(answering.done() for answering in self._answering)

    def let_people_finish(self):
        self.gate.open()
        for answering in self._answering:
            answering.result()

    def outcome(self):
        """What is stored once the work has finished by itself."""
        with self._stack.connect() as database:
            eventually(lambda: not database.execute(f"{_WORK} WHERE failed_at IS NULL").rowcount)
            assert database.execute(_WORK).fetchall() == []
            stored = {
                role: _stored_by(getattr(self, role), database)
                for role in ("browser", "program", "uploader", "paster")
            }
        for role in ("browser", "program"):
            revisions = [text for text, _origin in stored[role]["revisions"]]
            assert revisions == sorted(getattr(self, role).acknowledged)
        return {**stored, "batch": self.uploader.progress()}


def _stored_by(person, database):
    return {
        name: sorted(database.execute(f"{query} {_OF_PERSON}", [person.email]))
        for name, query in _STORED.items()
    }


@contextmanager
def a_morning(stack, accounts):
    stack.start()
    morning = Morning(stack, accounts)
    with ExitStack() as leaving:
        for person in morning.everyone:
            leaving.callback(person.leave)
        yield morning
