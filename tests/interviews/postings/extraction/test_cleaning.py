import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.postings.extraction import clean_posting

SCRAPS = st.sampled_from(
    [
        *("skills", "Strong", "Excel", "JavaScript", "Requisitos", "SE OFRECE", "Manejo", "años"),
        *(" ", "  ", "\n", "\r\n", ":", ".", "- ", "• ", "*", "**", "\\", "#", "+", "(", ")", "3"),
        *("<br>", "<li>", "<b>", "<", ">", "&amp;", "&lt;", "lt;", "&", "\0", "Ã³", "\x92"),
    ]
)
WORDS = st.sampled_from(["skills", "Strong", "Excel", "PowerPoint", "Requisitos", "Inglés", "de"])


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        (r"C\+\+ and C\#", "C++ and C#"),
        (r"C\\+\\+, Node\\.js, full\\-time", "C++, Node.js, full-time"),
        ("## Skills\n**SQL** daily", "Skills\nSQL daily"),
        ("**BASIC QUALIFICATIONS*** Forklift", "BASIC QUALIFICATIONS\n* Forklift"),
        ("<p>Skills</p><ul><li>SQL</li><li><b>R&amp;D</b></li></ul>", "Skills\n- SQL\n- R&D"),
        ("&amp;lt;p&amp;gt;SQL&amp;nbsp;daily&amp;lt;/p&amp;gt;", "SQL daily"),
        ("<script>track()</script>SQL<!-- draft -->", "SQL"),
        ("GestiÃ³n de nÃ³minas", "Gestión de nóminas"),
        ("Master\x92s degree", "Master’s degree"),
        ("S\0QL\u200b\ud800", "SQL"),
        ("  SQL \r\n\r\n\r\n\r\n Excel\t2019 ", "SQL\n\nExcel 2019"),
    ],
)
def test_markup_and_damage_are_undone(raw, cleaned):
    assert clean_posting(raw) == cleaned


@pytest.mark.parametrize(
    "lines",
    [
        ("communication skills", "Strong Excel"),
        ("Requisitos:", "Manejo de caja"),
        ("Experience with QuickBooks", "Benefits", "Dental insurance"),
        ("Requirements", "Python", "Docker", "PowerPoint"),
        ("Inglés B2", "Se ofrece"),
        ("Licensed in New York", "10-15 years of experience"),
        ("Trabajo estable.", "Buscamos camarera"),
        ("C++", "Excellent writing"),
        ("Run the campaigns.", "2. Answer the phones"),
    ],
)
def test_lines_that_were_run_together_are_parted(lines):
    assert clean_posting("".join(lines)).splitlines() == list(lines)


@pytest.mark.parametrize(
    "lines",
    [
        ("Bachillerato completo", "Manejo de Excel"),
        ("Requisitos:", "- Excel", "- Caja"),
        ("• Triaje", "• Suturas"),
        ("manejo de caja", "SE OFRECE: contrato"),
        ("Beneficios", "Seguro médico"),
    ],
)
def test_lines_that_were_joined_by_a_space_are_parted(lines):
    assert clean_posting(" ".join(lines)).splitlines() == list(lines)


@pytest.mark.parametrize(
    "text",
    [
        "JavaScript, QuickBooks, PowerPoint, PostgreSQL and LinkedIn",
        "iOS, macOS, jQuery, eCommerce and gRPC",
        "PointClickCare at McDonald's",
        "ASP.NET, Asp.Net and Node.js",
        "List<T> for <5 years, R&D&copywriting",
        "https://example.com/jobs/applyNow or ana.Perez@example.com",
        "Inglés - Nivel Avanzado",
        "Travel Requirements: none",
        "Strong Customer Experience focus",
    ],
)
def test_names_and_plain_text_are_left_alone(text):
    assert clean_posting(text) == text


@given(st.one_of(st.lists(SCRAPS, max_size=25).map("".join), st.text()))
def test_cleaning_twice_changes_nothing(raw):
    assert clean_posting(clean_posting(raw)) == clean_posting(raw)


@given(st.lists(st.one_of(WORDS, st.sampled_from([" ", ":", ". ", " - ", "\n"]))).map("".join))
def test_restoring_line_breaks_changes_only_white_space(raw):
    assert "".join(clean_posting(raw).split()) == "".join(raw.split())
