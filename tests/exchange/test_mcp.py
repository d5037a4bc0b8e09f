import pytest
from django.test import Client

from accounts.tokens import issue_token
from exchange.mcp.server import TOOLS
from interviews.cvs.library import add_pasted_cv
from skillmemory.packing import count_tokens
from skillmemory.taxonomy.models import Label, Skill
from skillmemory.work.models import Work
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, press, seems_shown

POSTING = "Requirements:\n- Excel\n- Docker\n- SQL\n- Experience with zither tuning"
ARGUMENTS = {"query": "Docker", "skill": "Zither tuning", "task": "Plan", "text": POSTING}


def post(secret, method="tools/list", params=None, *, client=None, path="/mcp", **headers):
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
    headers |= {"Authorization": f"Bearer {secret}", "Accept": "application/json"}
    client = client or Client(enforce_csrf_checks=True)
    return client.post(path, body, "application/json", headers=headers)


def result(secret, tool, **arguments):
    return post(secret, "tools/call", {"name": tool, "arguments": arguments}).json()["result"]


def call(secret, tool, **arguments):
    reply = result(secret, tool, **arguments)
    assert not reply["isError"], reply
    return reply["structuredContent"]


def refusal(secret, tool, **arguments):
    reply = result(secret, tool, **arguments)
    assert reply["isError"], reply
    return reply["content"][0]["text"]


def call_every_tool(secret, **changed):
    given = ARGUMENTS | changed
    return {
        tool.name: result(
            secret, tool.name, **{key: given[key] for key in tool.parameters.get("required", ())}
        )
        for tool in TOOLS
    }


@pytest.fixture
def secret(owner):
    return issue_token(owner, "Laptop")


@pytest.mark.parametrize("path", ["/mcp", "/mcp/"])
def test_only_a_live_token_gets_in(owner, secret, signed_in, path):
    assert post(secret, path=path).status_code == 200
    assert post("", path=path, client=signed_in).status_code == 401
    owner.tokens.all().delete()
    assert post(secret, path=path).headers["WWW-Authenticate"] == "Bearer"


def test_the_sites_own_name_is_served_and_other_hosts_and_pages_are_not(secret, settings):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "https://cv.example", ["cv.example"]

    assert post(secret, Host="cv.example", Origin="https://cv.example").status_code == 200
    assert post(secret, Host="cv.example", Origin="https://other.example").status_code == 403
    assert post(secret, Host="other.example").status_code == 400


