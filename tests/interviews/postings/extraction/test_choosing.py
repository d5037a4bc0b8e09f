"""What a posting asks about, sets aside and leaves out."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.interviews.postings.extraction.reading import read, wanted

BLURB = "About us\n" + "The firm opened its doors many years ago and has grown ever since. " * 11
PLENTY = "Requirements:\nExcel, Word, Outlook, PowerPoint, Canva, German, English, French\n"


def asked(posting: str) -> list[str]:
    return [skill.text for skill in read(f"{BLURB}\n{posting}").skills if not skill.is_aside]


def asides(posting: str) -> list[str]:
    return [skill.text for skill in read(f"{BLURB}\n{posting}").skills if skill.is_aside]


def test_a_minor_step_is_set_aside_when_there_is_plenty_to_ask():
    posting = f"{PLENTY}Responsibilities:\n- Observe numerical displays"

    assert "numerical displays" in " ".join(asides(posting))


def test_the_same_step_is_asked_when_there_is_nothing_else():
    assert "numerical displays" in asked("Responsibilities:\n- Observe numerical displays")[0]


@pytest.mark.parametrize(
    "line", ["Experience in {} and gilding.", "Imprescindible {}.", "{} is required."]
)
def test_an_unknown_skill_under_a_cue_is_always_asked(line):
    tools = "Python, Java, SQL, Docker, Kubernetes, Terraform, Git, Linux, AWS, Azure, Redis\n"

    assert "marquetry" in asked(PLENTY + tools + line.format("marquetry"))


def test_the_length_of_the_blurb_changes_nothing():
    posting = f"{PLENTY}Responsibilities:\n- Observe numerical displays\n- Bank reconciliation"

    assert asked(posting) == [skill.text for skill in read(posting).skills if not skill.is_aside]


def test_a_label_from_another_trade_is_not_asked():
    duties = "Responsibilities:\n- Earthworks, formwork and scaffolding\n- Testing"

    assert asked(duties) == ["Earthworks", "formwork", "scaffolding"]


def test_a_product_named_by_an_everyday_word_needs_company_from_its_trade():
    assert "Chef" not in asked(f"{PLENTY}Responsibilities:\n- Check orders with Expo and Chef")


def test_a_broad_word_gives_way_to_the_skill_that_narrows_it():
    assert asked("Requirements:\nResearch\nMarket research") == ["Market research"]


@pytest.mark.parametrize(
    "notice",
    [
        "Applicants who need an accommodation should contact the Office of Human Resources.",
        "Reference checks and Form I-9 are required for the selected candidate for this position.",
        "The employee is frequently required to stand, bend and move sharp objects.",
    ],
)
def test_small_print_yields_nothing_under_any_heading(notice):
    assert wanted(f"{BLURB}\nRequirements:\nExcel\n{notice}") == ["Excel"]


def test_a_machine_among_physical_demands_still_counts():
    line = "Must be able to lift 50 pounds, stand all day and operate a forklift."

    assert "forklift" in " ".join(asked(f"Requirements:\n{line}"))


def test_small_print_may_be_the_job_itself():
    line = "Manage recruitment, keeping applicants informed throughout the hiring process"

    assert "recruitment" in " ".join(asked(f"Responsibilities:\n- {line}"))


@pytest.mark.parametrize("heading", ["How we invest in you", "Acme Offers:", "What you'll love"])
def test_perks_are_known_by_the_wording_of_their_heading(heading):
    assert wanted(f"Requirements:\nExcel\n{heading}\nMonthly payroll") == ["Excel"]


def test_a_qualification_among_duties_is_required():
    posting = "Responsibilities:\n- Bank reconciliation\n- Proficiency in Excel"

    assert wanted(posting, "required") == ["Excel"]


def test_an_order_under_no_heading_is_a_duty():
    posting = "Prepare the bank reconciliation each month. " + "It is a fine town. " * 20

    assert wanted(posting, "duty") == ["bank reconciliation"]


def test_a_verb_does_not_take_half_of_its_object():
    assert wanted("Duties: Manage accounts payable and receivable.") == [
        "accounts payable",
        "receivable",
    ]


def test_a_spanish_verb_is_not_a_language():
    assert wanted("Los turnos se dan por semana. Requisitos: Excel.") == ["Excel"]


def test_a_preposition_is_not_a_class_of_licence():
    skills = read("Se valorará CARNET DE ESQUILADOR").skills

    assert [skill.concept for skill in skills] == [None]


LINES = [
    "Responsibilities:",
    "Requirements:",
    "Observe numerical displays",
    "Python or marquetry",
    "Testing, research and market research",
    "Experience in gilding or welding",
    "Share best practices with other teams",
]


@seed(1)
@settings(max_examples=30, deadline=None)
@given(st.lists(st.sampled_from(LINES), max_size=8))
def test_the_options_of_a_choice_are_asked_together(lines):
    skills = read("\n".join([BLURB, "Requirements:", *lines])).skills
    fates = {(skill.group, skill.is_aside) for skill in skills if skill.group}

    assert len(fates) == len(dict(fates))


@seed(1)
@settings(max_examples=30, deadline=None)
@given(st.lists(st.sampled_from(LINES), max_size=8))
def test_a_posting_never_has_asides_alone(lines):
    skills = read("\n".join([BLURB, "Requirements:", *lines])).skills

    assert not skills or not all(skill.is_aside for skill in skills)
