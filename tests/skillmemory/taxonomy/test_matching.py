import io
import json

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from skillmemory.taxonomy.matching import Verdict, compare
from skillmemory.taxonomy.models import Skill
from skillmemory.taxonomy.pair_files import read_pairs

ROWS = 'remembered\twanted\nnóminas\tpayroll\n"lean" methods\t12" pipe\n'
PAIRS = [("nóminas", "payroll"), ('"lean" methods', '12" pipe')]


@pytest.fixture
def match_skills(db, tmp_path):
    def run(text):
        path, output = tmp_path / "pairs.tsv", io.StringIO()
        path.write_text(text, "utf-8")
        call_command("match_skills", path, stdout=output)
        return [json.loads(line) for line in output.getvalue().splitlines()]

    return run


@pytest.mark.parametrize(
    ("remembered", "wanted", "verdict", "reason"),
    [
        ("nóminas", "payroll", Verdict.SAME, "Both name the skill “Payroll”"),
        ("Photoshp", "Photoshop", Verdict.SAME, "is a misspelling of"),
        ("herrado de mulas", "mule shoeing", Verdict.SAME, "word for word"),
        ("plasterboard fitting", "Pladur", Verdict.SAME, "word for word"),
        ("Django", "Python", Verdict.RELATED, "which involves this skill"),
        ("Kubernetes", "repostería", Verdict.DIFFERENT, "neither linked nor close"),
        ("???", "Python", Verdict.DIFFERENT, "Give the name of a skill"),
    ],
)
def test_every_verdict_has_a_reason(db, remembered, wanted, verdict, reason):
    match = compare(remembered, wanted)
    assert match.verdict == verdict
    assert reason in match.reason


@pytest.mark.parametrize(
    "pair",
    [("Food manufacturing", "elaboración de comidas"), ("carnet C1", "carnet C"), ("C", "C++")],
)
def test_two_curated_skills_are_never_the_same(db, pair):
    assert compare(*pair).verdict != Verdict.SAME


def test_comparing_stores_nothing(db):
    before = User.objects.count(), Skill.objects.count()
    compare("herrado de mulas", "harp stringing")
    assert (User.objects.count(), Skill.objects.count()) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\t\n"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert read_pairs(ROWS.replace("\n", line_end).encode(encoding)) == PAIRS


def test_a_spreadsheets_quotes_are_removed():
    assert read_pairs(b'a\tb\n"12"" pipe"\t"SQL\nServer"') == [('12" pipe', "SQL\nServer")]


def test_a_header_that_names_the_columns_is_found_below_a_title():
    assert read_pairs(b"Pairs\n\nid\tWanted\tRemembered\n1\tSQL\tMySQL") == [("MySQL", "SQL")]


def test_the_command_prints_one_row_per_pair(match_skills):
    rows = match_skills("a\tb\nAWS\tAmazon Web Services\tnote\n\nPy\0thon\t\n")
    assert [row["verdict"] for row in rows] == ["same", "different"]


@pytest.mark.parametrize(
    ("text", "complaint"), [("a\tb\nSQL\tSQL\n\nExcel\n", "Row 4 needs two"), ("", "no pairs")]
)
def test_the_command_refuses_a_bad_file(match_skills, text, complaint):
    with pytest.raises(CommandError, match=complaint):
        match_skills(text)


def test_the_command_refuses_a_missing_file(tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("match_skills", tmp_path / "missing.tsv")
