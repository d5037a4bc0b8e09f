from hypothesis import given
from hypothesis import strategies as st

from skillmemory.answers import forget
from skillmemory.inbox.notes import save_note
from skillmemory.inbox.proposing import propose_answer, propose_episode
from skillmemory.inbox.quoting import quotes
from skillmemory.inbox.reviewing import accept_episode
from skillmemory.statements import Statement
from tests.scenes import known

STORY = "I led five people through the move to the new warehouse in Getafe. Nobody quit."
QUOTE = "She said: “led five people through the move to the NEW warehouse”."


def write_everywhere(person, text):
    propose_answer(person, "Logistics", Statement("yes", text), source="Laptop")
    propose_episode(person, "Waiting", text, source="Laptop")
    accept_episode(propose_episode(person, "Accepted", text, source="Laptop"), text)
    save_note(person, "Open", text, source="Laptop")


def texts_of(person):
    tables = (person.proposals, person.working_notes, person.episodes)
    return [row.text for rows in tables for row in rows.exclude(text="")]


def test_forgetting_takes_proposals_on_the_skill_and_all_that_quotes_any_version(owner, outsider):
    known(owner, "Liderazgo", STORY)
    answer = known(owner, "Liderazgo", "A later version of it.")
    propose_answer(owner, "team leadership", Statement("yes", "Other words."), source="Laptop")
    write_everywhere(owner, QUOTE)
    write_everywhere(owner, "The new warehouse is big.")
    write_everywhere(outsider, QUOTE)

    forget(answer)

    assert texts_of(owner) == ["The new warehouse is big."] * 4
    assert texts_of(outsider) == [QUOTE] * 4


def test_a_story_of_a_word_or_two_is_not_found_by_chance():
    assert quotes("every day!", ["Every day"])
    assert not quotes("We meet every day.", ["Every day", ""])


def test_one_sentence_of_a_story_is_a_quotation():
    story = "I ran the night shift. It went well. Then I moved on to days."

    assert quotes("Her words: I ran the night shift.", [story])
    assert not quotes("The call? It went well.", [story])


@given(st.lists(st.text("abcñé", min_size=1), min_size=3), st.text(), st.text())
def test_a_story_is_found_whatever_surrounds_it(story, before, after):
    assert quotes(f"{before} {', '.join(story).upper()} {after}", [" ".join(story)])
