from itertools import groupby

import pytest

from tests.interviews.postings.extraction.reading import read, wanted


def demands(posting):
    runs = groupby(read(posting).skills, key=lambda skill: skill.group or skill.text)
    return [" | ".join(skill.text for skill in options) for _, options in runs]


@pytest.mark.parametrize(
    ("posting", "expected"),
    [
        ("Se requiere soldadura TIG o MIG, y nóminas.", ["soldadura TIG | MIG", "nóminas"]),
        ("Knowledge of Photoshop and/or Illustrator.", ["Photoshop | Illustrator"]),
        ("Experience with React, Vue or Angular. Git required.", ["React | Vue | Angular", "Git"]),
        ("Requirements: Docker, Python or Java, and SQL.", ["Docker", "Python | Java", "SQL"]),
        ("Se valorará SAP o algún SGA.", ["SAP | SGA"]),
        ("Requirements: MySQL or other relational databases.", ["MySQL | relational databases"]),
        ("Requisitos: Excel, inglés o francés.", ["Excel", "inglés | francés"]),
        ("Experience with a CRM such as Salesforce, HubSpot.", ["CRM | Salesforce | HubSpot"]),
        ("Know databases (e.g. MySQL, Oracle) and Git.", ["databases | MySQL | Oracle", "Git"]),
        ("Manejo de algún ERP (SAP, Navision).", ["ERP | SAP | Navision"]),
        (
            "Manejo de herramientas de visualización (Power BI, Tableau, Qlik, etc.)",
            ["herramientas de visualización | Power BI | Tableau | Qlik"],
        ),
        ("Proficiency in at least one of Python, Java, C#.", ["Python | Java | C#"]),
        ("Dominio de AutoCAD, Revit o similar y Presto.", ["AutoCAD | Revit", "Presto"]),
        ("Necesario Revit o, en su defecto, AutoCAD.", ["Revit | AutoCAD"]),
        ("Either Tableau or Power BI, plus SQL.", ["Tableau | Power BI", "SQL"]),
        ("Grado en Derecho, Economía o ADE.", ["Derecho | Economía | ADE"]),
        ("Must know Python or Java, and AWS or Azure.", ["Python | Java", "AWS | Azure"]),
    ],
)
def test_options_share_a_group(posting, expected):
    assert demands(posting) == expected


@pytest.mark.parametrize(
    "posting",
    [
        "Requirements: HTML/CSS.",
        "Experiencia tanto en fontanería como en carpintería.",
        "Requirements: Microsoft Office, including Word and Excel.",
        "Requisitos: ofimática (Word, Excel).",
    ],
)
def test_a_list_is_not_a_choice(posting):
    assert {skill.group for skill in read(posting).skills} == {None}


def test_an_option_that_is_also_required_alone_cannot_be_met_by_another():
    posting = "Requirements:\n- Python or Java\n- Strong Python"

    assert demands(posting) == ["Java", "Python"]
    assert wanted(posting, "required") == ["Python"]
