import codecs
import csv
import io

import pytest

from skillmemory.taxonomy.catalogue import current_version
from skillmemory.taxonomy.curation.entries import entry_of
from skillmemory.taxonomy.curation.merging import merge
from skillmemory.taxonomy.importers.sheet import export_sheet
from skillmemory.taxonomy.models import Change
from tests.curating import add_skill, edit, imported, skill, slug_of
from tests.scenes import known

pytestmark = pytest.mark.django_db

SHEET = """slug,kind,name_en,name_es,labels_en,broader
zorvex,tool,Zorvex,Zórvex,ZVX Suite | Zorvex Studio,
quillon,tool,Quillon,Quillón,,zorvex
"""


def test_importing_an_export_changes_nothing_and_holds_nobodys_wording(owner):
    merge(add_skill("Zorvex"), add_skill("Quillon"), None)
    known(owner, "Plimsor")
    version, sheet = current_version(), export_sheet()

    job = imported({"taxonomy.csv": sheet})

    assert (job.status, list(job.counts), current_version()) == ("done", ["read"], version)
    assert "Plimsor" not in sheet


def test_formulas_are_defused_and_awkward_labels_come_back():
    add_skill("=Zorvex()", "@quillon", "a|b\\c", es=["'+Plimsor", '-Brantel, "x"'], slug="zorvex")
    before, sheet = entry_of(skill("zorvex")), export_sheet()
    edit("zorvex", en=["Zorvex"], es=["Zorvex"])

    imported({"taxonomy.csv": sheet})

    assert entry_of(skill("zorvex")) == before
    cells = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize(
    "saved",
    [
        SHEET.replace(",", ";").encode("cp1252"),
        codecs.BOM_UTF16_LE + SHEET.replace(",", "\t").encode("utf-16-le"),
        "sep=,\r\nMy skills\r\n\r\n" + SHEET.replace("\n", "\r\n") + ",,,,,\r\n",
        SHEET.replace("name_en", " Name EN ").replace("\n", ",,\r"),
    ],
    ids=["semicolons", "utf-16", "title-rows", "loose-header"],
)
def test_a_sheet_is_read_however_it_was_saved(saved):
    imported({"skills.csv": saved})

    assert entry_of(skill("zorvex")).en == ["Zorvex", "ZVX Suite", "Zorvex Studio"]
    assert (skill("quillon").name_es, entry_of(skill("quillon")).broader) == ("Quillón", ["zorvex"])


def test_a_column_of_notes_is_ignored_but_a_misspelt_one_is_refused():
    assert imported({"a.csv": "slug,name_en,remarks\nzorvex,Zorvex,ask Ana\n"}).status == "done"
    assert "mean labels_en?" in imported({"a.csv": "slug,name_en,label_en\nzorvex,Z,Y\n"}).details


def test_a_dry_run_reports_and_stores_nothing():
    job = imported({"skills.csv": SHEET}, is_dry_run=True)

    assert job.counts == {"read": 2, "created": 2}
    assert "+ label (en): ZVX Suite" in job.details
    assert (slug_of("Zorvex"), Change.objects.exclude(action="upgraded").count()) == (None, 0)


def test_a_missing_column_is_left_alone_and_a_former_name_stays_a_label():
    imported({"skills.csv": SHEET})

    imported({"names.csv": "slug,name_en,merged_into\nquillon,Plimsor,zorvex\n"})

    after = entry_of(skill("quillon"))
    assert (after.en, after.broader) == (["Plimsor", "Quillon"], ["zorvex"])
    assert slug_of("Plimsor") == "zorvex"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("plimsor,tool,Plimsor,,ZVX Suite,", "already names “zorvex”"),
        ("plimsor,tool,Plimsor,,,nowhere", "No skill has the slug"),
        ("plimsor,tool,,,,", "Give the skill a name"),
        ("plimsor,tool,Plimsor", "It has 3 cells"),
        ('plimsor,tool,"Plimsor,,,', "quotation mark"),
        ("plimsor,tool,<b>Plimsor</b>,,,", "markup"),
        ("zorvex,tool,Plimsor,,,", "also in row 2"),
        ("Plim sor,tool,Plimsor,,,", "lower-case words"),
    ],
)
def test_a_bad_file_names_its_row_and_changes_nothing(row, message):
    job = imported({"skills.csv": f"{SHEET}{row}\n"})

    assert job.details.startswith("skills.csv, row 4: ")
    assert message in job.details
    assert (job.status, slug_of("Zorvex"), job.uploads.count()) == ("failed", None, 0)
