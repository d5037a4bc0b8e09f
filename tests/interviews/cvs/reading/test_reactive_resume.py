import json

import pytest

from interviews.cvs.reading import read_text

DUTIES = "<p>Night shift</p><ul><li><p>Picking &amp; <b>packing</b></p></li></ul>"
JOB = {"id": "x1", "company": "Orbe", "position": "Packer"}
VERSION_4 = {
    "basics": {"name": "Ana Ruiz", "headline": "Packer", "url": {"href": "https://ana.dev"}}
    | {"customFields": [{"id": "x2", "icon": "car", "name": "Own car", "value": ""}]},
    "sections": {
        "summary": {"name": "Summary", "visible": True, "content": "<p>Careful.</p>"},
        "experience": {
            "items": [
                JOB | {"date": "March 2020 to Present", "summary": DUTIES},
                JOB | {"company": "Secret", "visible": False},
            ]
        },
        "education": {"items": [{"institution": "IES Sur", "studyType": "FP", "score": "8"}]},
        "skills": {"items": [{"name": "SAP", "description": "Basic", "level": 2}]},
        "languages": {"items": [{"name": "French", "description": "B2", "level": 3}]},
        "certifications": {"items": [{"name": "Forklift", "date": "2019"}]},
        "awards": {"visible": False, "items": [{"title": "Secret"}]},
        "custom": {"x3": {"name": "Clubs", "items": [{"name": "Rowing", "date": "2018"}]}},
    },
    "metadata": {"template": "ditto", "notes": "Secret"},
}
VERSION_5 = {
    "basics": {"name": "Ana Ruiz", "headline": "Packer", "website": {"url": "https://ana.dev"}}
    | {"customFields": [{"id": "x2", "icon": "car", "text": "Own car", "link": ""}]},
    "summary": {"title": "Summary", "hidden": False, "content": "<p>Careful.</p>"},
    "sections": {
        "experience": {
            "items": [
                JOB | {"period": "03/2020 - Present", "description": DUTIES},
                JOB | {"company": "Secret", "hidden": True},
            ]
        },
        "education": {"items": [{"school": "IES Sur", "degree": "FP", "grade": "8"}]},
        "skills": {"items": [{"name": "SAP", "proficiency": "Basic", "level": 2}]},
        "languages": {"items": [{"language": "French", "fluency": "B2", "level": 3}]},
        "awards": {"hidden": True, "items": [{"title": "Secret"}]},
    },
    "customSections": [
        {"type": "certifications", "items": [{"title": "Forklift", "date": "2019"}]},
        {"title": "Clubs", "items": [{"name": "Rowing", "period": "2018"}]},
        {"type": "cover-letter", "items": [{"content": "<p>Secret</p>", "hidden": True}]},
    ],
}


@pytest.mark.parametrize("source", [VERSION_4, VERSION_5, {"data": VERSION_4}])
def test_either_version_gives_what_it_shows_and_nothing_that_it_hides(source):
    assert read_text(json.dumps(source)).resume == {
        "basics": {"name": "Ana Ruiz", "label": "Packer", "url": "https://ana.dev"}
        | {"summary": "Careful."},
        "work": [
            {"position": "Packer", "name": "Orbe", "startDate": "2020-03"}
            | {"summary": "Night shift", "highlights": ["Picking & packing"]}
        ],
        "education": [{"studyType": "FP", "institution": "IES Sur", "score": "8"}],
        "skills": [{"name": "SAP", "level": "Basic"}],
        "languages": [{"language": "French", "fluency": "B2"}],
        "certificates": [{"name": "Forklift", "date": "2019"}],
        "meta": {"unplaced": ["Clubs", "Rowing | 2018", "Own car"]},
    }


def test_several_roles_at_one_employer_are_an_entry_each():
    roles = [{"position": "Lead", "period": "2022 - now"}, {"position": "Packer", "period": "2020"}]
    source = {"basics": {}, "sections": {"experience": {"items": [JOB | {"roles": roles}]}}}

    assert read_text(json.dumps(source)).resume["work"] == [
        {"position": "Lead", "name": "Orbe", "startDate": "2022"},
        {"position": "Packer", "name": "Orbe", "startDate": "2020", "endDate": "2020"},
    ]
