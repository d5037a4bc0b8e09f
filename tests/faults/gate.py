"""Hold the product in the middle of four transactions, so that no fault can miss its moment."""

from contextlib import contextmanager

from tests.config.installation import eventually

HELD_STORY = "I wrote the reports that the night shift relied on."
HELD_TITLE = "Night vacancy"

_TRIGGERS = f"""
CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN PERFORM pg_advisory_xact_lock_shared(9, 9); RETURN NULL; END $$;

CREATE FUNCTION has_imported(person bigint) RETURNS boolean LANGUAGE sql AS
$$ SELECT EXISTS (
    SELECT FROM batches_batchrow r JOIN batches_batch b ON b.id = r.batch_id
    WHERE b.owner_id = person AND r.status = 'analysed'
) $$;

-- Inside COMMIT itself: the answer may be stored although its sender never hears so.
CREATE CONSTRAINT TRIGGER held_answer AFTER INSERT ON skillmemory_revision INITIALLY DEFERRED
FOR EACH ROW WHEN (NEW.text = '{HELD_STORY}') EXECUTE FUNCTION wait_at_gate();

CREATE TRIGGER held_analysis AFTER UPDATE ON postings_posting FOR EACH ROW
WHEN (NEW.title = '{HELD_TITLE}' AND NEW.status = 'analysed') EXECUTE FUNCTION wait_at_gate();

CREATE FUNCTION wait_for_first_chunk() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN
    WHILE NOT has_imported(NEW.owner_id) LOOP PERFORM pg_sleep(0.1); END LOOP;
    RETURN NULL;
END $$;

CREATE TRIGGER chunks_in_order AFTER UPDATE ON batches_batch FOR EACH ROW
WHEN (NEW.tried_until > OLD.tried_until AND OLD.tried_until > 0)
EXECUTE FUNCTION wait_for_first_chunk();

CREATE TRIGGER held_second_chunk AFTER INSERT ON postings_posting FOR EACH ROW
WHEN (has_imported(NEW.owner_id)) EXECUTE FUNCTION wait_at_gate();
"""
_WAITING = """
SELECT client_port FROM pg_locks JOIN pg_stat_activity USING (pid)
WHERE locktype = 'advisory' AND (classid, objid) = (9, 9) AND NOT granted
"""


class Gate:
    def __init__(self, stack):
        self._stack = stack
        self._keeper = stack.connect()
        self._keeper.execute("SELECT pg_advisory_lock(9, 9)")

    def wait_for(self, count):
        assert eventually(lambda: len(self._waiting()) == count), self._stack.logs()

    def holds(self, process):
        return any(c.laddr.port in self._waiting() for c in process.net_connections("tcp"))

    def open(self):
        self._keeper.close()

    def _waiting(self):
        return [port for (port,) in self._keeper.execute(_WAITING)]


def install_gate(stack):
    with stack.connect() as connection:
        connection.execute(_TRIGGERS)


@contextmanager
def closed_gate(stack):
    gate = Gate(stack)
    try:
        yield gate
    finally:
        gate.open()
