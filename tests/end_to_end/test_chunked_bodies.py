"""Some clients, such as the official MCP one for C#, declare no length for a body."""

import json

import httpx2
import pytest

from accounts.models import User
from accounts.tokens import issue_token

STORY = "Dirigí a cinco personas en el almacén de Getafe."
CV = {"basics": {"name": "Ana Ruiz"}, "work": [{"name": "Acme", "position": "Contable"}]}


@pytest.fixture
def send(site, committed_db):
    token = issue_token(User.objects.create_user("chunks@example.com"), "Script")

    def in_chunks(method, path, **content):
        whole = httpx2.Request(method, site, **content)
        body = whole.read()
        headers = {"Authorization": f"Bearer {token}", "Accept": "application/json"}
        headers["Content-Type"] = whole.headers["Content-Type"]
        size = len(body) // 7
        chunks = (body[start : start + size] for start in range(0, len(body), size))
        reply = httpx2.request(method, site + path, headers=headers, content=chunks, timeout=90)
        assert "Content-Length" not in reply.request.headers
        assert reply.is_success, reply.text
        return reply.json()

    return in_chunks


def test_the_api_reads_json_in_chunks(send):
    answer = {"skill": "Liderazgo", "stance": "yes", "text": STORY}
    assert send("PUT", "/api/v1/memory/answers", json=answer)["text"] == STORY


@pytest.mark.parametrize("megabytes", [0, 4])
def test_the_api_reads_a_file_in_chunks(send, megabytes):
    files = [("other", ("x", bytes(megabytes * 2**20))), ("file", ("cv.json", json.dumps(CV)))]
    assert send("POST", "/api/v1/cvs", files=files)["resume"]["basics"]["name"] == "Ana Ruiz"


def test_mcp_reads_a_call_in_chunks(send):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    assert send("POST", "/mcp", json=call)["result"]["tools"]
