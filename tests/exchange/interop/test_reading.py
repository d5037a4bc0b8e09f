import io
import json
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts.refusals import Refusal
from exchange.interop.reading import MAX_ROWS, AmbiguousDates, dates, read_answers
from exchange.interop.reading.stances import suggest_stance

TABLE = (
    "skill_memory(skill_name TEXT PRIMARY KEY, answer_text, created_at, updated_at, usage_count)"
)


def entries(data, order=""):
    return read_answers(data.encode() if isinstance(data, str) else data, order)[1]


def pairs(data):
    return [(entry.wording, entry.text) for entry in entries(data)]


def database(tmp_path, script):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(script)
    return (tmp_path / "old.db").read_bytes()


def test_the_predecessor_keeps_its_dates_and_counts(tmp_path):
    row = "('python', 'Wrote ETL jobs', '2023-04-05 06:00:00', '2024-01-02T03:00:00.5', 4)"
    script = f"PRAGMA journal_mode=WAL; CREATE TABLE {TABLE}; INSERT INTO skill_memory VALUES {row}"
    (entry,) = entries(database(tmp_path, script))
    assert (entry.wording, entry.text, entry.usage_count) == ("python", "Wrote ETL jobs", 4)
    assert (entry.created_at, entry.updated_at.year) == (datetime(2023, 4, 5, 6, tzinfo=UTC), 2024)


@pytest.mark.parametrize(
    "script",
    [
        "CREATE VIEW skill_memory AS SELECT 'a' AS skill_name, 'b' AS answer_text",
        "CREATE VIRTUAL TABLE skill_memory USING fts5(skill_name, answer_text)",
        "CREATE TABLE skill_memory(skill_name, answer_text AS (hex(skill_name)))",
        "CREATE TABLE other(a)",
    ],
)
def test_only_a_real_table_of_stored_columns_is_read(tmp_path, script):
    with pytest.raises(Refusal, match="has no “skill_memory” table"):
        entries(database(tmp_path, script))


def test_a_database_is_refused_when_cut_short_or_too_long(tmp_path):
    count = f"WITH RECURSIVE n(i) AS (SELECT 0 UNION SELECT i + 1 FROM n WHERE i < {MAX_ROWS})"
    fill = f"{count} INSERT INTO skill_memory SELECT i, 'x', 0, 0, 0 FROM n"
    data = database(tmp_path, f"CREATE TABLE {TABLE}; {fill}")
    with pytest.raises(Refusal, match="more than 2000 rows"):
        entries(data)
    with pytest.raises(Refusal, match="damaged"):
        entries(data[:5000])


@pytest.mark.parametrize(
    "data",
    [
        'skill,answer\nExcel,"Hice el balance, cada año"',
        "Excel;Hice el balance, cada año",
        "Excel\tHice el balance, cada año\n\n".encode("utf-16"),
        "Mis notas\n\nRESPUESTA;Habilidad\r\nHice el balance, cada año;Excel".encode("cp1252"),
        "Habilidad;Lo que sé\nExcel;Hice el balance, cada año",
        "1;Excel;Hice el balance, cada año;sí;2024-01-02;3",
    ],
)
def test_a_table_is_read_however_it_was_saved(data):
    assert pairs(data) == [("Excel", "Hice el balance, cada año")]


def test_a_workbook_says_what_was_passed_over():
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["A cover"])
    sheet = workbook.create_sheet("Respuestas")
    sheet.append(["Habilidad", "Respuesta", "Estado", "Fecha", "Usos", "Color"])
    sheet.append(["SQL", None, "Aprendiendo", datetime(2024, 2, 1), 3, "azul"])
    workbook.save(file)
    contents, (entry,) = read_answers(file.getvalue())
    assert (entry.stance, entry.created_at.month, entry.usage_count) == ("learning", 2, 3)
    assert contents.notes == ["Columns not read: Color.", "Sheets not read: Sheet."]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("SQL,,,,", "no answer"),
        ("SQL,Daily,perhaps,,", "“perhaps” is not a stance"),
        ("SQL,Daily,,,,at work", "too many cells"),
        ('SQL,"Daily,,,', "never closed"),
        pytest.param(f"SQL,{'x' * 4001},,,", "4000 characters", id="long answer"),
        pytest.param(f"{'x' * 300},Daily,,,", "name can have", id="long name"),
    ],
)
def test_a_bad_row_gives_its_reason_and_spares_the_rest(row, reason):
    bad, good = entries(f"skill,answer,stance,date,uses\n{row}\nExcel,Week\0ly,,,")
    assert reason in bad.problem
    assert (good.text, good.problem) == ("Weekly", "")


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ("last spring,1", "Row 2: “last spring” is not a date"),
        ("2999-01-01,1", "Row 2: The date “2999-01-01” is in the future"),
        (",99999999999", "Row 2: “99999999999” is not a count"),
    ],
)
def test_a_bad_date_or_count_is_noted_and_costs_no_answer(cells, reason):
    table = f"skill,answer,updated,uses,created\nSQL,Daily,{cells},2020-01-02"
    contents, (entry,) = read_answers(table.encode())
    assert (entry.text, entry.problem, entry.usage_count) == ("Daily", "", 1)
    assert entry.updated_at == datetime(2020, 1, 2, tzinfo=UTC)
    assert contents.notes[0].startswith("1 date or count could not be read")
    assert contents.notes[1].startswith(reason)


