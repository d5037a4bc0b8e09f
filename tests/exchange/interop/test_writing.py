import io
import json
import zipfile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from exchange.interop.reading import read_answers
from exchange.interop.writing import System, export_for
from skillmemory.graph.models import Link
from tests.scenes import known


def exported(owner, system):
    return json.loads(export_for(owner, system).data)


def facts_of(owner):
    graph = exported(owner, System.GRAPHITI)
    names = {node["uuid"]: node["name"] for node in graph["entity_nodes"]}
    return {
        (names[edge["source_node_uuid"]], edge["name"], names[edge["target_node_uuid"]]): edge
        for edge in graph["entity_edges"]
    }


def test_each_memory_says_its_stance_and_samples_stay_behind(remembering, outsider):
    known(outsider, "Excel", "Somebody else’s.")
    assert [memory["memory"] for memory in exported(remembering, System.MEM0)["results"]] == [
        "I have this skill: Python. Automaticé el informe de “stock” con Python.",
        "I do not have this skill yet, but I am learning it: Kubernetes. Two evenings a week.",
        "I do not have this skill: Docker.",
    ]


def test_our_mem0_file_reads_back_without_the_added_sentence(remembering):
    _, (_, learning, denial) = read_answers(export_for(remembering, System.MEM0).data)
    assert (learning.text, learning.stance) == ("Two evenings a week.", "learning")
    assert (denial.wording, denial.text, denial.stance) == ("Docker", "", "no")
    assert (denial.created_at.year, denial.updated_at.year, denial.usage_count) == (2023, 2024, 7)


def test_a_memory_that_mem0_rewrote_outranks_its_old_metadata(remembering):
    memory = exported(remembering, System.MEM0)["results"][0] | {"memory": "Has never used it"}
    _, (entry,) = read_answers(json.dumps([memory]).encode())
    assert (entry.wording, entry.text, entry.stance) == ("Python", "Has never used it", "no")


def test_the_graph_joins_stories_to_roles_and_never_to_a_denied_skill(remembering):
    story = remembering.answers.get(wording="Python", is_sample=False).current
    Link.objects.create(revision=story, skill=remembering.answers.get(wording="Docker").skill)
    facts = facts_of(remembering)
    assert [fact for fact in facts if fact[2] == "Docker"] == [("Me", "LACKS_SKILL", "Docker")]
    assert ("My story about Python", "HAPPENED_IN", "Analyst · Orbe") in facts
    assert ("Analyst · Orbe", "AT_EMPLOYER", "Orbe") in facts


def test_ids_outlast_an_edit_and_belong_to_one_account(remembering, outsider):
    before = facts_of(remembering)["Me", "LACKS_SKILL", "Docker"]["uuid"]
    for person in (remembering, outsider):
        known(person, "Docker", "Now I run it daily.")
    assert facts_of(remembering)["Me", "HAS_SKILL", "Docker"]["uuid"] == before
    assert facts_of(outsider)["Me", "HAS_SKILL", "Docker"]["uuid"] != before


def test_the_cogx_folder_counts_its_records_and_resolves_its_facts(remembering):
    folder = zipfile.ZipFile(io.BytesIO(export_for(remembering, System.COGNEE).data))
    entities, facts, memories = (
        [json.loads(line) for line in folder.read(f"{name}.jsonl").splitlines()]
        for name in ("entities", "facts", "memories")
    )
    counts = json.loads(folder.read("manifest.json"))["counts"]
    assert counts == {"entity": len(entities), "fact": len(facts), "memory": 3}
    ends = {fact[end] for fact in facts for end in ("subject_ref", "object_ref")}
    assert ends == {entity["external_id"] for entity in entities}
    assert {fact["provenance"][0] for fact in facts} == {m["external_id"] for m in memories}


def test_more_answers_take_no_more_queries(remembering, django_assert_num_queries):
    with CaptureQueriesContext(connection) as few:
        export_for(remembering, System.GRAPHITI)
    for skill in ("Excel", "SQL", "Java"):
        known(remembering, skill, f"I used {skill} daily.")
    with django_assert_num_queries(len(few)):
        export_for(remembering, System.GRAPHITI)


@pytest.mark.parametrize("system", System)
def test_the_page_downloads_even_an_empty_memory(signed_in, system):
    response = signed_in.get("/settings/data/export-for/", {"system": system})
    assert f'filename="skill-memory-{system}.' in response["Content-Disposition"]


def test_an_unknown_system_is_not_found(signed_in):
    assert signed_in.get("/settings/data/export-for/?system=%00").status_code == 404


def test_a_level_is_said_and_comes_back(owner):
    level = known(owner, "Advanced Excel", stance="no").latest.level
    data = export_for(owner, System.MEM0).data
    assert "(Advanced)." in json.loads(data)["results"][0]["memory"]
    assert read_answers(data)[1][0].level == level
