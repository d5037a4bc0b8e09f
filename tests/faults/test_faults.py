"""Whatever breaks in the middle of a busy morning, it ends just as an undisturbed one does."""

import signal

import pytest

from tests.config.installation import eventually
from tests.faults.gate import HELD_STORY
from tests.faults.people import COPIES, JOBS, STORIES, TEXTLESS


def setbacks_of(morning):
    return [setback for person in morning.answerers for setback in person.setbacks]


def queued_work(stack):
    with stack.broker() as broker:
        queues = broker.scan_iter(_type="list")
        return sum(b"tasks.perform" in m for queue in queues for m in broker.lrange(queue, 0, -1))


def test_an_undisturbed_morning_stores_what_people_did(undisturbed):
    assert undisturbed["batch"] == {
        "status": "done",
        "total": JOBS + COPIES + TEXTLESS,
        "analysed": JOBS,
        "duplicates": COPIES,
        "failed": TEXTLESS,
    }
    assert len(undisturbed["uploader"]["requirements"]) == 2 * JOBS
    assert len(undisturbed["paster"]["requirements"]) == 3
    for person in (undisturbed["browser"], undisturbed["program"]):
        assert person["answers"] == [
            ("Docker", STORIES[-1][1], "yes", 2),
            ("Python", HELD_STORY, "yes", 1),
        ]
        assert [status for *_, status in person["postings"]] == ["analysed"] * 3


def test_every_write_is_sent_twice(morning, undisturbed):
    for person in morning.answerers:
        person.misses_replies = True
    with morning.mid_way():
        morning.gate.open()
        morning.uploader.upload()
        morning.paster.add_held_job()
    assert morning.outcome() == undisturbed


def test_the_children_that_are_at_work_are_killed(stack, morning, undisturbed):
    with morning.mid_way():
        for worker in stack.workers:
            (child,) = filter(morning.gate.holds, worker.children())
            child.kill()
    assert morning.outcome() == undisturbed


def test_both_workers_are_killed(stack, morning, undisturbed):
    with morning.mid_way():
        for worker in stack.workers:
            worker.stop()
    stack.start()
    assert morning.outcome() == undisturbed


def test_a_web_server_is_killed_before_it_can_acknowledge(stack, morning, undisturbed):
    with morning.mid_way():
        stack.webs[0].stop()
    assert all(person.setbacks for person in morning.answerers)
    assert morning.outcome() == undisturbed


def test_redis_is_emptied_of_waiting_work_and_the_scheduler_is_killed(stack, morning, undisturbed):
    interactive, batch = stack.workers
    with morning.mid_way(), interactive.frozen(), batch.frozen(), stack.broker() as broker:
        stack.scheduler.stop()
        morning.let_people_finish()
        assert queued_work(stack) > 0
        broker.flushall()
    assert morning.outcome() == undisturbed


def test_people_carry_on_while_redis_is_down(stack, morning, undisturbed):
    with morning.mid_way():
        stack.redis.stop()
    assert setbacks_of(morning) == []
    assert all(worker.is_running for worker in stack.workers)
    stack.start()
    assert morning.outcome() == undisturbed


def test_people_carry_on_while_redis_accepts_but_never_answers(stack, morning, undisturbed):
    with morning.mid_way(), stack.redis.frozen():
        morning.let_people_finish()
    assert setbacks_of(morning) == []
    assert morning.outcome() == undisturbed


@pytest.mark.parametrize("mode", [signal.SIGINT, signal.SIGQUIT], ids=["fast", "immediate"])
def test_postgres_is_restarted(stack, morning, undisturbed, mode):
    def has_been_felt():
        return all(len(person.setbacks) > 2 for person in morning.answerers)

    with morning.mid_way():
        stack.postgres.stop(mode)
        eventually(lambda: has_been_felt() or morning.somebody_has_stopped())
        stack.start()

    assert has_been_felt()
    assert {setback.headers["Retry-After"] for setback in setbacks_of(morning)} == {"5"}
    assert all("Back in a moment" in page.text for page in morning.browser.setbacks)
    assert {reply.json()["code"] for reply in morning.program.setbacks} == {"unavailable"}
    assert morning.outcome() == undisturbed
