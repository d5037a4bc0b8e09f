"""The documented snippets, run by the real packages in an environment of their own."""

import json
import os
import re
import socket
import subprocess
from pathlib import Path

import pytest
from django.core.files.base import ContentFile

from exchange.importing.staging import confirm, stage
from exchange.interop.writing import System, export_for
from skillmemory.recall import current_answers

HERE = Path(__file__).parent
MANUAL = HERE.parents[3] / "docs" / "your-data.md"
OFFLINE = {
    "MEM0_TELEMETRY": "False",
    "TELEMETRY_DISABLED": "1",
    "GRAPHITI_TELEMETRY_ENABLED": "false",
    "COGNEE_SKIP_CONNECTION_TEST": "true",
    "HF_HUB_OFFLINE": "1",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "OPENAI_API_KEY": "unused",
    "LLM_API_KEY": "unused",
}


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def through(remembering, tmp_path, closed_port):
    servers = ("OPENAI_BASE_URL", "LLM_ENDPOINT", "EMBEDDING_ENDPOINT")
    folders = ("HOME", "DATA_ROOT_DIRECTORY", "SYSTEM_ROOT_DIRECTORY", "CACHE_ROOT_DIRECTORY")
    environment = {
        "PATH": os.environ["PATH"],
        **OFFLINE,
        **dict.fromkeys(servers, f"http://127.0.0.1:{closed_port}/v1"),
        **{name: str(tmp_path / name.lower()) for name in folders},
    }

    def run(system):
        snippets = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)
        (snippet,) = (code for code in snippets if f"load_into_{system}" in code)
        (tmp_path / "snippet.py").write_text(snippet)
        (tmp_path / "export").write_bytes(export_for(remembering, system).data)
        python = os.environ["GRAPHITI_PYTHON" if system == System.GRAPHITI else "INTEROP_PYTHON"]
        command = [python, HERE / f"in_{system}.py"]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stderr[-3000:]
        return json.loads((tmp_path / "result.json").read_bytes())

    return run


def memory_of(person):
    return {
        (a.skill_id, a.latest.text, a.latest.stance, a.created_at, a.updated_at, a.usage_count)
        for a in current_answers(person).filter(is_sample=False)
    }


def test_answers_come_back_from_mem0_as_they_went(through, remembering, outsider):
    returned = json.dumps(through(System.MEM0)).encode()
    confirm(stage(outsider, ContentFile(returned, "mem0.json")))
    assert len(memory_of(outsider)) == 3
    assert memory_of(outsider) == memory_of(remembering)


def test_cognee_holds_the_graph(through):
    facts = {tuple(part.lower() for part in fact[:3]): fact[3] for fact in through(System.COGNEE)}
    assert facts.keys() >= {
        ("me", "has_skill", "python"),
        ("me", "is_learning", "kubernetes"),
        ("me", "lacks_skill", "docker"),
        ("my story about python", "happened_in", "analyst · orbe"),
        ("analyst · orbe", "at_employer", "orbe"),
    }
    denial = json.dumps(facts["me", "lacks_skill", "docker"])
    assert "I do not have this skill: Docker." in denial
    assert "2024-01-02" in denial


def test_graphiti_reads_back_what_it_saved_once(through, remembering):
    found = through(System.GRAPHITI)
    sent = json.loads(export_for(remembering, System.GRAPHITI).data)
    for kind, rows in found.items():
        assert sorted(row["uuid"] for row in rows) == sorted(row["uuid"] for row in sent[kind])
    (denial,) = (edge for edge in found["entity_edges"] if edge["name"] == "LACKS_SKILL")
    assert denial["fact"] == "I do not have this skill: Docker."
    assert denial["valid_at"].startswith("2024-01-02T03:00")
    assert denial["attributes"]["stance"] == "no"
