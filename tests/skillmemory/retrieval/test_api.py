import pytest

from accounts.models import Scope
from skillmemory.packing import SEPARATOR_TOKENS, count_tokens
from skillmemory.procedures.preferences import Preferences, set_preferences
from tests.exchange.test_api import Api
from tests.scenes import known

STORY = "I led five people, and tracked the work in Jira."


def test_a_token_that_only_reads_can_recall_within_a_budget(owner, outsider):
    known(owner, "Jira", "Every day.")
    known(owner, "Leadership", STORY)
    api = Api(owner, scopes=[Scope.READ])

    def texts(**body):
        return [r["text"] for r in api("post", "/memory/recall", query="Jira", **body)["results"]]

    first = api("post", "/memory/recall", query="Jira")["results"][0]
    assert first.keys() >= {"layer", "text", "skill", "source", "reason", "updated_at"}
    assert texts() == ["Every day.", STORY]
    assert texts(token_budget=count_tokens(STORY) + SEPARATOR_TOKENS) == ["Every day."]
    assert texts(token_budget=0) == []
    api("put", "/memory/answers", expect=403, skill="Jira")
    assert Api(outsider)("post", "/memory/recall", query="Jira")["results"] == []


def test_a_memory_that_is_no_answer_has_no_answer_id(owner):
    set_preferences(owner, Preferences(most_bullets=3))

    (found,) = Api(owner)("post", "/memory/recall", query="my CV preferences")["results"]

    assert (found["layer"], found["answer_id"]) == ("procedural", None)


@pytest.mark.parametrize(
    "body", [{"query": " \x00"}, {"query": "x" * 1001}, {"query": "Jira", "token_budget": -1}]
)
def test_a_bad_request_is_refused(owner, body):
    Api(owner)("post", "/memory/recall", expect=422, **body)


def test_a_query_is_only_text(owner):
    known(owner, "Leadership", STORY)

    for query in ("'; DROP TABLE x; --", "a & !b | (c:*", "C++ \x00 \ud800 %s \\", "or", "😀"):
        assert Api(owner)("post", "/memory/recall", query=query)["results"] == []
