from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from interviews.cvs.library import add_pasted_cv
from interviews.interviewer.client import CALLS_KEPT, consult
from interviews.interviewer.consent import choose
from interviews.interviewer.models import Allowance, Call, Purpose
from interviews.interviewer.prompts import Prompt
from skillmemory.answers import forget
from tests.fake_model import Drip, Raw
from tests.scenes import CV_TEXT, known

LINE = "Built the weekly report for the team."


def prompt(story="I made the report.", **details):
    return Prompt(Purpose.CV_LINE, "Tidy the story.", {"story": story}, "en", **details)


def test_without_an_address_there_is_no_model(owner):
    assert consult(owner) is None


def test_a_call_is_logged_exactly_as_it_was_sent(owner, fake_model, settings):
    settings.LLM_API_KEY = "site-key"
    fake_model.says(LINE)

    assert consult(owner).ask(prompt()) == LINE
    (request,), call = fake_model.requests, owner.model_calls.get()
    assert [m["content"] for m in request["messages"]] == [call.instructions, call.material]
    assert (request["model"], request["response_format"]["type"]) == ("fake-model", "json_schema")
    assert fake_model.headers[0]["Authorization"] == "Bearer site-key"
    assert call.outcome == "accepted"


def test_each_400_is_answered_by_asking_for_less(owner, fake_model):
    fake_model.says(400, 400, Raw(f'<think>{{hm}}</think>```json\n{{"text": "{LINE}"}}\n```'))

    assert consult(owner).ask(prompt()) == LINE
    asked = [("response_format" in r, "max_tokens" in r) for r in fake_model.requests]
    assert asked == [(True, True), (False, True), (False, False)]


@pytest.mark.parametrize(
    ("trouble", "requests"),
    [(429, 3), (503, 3), (Raw('{"text": "Bui'), 3), (Raw('{"text": 3}'), 3), (401, 1), (307, 1)],
)
def test_retries_are_bounded_and_the_log_holds_no_words(
    owner, fake_model, caplog, trouble, requests
):
    fake_model.says(trouble)

    assert consult(owner).ask(prompt("zanzibar")) is None
    assert len(fake_model.requests) == requests
    assert "zanzibar" not in caplog.text


def test_a_reply_that_never_ends_is_cut_off_and_the_server_is_then_left_alone(
    owner, outsider, fake_model, settings
):
    fake_model.says(LINE, Drip())
    consult(owner).ask(prompt())
    settings.LLM_TIMEOUT = 0.5

    assert consult(owner).ask(prompt()) is None
    assert consult(outsider).ask(prompt()) is None
    assert [call.outcome for call in Call.objects.all()] == ["unavailable", "accepted"]


@pytest.mark.parametrize(
    "line",
    [
        "",
        "word " * 80,
        "Built the report.\nAnd more.",
        "Built the <b>report</b> for the team.",
        "Built the **report** for the team.",
        "See the report at example.com today.",
        "Built the report for [withheld].",
        "Built the \u202ereport for the team.",
        "Preparé el informe semanal para el equipo.",
    ],
)
def test_only_one_plain_line_in_the_language_is_accepted(line):
    assert prompt().accepts("Built the C# and ASP.NET report for R&D.")
    assert not prompt().accepts(line)


def test_the_callers_check_has_the_last_word(owner, fake_model):
    fake_model.says(LINE)

    assert consult(owner).ask(prompt(check=lambda line: "weekly" not in line)) is None
    assert owner.model_calls.get().outcome == "rejected"


def test_contact_details_stay_here(owner, fake_model):
    add_pasted_cv(owner, CV_TEXT)
    consult(owner).ask(prompt("I am Ana Ruiz (ana@example.com, +34 612 345 678) and made it."))

    assert fake_model.materials[0] == {
        "story": "I am [withheld] ([withheld], [withheld]) and made it."
    }


def test_the_limit_is_per_person_and_per_day(owner, outsider, fake_model, settings):
    settings.LLM_DAILY_LIMIT = 1
    fake_model.says(LINE)

    assert [consult(who).ask(prompt()) for who in (owner, owner, outsider)] == [LINE, None, LINE]
    Allowance.objects.update(day=timezone.localdate() - timedelta(days=1))
    assert consult(owner).ask(prompt()) == LINE


def test_workers_at_once_cannot_pass_the_limit(committed_db, fake_model, settings):
    settings.LLM_DAILY_LIMIT = 2
    fake_model.says(LINE)
    owner = User.objects.create_user("ana@example.com")

    def work(_):
        try:
            return consult(owner).ask(prompt())
        finally:
            connection.close()

    with ThreadPoolExecutor(5) as workers:
        assert list(workers.map(work, range(5))).count(LINE) == len(fake_model.requests) == 2


def test_only_recent_calls_are_kept(owner, fake_model):
    Call.objects.bulk_create(Call(owner=owner) for _ in range(CALLS_KEPT))
    consult(owner).ask(prompt("newest"))

    assert owner.model_calls.count() == CALLS_KEPT
    assert "newest" in owner.model_calls.first().material


def test_nobody_can_ask_while_holding_a_lock(owner, fake_model):
    with transaction.atomic(), pytest.raises(RuntimeError):
        consult(owner).ask(prompt())
    assert not fake_model.requests


@pytest.mark.parametrize(
    "change", [lambda owner: forget(known(owner, "SQL")), lambda o: choose(o, allowed=False)]
)
def test_what_was_read_before_a_forget_or_an_opt_out_is_never_sent(owner, fake_model, change):
    consultation = consult(owner)
    change(owner)

    assert consultation.ask(prompt()) is None
    assert not consultation.still_holds()
    assert not fake_model.requests
    assert not owner.model_calls.exists()
