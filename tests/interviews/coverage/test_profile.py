import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviews.coverage import Evidence, Profile, skills_shown_in
from interviews.coverage.vocabulary import entries, phrases
from skillmemory.taxonomy.catalogue import bundled_lexicon
from tests.interviews.coverage.cases import Case, ask, profile_of, read_cases

CV = """\
Marta Ibarra
marta@example.com

Experience
Data Analyst, Nubla Ltd, Jan 2021 - Present
- Built sales dashboards in Tableau
- Managed a team of three
Receptionist, Oracle, Mar 2018 - Dec 2020
- Answered calls and booked appointments

Skills
Excel, SQL

Languages
French (A2)

Interests
Photography
"""


@pytest.mark.parametrize("case", read_cases(), ids=lambda case: case.cv[:60])
def test_a_cv_covers_only_what_it_claims(case: Case) -> None:
    profile = profile_of(case.cv)
    assert {wanted: ask(profile, wanted).covers for wanted in case.covers} == case.covers


@pytest.mark.parametrize(
    ("requirement", "evidence"),
    [
        ("leadership", Evidence(True, "Managed a team of three", "Nubla Ltd")),
        ("answering phones", Evidence(True, "Answered calls and booked appointments", "Oracle")),
        ("SQL", Evidence(True, "Excel, SQL")),
        ("Power BI", Evidence(False, "Built sales dashboards in Tableau", "Nubla Ltd")),
        ("French C1", Evidence(False, "French (A2)")),
        ("photography", Evidence(False, "Photography")),
        ("Oracle", Evidence(False, "Excel, SQL")),
        ("welding", Evidence(False)),
        ("organ tuning", Evidence(False)),
    ],
)
def test_evidence_is_the_proof_or_the_nearest_line(requirement: str, evidence: Evidence) -> None:
    assert ask(profile_of(CV), requirement) == evidence


def test_a_long_paragraph_is_quoted_by_the_sentence() -> None:
    filler = "I am a calm person who likes a tidy desk and a long walk before breakfast. "
    profile = profile_of(f"{filler * 2}I ran payroll for 90 people. {filler}")
    assert ask(profile, "payroll").line == "I ran payroll for 90 people."


def test_an_imported_resume_keeps_hobbies_and_references_apart() -> None:
    resume = {
        "basics": {"name": "Ana Gil"},
        "interests": [{"name": "Photography"}],
        "references": [{"name": "Luis Paz", "reference": "Ana never needed my SQL or my Java."}],
        "skills": [{"name": "Python"}],
    }
    profile = profile_of(json.dumps(resume))
    assert [ask(profile, name).covers for name in ("Python", "photography", "Java")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("answer", "shown", "not_shown"),
    [
        ("I led six people while we moved to Django.", {"leadership", "python"}, {"java"}),
        ("Uso Excel a diario, pero nunca he tocado SAP.", {"excel"}, {"sap"}),
        ("My colleague wrote the SQL and I built the Tableau views.", {"tableau"}, {"sql"}),
        ("I'd like to learn Kubernetes.", set(), {"kubernetes"}),
    ],
)
def test_an_answer_shows_what_the_person_did(
    answer: str, shown: set[str], not_shown: set[str]
) -> None:
    slugs = {concept.slug for concept in skills_shown_in(answer, bundled_lexicon())}
    assert shown <= slugs
    assert not not_shown & slugs


def test_the_word_lists_name_only_bundled_skills() -> None:
    grouped = ("titles", "idioms", "said_of_people")
    listed = {slug for name in grouped for groups in entries(name) for slug in groups}
    listed |= {slug for deeds in entries("deeds") for slugs, *_ in deeds for slug in slugs.split()}
    assert listed <= {concept.slug for concept in bundled_lexicon().concepts.values()}


_PIECES = sorted(
    {word for case in read_cases() for word in case.cv.split()}
    | {" ".join(cue) for name in ("denials", "wishes", "unfinished") for cue in phrases(name)}
    | set("\n,;:.()|/&-+")
)
_texts = st.lists(st.sampled_from(_PIECES) | st.text(max_size=4), max_size=25).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(_texts)
def test_evidence_is_always_the_cvs_own_words(text: str) -> None:
    lexicon = bundled_lexicon()
    profile = Profile(text, {}, lexicon)
    answers = [profile.evidence_for("", skill, "b2") for skill in skills_shown_in(text, lexicon)]
    for evidence in (*answers, profile.evidence_for("Zentrix 2", None)):
        assert evidence.line in text
        assert evidence.line or not evidence.covers


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["No experience with", "Keen to learn", "Nunca he usado", "Quiero aprender"]),
    st.lists(st.sampled_from(["Excel", "SAP", "Python", "AutoCAD", "SQL", "Docker"]), min_size=1),
)
def test_a_denial_reaches_its_whole_list(denial: str, tools: list[str]) -> None:
    shown = skills_shown_in(f"{denial} {', '.join(tools)}.", bundled_lexicon())
    assert not shown
