import io
import json

import pytest
from django.core.management import CommandError, call_command

from interviews.postings.models import Posting
from skillmemory.taxonomy.models import Skill


@pytest.fixture
def run(db, tmp_path):
    def run(command, rows, *arguments):
        path, output = tmp_path / "postings.jsonl", io.StringIO()
        path.write_text("\n".join(map(json.dumps, rows)))
        call_command(command, path, *arguments, stdout=output)
        return list(map(json.loads, output.getvalue().splitlines()))

    return run


def statuses(result):
    return {row["text"]: row["status"] for row in result["requirements"]}


def test_every_row_is_printed_in_order_and_nothing_is_stored(run):
    wanted = {"title": "Lutier", "description": "Requisitos: nóminas y afinación de clavicordios."}
    first, empty, repeated = run("extract_skills", [wanted, {"description": ""}, wanted])

    assert (first, empty["skills"]) == (repeated, [])
    assert (first["title"], first["language"]) == ("Lutier", "es")
    assert [skill["skill"] for skill in first["skills"]] == ["Payroll", "afinación de clavicordios"]
    assert not Posting.objects.exists()
    assert not Skill.objects.exclude(owner=None).exists()


def test_symbols_keep_languages_apart(run):
    (result,) = run(
        "find_gaps", [{"description": "C++, C# y .NET", "cv": "C, redes, ana@correo.net"}]
    )
    assert statuses(result) == {"C++": "gap", "C#": "gap", ".NET": "gap"}


def test_a_trade_outside_the_taxonomy_is_never_full_coverage(run):
    description = "Se requiere experiencia en encordado de laúdes y barnizado a muñequilla."
    (result,) = run("find_gaps", [{"description": description, "cv": "Camarera."}])
    assert statuses(result) == {"encordado de laúdes": "gap", "barnizado a muñequilla": "gap"}


def test_perks_are_no_requirements(run):
    description = "Requisitos: Power BI. Se valorará: SAP. Ofrecemos: clases de inglés"
    (result,) = run("extract_skills", [{"description": description}])
    assert {s["text"]: s["importance"] for s in result["skills"]} == {
        "Power BI": "required",
        "SAP": "preferred",
    }


def test_one_cv_file_serves_every_row_and_meets_a_group(run, tmp_path):
    (tmp_path / "cv.txt").write_text("Ana Ruiz\nWrote billing services in Python.")
    rows = [{"description": "Requirements: Python or Java; Docker."}]
    (result,) = run("find_gaps", rows, "--cv", tmp_path / "cv.txt")

    assert statuses(result) == {"Python": "covered", "Java": "alternative_met", "Docker": "gap"}
    assert result["requirements"][0]["evidence"] == "Wrote billing services in Python."


def test_a_missing_cv_is_named(run):
    with pytest.raises(CommandError, match="--cv FILE"):
        run("find_gaps", [{"description": "Requirements: SQL."}])