def test_nothing_holds_a_stream_open(secret):
    version = "2026-07-28"
    meta = {
        "io.modelcontextprotocol/protocolVersion": version,
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    params = {"_meta": meta, "notifications": {"toolsListChanged": True}}
    body = {"jsonrpc": "2.0", "id": 1, "method": "subscriptions/listen", "params": params}
    client = Client(headers={"Authorization": f"Bearer {secret}", "Accept": "*/*"})
    headers = {"MCP-Protocol-Version": version, "Mcp-Method": body["method"]}

    assert client.get("/mcp").status_code == 405
    assert client.post("/mcp", body, "application/json", headers=headers).status_code == 404
    assert client.post("/mcp", b"\xff{", "application/json").status_code == 400


def test_the_rate_limits_are_the_apis(secret, settings):
    settings.API_RATE_LIMIT, settings.API_COSTLY_RATE_LIMIT = 2, 1

    call(secret, "analyse_posting", text=POSTING)
    assert "Too many requests" in refusal(secret, "analyse_posting", text=POSTING)
    assert int(post(secret).headers["Retry-After"]) > 0


def test_a_read_token_stores_nothing(owner):
    replies = call_every_tool(issue_token(owner, "Reader", ["read"]))

    refused = {name for name, reply in replies.items() if reply["isError"]}
    assert refused == {"propose_answer", "save_notes", "finish_task"}
    assert replies["analyse_posting"]["structuredContent"]["job"]["id"] is None
    assert not any(rows.exists() for rows in (owner.postings, owner.proposals, owner.working_notes))
    assert not any(model.objects.filter(owner=owner).exists() for model in (Skill, Label, Work))


def test_even_a_confirm_token_only_proposes(owner, secret):
    call_every_tool(secret)

    assert [p.status for p in owner.proposals.all()] == ["pending", "pending"]
    assert (owner.answers.count(), owner.episodes.count()) == (0, 0)


@pytest.mark.parametrize("junk", ["", "\x00", "x" * 70_000, 7], ids=["empty", "nul", "long", "int"])
def test_junk_is_refused_with_a_reason(secret, junk):
    replies = call_every_tool(secret, **dict.fromkeys(ARGUMENTS, junk))

    for name in replies.keys() - {"resume", "list_open_gaps"}:
        assert replies[name]["content"][0]["text"].startswith(f"Error executing tool {name}: ")


def test_a_posting_is_read_with_no_worker_and_compared_with_cv_and_memory(owner, secret):
    add_pasted_cv(owner, CV_TEXT)
    known(owner, "Docker", "I packaged it."), known(owner, "SQL", stance="no")

    analysis, again = (call(secret, "analyse_posting", text=POSTING) for _ in "12")

    rows = analysis["requirements"]
    assert [row["status"] for row in rows] == ["covered", "remembered", "declined", "gap"]
    assert "stock report" in rows[0]["evidence"]
    assert rows[1]["evidence"] == "I packaged it."
    assert analysis["job"]["id"] == again["job"]["id"] == owner.postings.get().pk


@pytest.mark.parametrize("text", ["http://127.0.0.1/job", "Hello there."])
def test_a_link_or_a_text_with_no_requirement_leaves_no_job(owner, secret, text):
    assert "posting." in refusal(secret, "analyse_posting", text=text).partition(": ")[2]
    assert not owner.postings.exists()


def test_gaps_that_help_most_come_first(owner, secret):
    first = job(owner, "Docker", preferred=["SQL"])
    job(owner, "SQL"), job(owner, "Python", is_sample=True)

    def skills(**arguments):
        return [gap["skill"] for gap in call(secret, "list_open_gaps", **arguments)["gaps"]]

    assert skills() == ["SQL", "Docker"]
    assert skills(job_ids=[first.pk], limit=1) == ["Docker"]
    assert "no job" in refusal(secret, "list_open_gaps", job_ids=[10**30])


def test_gaps_come_as_in_an_interview(owner, secret):
    add_pasted_cv(owner, CV_TEXT)
    job(owner, "Negotiation", "Python", "Django", "French")
    seems_shown(owner, line := "Gave customer service at the counter.", "Negotiation")

    gaps = call(secret, "list_open_gaps")["gaps"]

    assert [(gap["skill"], gap["also_answers"], gap["likely"]) for gap in gaps] == [
        ("French", [], None),
        ("Django", ["Python"], None),
        ("Negotiation", [], line),
    ]


def test_recall_keeps_to_its_budget_and_tells_a_no_and_a_draft_from_a_fact(
    owner, secret, signed_in
):
    known(owner, "SQL", "I only read about it.", stance="no")
    card = card_for(interview_for(owner, "Docker"), "Docker")
    press(signed_in, card, "draft", text="Half a thought")

    assert call(secret, "recall", query="SQL")["results"][0]["stance"] == "no"
    assert call(secret, "recall", query="SQL", token_budget=3) == {"results": [], "left_out": 1}
    assert call(secret, "recall", query="Docker")["results"][0]["confirmed"] is False


def test_resume_keeps_the_newest_notes_that_fit(secret):
    texts = [f"Step {number} is done, and the next one is clear." for number in range(6)]
    for text in texts:
        call(secret, "save_notes", task="Plan", text=text)

    (task,) = call(secret, "resume", token_budget=50)["tasks"]

    assert task["notes"] == texts[task["notes_left_out"] :]
    assert 0 < sum(map(count_tokens, task["notes"])) <= 50
    assert call(secret, "resume", token_budget=0)["tasks_left_out"] == 1


def test_a_misnamed_argument_is_refused_rather_than_dropped(owner, secret):
    assert "story" in refusal(secret, "propose_answer", skill="SQL", story="Reports")
    assert not owner.proposals.exists()