@pytest.mark.parametrize(
    ("table", "skill", "is_noted"),
    [
        ("Hice el balance, cada año;Excel", "Excel", True),
        ("My notes\n\nEvery day\tSQL\tyes", "SQL", True),
        ("I tuned the zithers of two orchestras,Zorvex", "Zorvex", True),
        ("Project management,Daily", "Project management", False),
        ("Zither tuning rig,Daily", "Zither tuning rig", False),
        ("Zorvex,Excel", "Zorvex", False),
    ],
)
def test_without_a_header_the_skill_is_found_on_either_side(table, skill, is_noted):
    contents, (entry,) = read_answers(table.encode())
    assert (entry.wording, bool(contents.notes)) == (skill, is_noted)


@pytest.mark.parametrize(("written", "count"), [("1,200", 1200), ("1 000", 1000), ("3.000", 1)])
def test_a_count_may_have_thousands_unless_they_could_be_decimals(written, count):
    assert entries(f"skill;answer;uses\nSQL;Daily;{written}")[0].usage_count == count


def test_the_order_of_day_and_month_is_proved_or_chosen_but_never_guessed():
    table = "skill,answer,date\nSQL,Daily,01/02/2024\n"
    with pytest.raises(AmbiguousDates, match="Row 2: “01/02/2024”"):
        entries(table)
    with pytest.raises(AmbiguousDates):
        entries(table + "Excel,Weekly,25/03/2024\nWord,Yearly,03/25/2024")
    assert entries(table, "month-first")[0].created_at.month == 1
    assert entries(table + "Excel,Weekly,25/03/2024")[0].created_at.month == 2


@given(
    st.datetimes(datetime(2002, 1, 1), datetime(2060, 1, 1)),
    st.sampled_from(["%Y/%m/%d %H:%M", "%d.%m.%y %I:%M %p", "%b %d, %Y %H:%M", "%Y-%m-%dT%H:%MZ"]),
)
def test_a_written_date_reads_back(moment, layout):
    expected = moment.replace(second=0, microsecond=0, tzinfo=UTC)
    assert dates.parse(moment.strftime(layout), "day-first") == expected


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("No tengo experiencia con Docker", "no"),
        ("La verdad, nunca lo he usado", "no"),
        ("I haven’t really used it", "no"),
        ("User has no professional experience with Go", "no"),
        ("Me gustaría aprenderlo", "no"),
        ("N/A", "no"),
        ("Lo siento, no lo tengo", "no"),
        ("Sorry, I do not have that", "no"),
        ("Never used it at work, but I'm learning it", "learning"),
        ("Lo estoy aprendiendo", "learning"),
        ("Shipped machine learning models with no downtime", "yes"),
        ("No solo lo uso: lo enseño", "yes"),
    ],
)
def test_a_stance_is_suggested_from_the_words(text, stance):
    assert suggest_stance(text) == stance


@pytest.mark.parametrize("wrap", [list, lambda memories: {"results": memories}])
def test_mem0s_memories_come_as_a_list_or_under_results(wrap):
    memories = [{"memory": "Ran it", "metadata": {"skill": "Docker"}}, {"memory": "Hi"}, 7]
    assert pairs(json.dumps(wrap(memories))) == [("Docker", "Ran it"), ("", "Hi"), ("", "")]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "no answers"),
        (b"skill,answer\n", "no answers"),
        (b"%PDF-1.7", "cannot be imported"),
        (b"PK\3\4 cut short", "damaged"),
        (b'{"basics": {}}', "not from Mem0"),
        (b'[{"memory": \n', "line 2"),
        pytest.param(b"[" * 100_000, "damaged", id="endless nesting"),
        (b"Excel\nSQL\n", "not clear which columns"),
        (b"Excel,reports,and charts\n", "not clear which columns"),
    ],
)
def test_another_kind_of_file_is_refused_with_the_cause(data, reason):
    with pytest.raises(Refusal, match=reason):
        entries(data)


@given(st.lists(st.sampled_from([*',;\t\n"\0{[', "skill", "answer", "date", "1/2/24", "no", "²"])))
def test_any_text_is_read_or_refused(pieces):
    with suppress(Refusal):
        assert all(e.problem or e.stance or e.text for e in entries("".join(pieces)))


@pytest.mark.parametrize(
    ("skill", "text", "stance"),
    [
        ("Mentoring", "Formé a tres becarios sin experiencia", "yes"),
        ("Leadership", "Led a team of juniors with no experience of Scrum", "yes"),
        ("Python", "Five years of Django; I don't use Flask", "yes"),
        ("Flask", "Five years of Django; I don't use Flask", ""),
        ("Docker", "It looks useful. I never used it at Orbe", "no"),
    ],
)
def test_a_denial_about_something_else_is_no_no(skill, text, stance):
    assert suggest_stance(text, skill) == stance


@pytest.mark.parametrize(
    "written", ["Mon, 05 Feb 2024 13:00:00 +0100", "Mon Feb 5 12:00:00 2024", "2460346.0"]
)
def test_dates_as_programs_print_them_are_read(written):
    assert dates.parse(written) == datetime(2024, 2, 5, 12, tzinfo=UTC)
