from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError, connection

from accounts.models import User
from accounts.refusals import Refusal
from skillmemory.answers import StaleAnswer, remember
from skillmemory.episodes import Occasion
from skillmemory.models import MAX_ANSWER_LENGTH, Answer, Origin
from skillmemory.statements import Statement
from tests.scenes import known


def say(answer, text, occasion="", **options):
    occasion = Occasion(Origin.INTERVIEW, occasion)
    statement = Statement("yes", text)
    return remember(answer.owner, answer.skill_id, "x", statement, occasion, **options)


def test_an_answer_is_stored_under_the_normalised_skill(owner):
    answer = known(owner, "  LIDERAZGO de equipos ", "Dirigí a cinco personas.")

    assert answer.skill.slug == "leadership"
    assert answer.wording == "LIDERAZGO de equipos"
    assert answer.latest.text == "Dirigí a cinco personas."
    assert answer.latest.language == "es"
    assert answer.usage_count == 1
    assert answer.created_at == answer.updated_at


def test_an_edit_adds_a_revision_and_moves_the_update_time(owner):
    first = known(owner, "Liderazgo", "One")
    edited = known(owner, "team leadership", "Two")

    assert edited.pk == first.pk
    assert [revision.text for revision in edited.revisions.all()] == ["Two", "One"]
    assert edited.created_at == first.created_at < edited.updated_at


def test_confirming_unchanged_words_adds_no_revision(owner):
    first = known(owner, "Liderazgo", "Dirigí.\nMucho.")
    confirmed = say(first, " Dirigi\u0301.\r\nMucho.\r\n", "interview:1")

    assert confirmed.revisions.count() == 1
    assert confirmed.updated_at == first.updated_at
    assert confirmed.usage_count == 2


def test_each_interview_counts_once_however_often_it_saves(owner):
    answer = known(owner, "Liderazgo", "One")
    for occasion, text in [("a", "One"), ("a", "One"), ("a", "Two"), ("b", "Three"), ("", "Four")]:
        answer = say(answer, text, occasion)

    assert answer.usage_count == 3


def test_a_save_from_an_older_revision_conflicts(owner):
    first = known(owner, "Liderazgo", "One")
    say(first, "Two", base=first.current_id)

    with pytest.raises(StaleAnswer) as stale:
        say(first, "Three", base=first.current_id)
    assert stale.value.answer.latest.text == "Two"


def test_repeating_a_save_is_no_conflict(owner):
    first = known(owner, "Liderazgo", "One")
    for _ in range(2):
        answer = say(first, "Two", base=first.current_id)

    assert answer.revisions.count() == 2


def test_an_overlong_answer_is_refused_with_its_length(owner):
    with pytest.raises(Refusal, match=f"this one has {MAX_ANSWER_LENGTH + 1}"):
        known(owner, "Excel", "x" * (MAX_ANSWER_LENGTH + 1))


def test_characters_that_postgres_cannot_store_are_dropped(owner):
    assert known(owner, "Excel", "a\0b\ud800").latest.text == "ab"


def test_the_database_allows_one_current_answer_per_skill(owner):
    answer = known(owner, "Excel")
    with pytest.raises(IntegrityError):
        Answer.objects.create(owner=owner, skill=answer.skill, wording="Excel")


def test_simultaneous_saves_count_once(committed_db):
    owner = User.objects.create_user("racer@example.com")

    def save(_):
        try:
            return known(owner, "afinación de clavicordios", "Same words").pk
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        (answer_id,) = set(pool.map(save, range(4)))
    assert Answer.objects.get(pk=answer_id).revisions.count() == 1
