from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from exchange.interop.reading import read_answers
from exchange.interop.reading.stances import suggest_stance

ANSWERS = yaml.safe_load(Path(__file__).with_name("hasty_answers.yaml").read_text("utf-8"))
CLAIMS, OTHERS = ([line.split(" | ") for line in ANSWERS[kind]] for kind in ("claims", "others"))


def test_what_claims_no_skill_is_never_a_yes():
    assert [text for skill, text in OTHERS if suggest_stance(text, skill) == "yes"] == []


def test_a_plain_claim_is_a_yes():
    assert [text for skill, text in CLAIMS if suggest_stance(text, skill) != "yes"] == []


@pytest.mark.parametrize(
    "text",
    [
        "Never missed a deadline",
        "No complaints in three years",
        "Nunca perdí un cliente",
        "I use it daily, though I have never used its macros",
        "My brother is learning it",
        "?",
        pytest.param("Built the reports. " * 100, id="too long to judge"),
    ],
)
def test_no_other_stance_is_made_up_either(text):
    assert suggest_stance(text, "Excel") == ""


@given(st.sampled_from(CLAIMS), st.sampled_from(["{}?", "maybe {}", "{}, creo", "mi jefe: {}"]))
def test_a_claim_that_is_hedged_or_given_away_is_no_yes(claim, frame):
    skill, text = claim
    assert suggest_stance(frame.format(text), skill) != "yes"


@pytest.mark.parametrize("mark", ["?", "-", "👎", "✘", "none", "yes?"])
def test_a_mark_in_the_stance_column_is_not_overruled_by_the_story(mark):
    _, (entry,) = read_answers(f"skill,stance,answer\nSQL,{mark},Wrote reports".encode())
    assert entry.stance != "yes"
