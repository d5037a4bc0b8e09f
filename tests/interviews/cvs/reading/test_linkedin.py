import pytest

from interviews.cvs.reading import read_file

from .documents import make_zip
from .resumes import assert_valid

EXPORT = {
    "Profile.csv": "First Name,Last Name,Birth Date,Headline,Industry,Geo Location,Websites\n"
    'Iván,Soto,"May 2, 1990",Mozo,Logística,Lugo,"[PORTFOLIO:https://ivan.dev,OTHER:ivan.es]"',
    "Email Addresses.csv": "Email Address,Primary\nold@example.com,No\nivan@example.com,Yes",
    "PhoneNumbers.csv": "Extension,Number,Type\n,612345678,Mobile",
    "Positions.csv": "Company Name,Title,Description,Location,Started On,Finished On\n"
    "Logisur,Mozo de almacén,Turno de noche.  • Picking • Inventario,Lugo,Mar 2020,",
    "Education.csv": "School Name,Start Date,End Date,Notes,Degree Name\nIES Sur,2008,2010,,FP",
    "Certifications.csv": "Name,Url,Authority,Started On,License Number\nCarretilla,,Femxa,2019,A7",
    "Skills.csv": "Name\nSAP",
    "Languages.csv": "Name,Proficiency\nInglés,",
    "Connections.csv": "First Name,Last Name\nEva,Sol",
}
RESUME = {
    "basics": {
        "name": "Iván Soto",
        "label": "Mozo",
        "email": "ivan@example.com",
        "phone": "612345678",
        "location": {"address": "Lugo"},
        "profiles": [{"url": "https://ivan.dev"}, {"url": "https://ivan.es"}],
    },
    "work": [
        {"position": "Mozo de almacén", "name": "Logisur", "location": "Lugo"}
        | {"startDate": "2020-03", "summary": "Turno de noche."}
        | {"highlights": ["Picking", "Inventario"]}
    ],
    "education": [
        {"studyType": "FP", "institution": "IES Sur", "startDate": "2008", "endDate": "2010"}
    ],
    "skills": [{"name": "SAP"}],
    "languages": [{"language": "Inglés"}],
    "certificates": [{"name": "Carretilla", "issuer": "Femxa", "date": "2019"}],
    "meta": {
        "unplaced": ["Industry: Logística", "old@example.com", "Carretilla | License Number: A7"]
    },
}


def read(tables, folder="", encoding="utf-8"):
    members = {folder + name: text.encode(encoding) for name, text in tables.items()}
    return read_file(make_zip(members), "export.zip").resume


@pytest.mark.parametrize(("folder", "encoding"), [("", "utf-8"), ("Basic_Export/", "utf-16")])
def test_an_export_with_an_empty_link_and_no_projects_imports_whole(folder, encoding):
    assert read(EXPORT, folder, encoding) == RESUME
    assert_valid(RESUME)


def test_a_table_saved_again_by_a_spreadsheet_reads_the_same():
    positions = "Notes:\n\n" + EXPORT["Positions.csv"].replace(",", ";")

    assert read({"positions.CSV": positions})["work"] == RESUME["work"]


def test_a_table_with_unknown_headers_is_kept_as_text():
    assert read({"Skills.csv": "Aptitud\nSAP"}) == {"meta": {"unplaced": ["Aptitud", "SAP"]}}
