import io
import zipfile

import pytest
from django.core.management import CommandError, call_command

from skillmemory.recall import answers_named
from skillmemory.taxonomy.catalogue import current_version
from skillmemory.taxonomy.curation.editing import add_labels, adopt, reject_imported_labels
from skillmemory.taxonomy.matching import compare
from skillmemory.taxonomy.models import Link, Reference, Skill
from tests.curating import add_skill, imported, skill, slug_of
from tests.scenes import known, run_work

HEADER = "conceptType,conceptUri,skillType,preferredLabel,altLabels\n"
ENGLISH = f"""{HEADER}K,http://x.example/1,skill,tune zithers,"fettle harps\nplimsor care"
K,http://x.example/2,knowledge,Zorvex,
K,http://x.example/3,knowledge,quillon lore,
"""
SPANISH = f"""{HEADER}K,http://x.example/1,skill,templar brantelas,
K,http://x.example/2,knowledge,tablero gremal,
"""
BROADER = "conceptUri,broaderUri\nhttp://x.example/1,http://x.example/3\n"
ESCO = {"skills_en.csv": ENGLISH, "skills_es.csv": SPANISH}


@pytest.fixture(autouse=True)
def zorvex(db):
    return add_skill("Zorvex")


def zipped(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, text in files.items():
            archive.writestr(f"ESCO/{name}", text)
    return output.getvalue()


def is_same(first, second):
    return compare(first, second).verdict == "same"


def test_an_archive_joins_languages_by_uri_and_keeps_the_hierarchy():
    files = {**ESCO, "broaderRelationsSkillPillar.csv": BROADER, "occupations_en.csv": "x"}

    job = imported({"esco.zip": zipped(files)})

    assert (job.counts["created"], job.counts["attached"]) == (2, 1)
    assert is_same("tune zithers", "templar brantelas")
    assert Link.objects.get(source=skill("esco-tune-zithers")).target.name == "Quillon lore"


@pytest.mark.parametrize("order", [list(ESCO), list(reversed(ESCO))])
def test_languages_may_come_in_separate_imports(order):
    for name in order:
        imported({name: ESCO[name]})

    joined = Reference.objects.get(uri="http://x.example/1").skill
    assert (joined.name_en, joined.name_es) == ("Tune zithers", "Templar brantelas")


def test_a_concept_that_we_have_is_attached_to_it(zorvex):
    imported(ESCO)

    assert Reference.objects.get(uri="http://x.example/2").skill == zorvex
    assert is_same("Zorvex", "tablero gremal")


def test_importing_twice_changes_nothing_and_undoes_no_curation(zorvex):
    imported(ESCO)
    reject_imported_labels(zorvex, list(zorvex.labels.filter(provenance="esco")), None)
    version = current_version()

    job = imported(ESCO)

    assert (job.counts, current_version()) == ({"read": 3}, version)
    assert not is_same("Zorvex", "tablero gremal")


def test_an_alternative_label_pre_fills_only_once_approved():
    imported(ESCO)
    assert not is_same("tune zithers", "plimsor care")

    add_labels(skill("esco-tune-zithers"), [("en", "plimsor care")], None)
    assert is_same("tune zithers", "plimsor care")


def test_an_imported_skill_enters_the_lexicon_only_when_taken_up():
    imported(ESCO)
    assert slug_of("tune zithers") is None

    adopt([skill("esco-tune-zithers")], None)
    assert slug_of("tune zithers") == "esco-tune-zithers"


def test_imported_twins_do_not_part_two_wordings_that_matched():
    assert is_same("zither repair", "repairing zithers")
    twins = (
        "K,http://x.example/4,skill,zither repair,\nK,http://x.example/5,skill,repairing zithers,"
    )

    imported({"skills_en.csv": HEADER + twins})

    assert is_same("zither repair", "repairing zithers")


def test_an_own_skill_is_linked_to_its_imported_twin(owner):
    answer = known(owner, "tune zithers", "Weekly.")

    imported(ESCO)
    run_work()

    assert list(answers_named(owner, "templar brantelas")) == [answer]


ONET = {
    "Technology Skills.txt": "O*NET-SOC Code\tExample\tCommodity Title\n",
    "Software Skills.txt": "O*NET-SOC Code\tWorkplace Example\tElement Name\n",
    "software_skills.csv": "O*NET-SOC Code,Workplace Example,Element Name\n",
}


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize("name", ONET)
def test_onet_counts_a_tool_once_and_sees_through_its_vendor(name, is_zipped):
    tools = ["Acme Zorvex software", "Acme Quillon", "Acme Quillon", "Acme Plimsor"]
    separator = "," if name.endswith(".csv") else "\t"
    files = {name: ONET[name] + "\n".join(separator.join(("1", tool, "x")) for tool in tools)}
    release = zipped(files | {"Essential Skills.txt": "O*NET-SOC Code\tElement Name\n1\tWriting"})

    job = imported({"db.zip": release} if is_zipped else files)

    assert job.status == "done", job.details
    assert (job.counts["created"], job.counts["attached"]) == (2, 1)
    assert skill("zorvex").alternatives.get().text == "Acme Zorvex software"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"skills_es.csv": SPANISH + "K,,skill,algo,\n"}, "skills_es.csv, row 4: The column"),
        ({"skills_fr.csv": SPANISH}, "English and Spanish"),
        ({"esco.zip": zipped(ESCO)[:-30]}, "damaged"),
        ({"book.xlsx": zipped({"sheet.xml": ""})}, "Save a spreadsheet as CSV"),
        ({"photo.png": b"\x89PNG\0"}, "not a text file"),
        ({"empty.csv": ""}, "No known header"),
        ({"skills_es.csv": HEADER}, "no rows"),
    ],
)
def test_one_bad_file_leaves_the_taxonomy_as_it_was(files, message):
    job = imported({"skills_en.csv": ENGLISH, **files})

    assert (job.status, message in job.details) == ("failed", True)
    assert not Skill.objects.filter(is_curated=False).exists()


def test_the_command_prints_counts_and_refuses_in_one_line(tmp_path):
    (path := tmp_path / "skills_en.csv").write_text(ENGLISH)
    output = io.StringIO()

    call_command("import_taxonomy", path, stdout=output)

    assert output.getvalue().startswith("Skills in the files: 3\nNew skills: 2\n")
    with pytest.raises(CommandError, match=r"^Cannot read .*: No such file or directory\.$"):
        call_command("import_taxonomy", tmp_path / "missing.csv")


def test_languages_imported_one_by_one_give_what_they_give_together(db):
    add_skill("Plimsor")
    header = "conceptUri,preferredLabel,skillType\n"
    english = {"skills_en.csv": f"{header}http://example.com/1,Plimsor,skill\n"}
    spanish = {"skills_es.csv": f"{header}http://example.com/1,mesa gremal,skill\n"}
    imported(english)

    assert imported(spanish).counts["labels"] == 1
    assert set(imported(english | spanish).counts) == {"read"}
