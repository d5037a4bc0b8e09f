import html
import json

import pytest

from .samples import PROSE, read, refusal, summary

JOB = {"title": "Cook", "company": {"name": "Orbe", "description": "A hotel"}, "description": "Wok"}
FLAT = {"title": "Cook", "company": "Orbe", "description": "Wok"}
SHAPES = {
    "list": json.dumps([JOB, JOB]),
    "lines": f"{json.dumps(JOB)}\r\n\r\n{json.dumps(JOB)}\r\n",
    "one after another": json.dumps(JOB, indent=2) * 2,
    "envelope": json.dumps({"name": "Search", "data": {"count": 2, "results": [JOB, JOB]}}),
    "fenced": f"```json\n{json.dumps([JOB, JOB], indent=2)}\n```",
    "trailing comma": f"[{json.dumps(JOB)}, {json.dumps(JOB)},]",
    "by id": json.dumps({"a1": JOB, "a2": JOB}),
    "by column": json.dumps({key: {"0": value, "1": value} for key, value in FLAT.items()}),
    "split": json.dumps({"columns": list(FLAT), "data": [list(FLAT.values())] * 2}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_postings_are_found_in_any_usual_shape(shape: str) -> None:
    assert summary(SHAPES[shape]) == [("Cook", "Orbe", "Wok")] * 2


def test_each_line_stands_alone() -> None:
    lines = ['{"description": "cut', '{"description": "a\u2028b", "cv": "SQL"}', "{}", "7"]

    cut, whole, empty, number = read("\n".join(lines), "jobs.jsonl")

    assert (cut.source, cut.problem) == ("jobs.jsonl, line 1", "This line is not valid JSON.")
    assert (whole.text, whole.fields) == ("a\u2028b", {"cv": "SQL"})
    assert (empty.text, empty.problem) == ("", "")
    assert number.problem == "This item is not a posting."


def test_a_cv_is_never_taken_for_a_missing_description() -> None:
    assert summary(json.dumps({"title": "Cook", "cv": PROSE})) == [("Cook", "", "")]


def test_broken_json_is_refused_with_its_place() -> None:
    assert "line 2, column 11" in refusal('[{"description": "Wok"},\n{"title": }]')


@pytest.mark.parametrize("times", [1, 2])
def test_greenhouse_content_is_unescaped(times: int) -> None:
    content = "<h2>Needs</h2><ul><li><p>R&amp;D</p></li><li>List&lt;T&gt;</li></ul>"
    for _ in range(times):
        content = html.escape(content)
    job = {
        "title": "Chemist",
        "content": content,
        "absolute_url": "https://boards.greenhouse.io/orbe/jobs/1",
    }

    assert summary(json.dumps({"jobs": [job]})) == [("Chemist", "Orbe", "Needs\n- R&D\n- List<T>")]


def test_lever_lists_join_the_text() -> None:
    job = {
        "text": "Cook",
        "descriptionPlain": "A busy hotel.",
        "lists": [{"text": "Requirements", "content": "<li>Wok</li><li>Grill</li>"}],
        "hostedUrl": "https://jobs.lever.co/orbe/1",
    }

    assert summary(json.dumps([job])) == [
        ("Cook", "Orbe", "A busy hotel.\n\nRequirements\n- Wok\n- Grill")
    ]


@pytest.mark.parametrize("key", ["jobs", "jobPostings"])
def test_ashby_lists_its_jobs_under_either_key(key: str) -> None:
    job = {"title": " Cook", "descriptionHtml": "<p>Wok</p>", "descriptionPlain": "Wok"}

    assert summary(json.dumps({"apiVersion": "1", key: [job]})) == [("Cook", "", "Wok")]
