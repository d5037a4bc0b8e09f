"""The MCP server, through the SDK's own client."""

import asyncio
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from playwright.sync_api import expect

from accounts.models import User
from accounts.tokens import issue_token
from tests.scenes import known

STORY = "Dirigí a cinco personas en el almacén de Getafe."
POSTING = "Requirements:\n- Team leadership\n- Docker\nNice to have:\n- SQL"


class Assistant:
    """Each call is a new conversation, on a thread away from Playwright's event loop."""

    def __init__(self, site, person, mode="auto"):
        self.url, self.mode, self.statuses = f"{site}/mcp", mode, []
        self.headers = {"Authorization": f"Bearer {issue_token(person, 'Laptop')}"}

    def tools(self):
        return self._converse(lambda client: client.list_tools()).tools

    def result(self, tool, arguments):
        return self._converse(lambda client: client.call_tool(tool, arguments))

    def call(self, tool, **arguments):
        result = self.result(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    def _converse(self, ask):
        async def note(response):
            self.statuses.append(response.status_code)

        async def converse():
            hooks = {"response": [note]}
            async with (
                httpx2.AsyncClient(headers=self.headers, timeout=90, event_hooks=hooks) as http,
                Client(
                    streamable_http_client(self.url, http_client=http), mode=self.mode
                ) as client,
            ):
                return await ask(client)

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, converse()).result()


@pytest.fixture
def ana(committed_db):
    person = User.objects.create_user("ana@example.com")
    known(person, "Liderazgo", STORY)
    return person


def test_an_assistant_carries_a_task_across_conversations_and_the_person_decides(site, newcomer):
    person = newcomer()
    user = User.objects.get(email=person.email)
    known(user, "Liderazgo", STORY)
    today, tomorrow = Assistant(site, user), Assistant(site, user, mode="legacy")

    job = today.call("analyse_posting", text=POSTING, company="Nubla")
    today.call("propose_answer", skill="Docker", text="I packaged our stock service.")
    today.call("save_notes", task="Nubla", text="Ask about the salary on Friday.")
    assert [row["status"] for row in job["requirements"]] == ["remembered", "gap", "gap"]
    assert tomorrow.call("resume")["tasks"][0]["notes"] == ["Ask about the salary on Friday."]
    assert tomorrow.call("finish_task", task="Nubla") == today.call("finish_task", task="Nubla")
    assert [gap["skill"] for gap in today.call("list_open_gaps")["gaps"]] == ["Docker", "SQL"]
    assert today.call("recall", query="Docker")["results"] == []

    person.page.goto("/skills/review/")
    person.page.get_by_label("The proposal").first.fill("I packaged two services.")
    for left in (1, 0):
        person.page.get_by_role("button", name="Accept").first.click()
        expect(person.page.locator("form.proposal")).to_have_count(left)

    resumed = tomorrow.call("resume")
    assert (resumed["tasks"], {p["status"] for p in resumed["proposals"]}) == ([], {"accepted"})
    assert today.call("recall", query="Docker")["results"][0]["text"] == "I packaged two services."
    assert today.call("recall", query="salary")["results"][0]["layer"] == "episodic"
    assert [gap["skill"] for gap in today.call("list_open_gaps")["gaps"]] == ["SQL"]


def test_no_tool_shows_or_changes_anything_for_nobody_or_for_an_outsider(site, ana):
    own = Assistant(site, ana)
    outsider = Assistant(site, User.objects.create_user("bruno@example.com"))
    nobody = Assistant(site, ana)
    nobody.headers = {}
    job = own.call("analyse_posting", text=POSTING, title="Getafe")["job"]
    own.call("save_notes", task="Plan", text="Getafe is a secret.")
    own.call("propose_answer", skill="Getafe logistics")
    before = [own.call("resume"), own.call("list_open_gaps")]
    aimed = {"query": "leadership", "skill": "leadership", "task": "Plan", "text": POSTING}
    aimed["job_ids"] = [job["id"]]

    for tool in own.tools():
        schema = tool.input_schema
        bare = {name: aimed[name] for name in schema.get("required", ())}
        full = {name: aimed[name] for name in schema["properties"] if name in aimed}
        for arguments in [bare] if bare == full else [bare, full]:
            result = outsider.result(tool.name, arguments)
            assert "Getafe" not in result.model_dump_json(), tool.name
            assert result.is_error == ("job_ids" in arguments), result.content
        with pytest.RaisesGroup(MCPError, flatten_subgroups=True):
            nobody.result(tool.name, full)

    assert set(nobody.statuses) == {401}
    assert [own.call("resume"), own.call("list_open_gaps")] == before


def test_the_example_in_the_manual_runs(site, ana):
    page = (Path(__file__).parents[2] / "docs/agents.md").read_text()
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    environment = os.environ | {"SITE_URL": site, "TOKEN": issue_token(ana, "Example")}

    printed = subprocess.check_output([sys.executable, "-c", example], env=environment, text=True)

    assert printed.splitlines() == [STORY, "pending"]
