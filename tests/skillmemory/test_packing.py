from hypothesis import given
from hypothesis import strategies as st

from skillmemory.packing import SEPARATOR_TOKENS, Turn, count_tokens, pack

texts = st.text(max_size=60)
lists = st.lists(texts, max_size=8)
turns = st.lists(st.builds(Turn, texts, texts), max_size=8)


def long_interview(length):
    story = "I kept the weekly report running and trained two colleagues on it."
    return [Turn(f"Skill {n}? {story}", f"Skill {n}: yes") for n in range(length)]


@given(texts, st.integers(0, 400), lists, turns, lists)
def test_nothing_is_over_budget_and_only_the_task_is_cut(task, budget, plan, turns, memories):
    packed = pack(task, budget=budget, plan=plan, turns=turns, memories=memories)

    assert packed.tokens <= budget
    assert task.startswith(packed.task)
    assert set(packed.plan) <= set(plan)
    assert set(packed.memories) <= set(memories)
    assert set(packed.turns) <= {turn.text for turn in turns}
    assert len(packed.turns) + len(packed.facts) <= len(turns)


@given(texts, lists, turns, lists)
def test_with_room_for_everything_nothing_is_compacted(task, plan, turns, memories):
    packed = pack(task, budget=10**6, plan=plan, turns=turns, memories=memories)

    assert packed.task == task.rstrip()
    assert (packed.plan, packed.facts) == (plan, [])
    assert packed.turns == [turn.text for turn in turns]
    assert packed.memories == [memory for memory in memories if memory]


@given(texts, texts)
def test_more_text_never_counts_for_less(first, second):
    assert count_tokens(f"{first} {second}") >= max(count_tokens(first), count_tokens(second))


def test_a_long_interview_keeps_its_plan_and_every_fact_and_its_newest_turns_in_full():
    told = long_interview(40)
    packed = pack("Ask.", budget=600, plan=["SQL", "Jira"], turns=told, memories=["Led a team."])
    compacted = len(packed.facts)

    assert 30 < compacted < 40
    assert packed.facts == [turn.fact for turn in told[:compacted]]
    assert packed.turns == [turn.text for turn in told[compacted:]]
    assert (packed.plan, packed.memories) == (["SQL", "Jira"], ["Led a team."])


def test_the_best_memory_wins_the_last_room_and_one_too_long_is_passed_over():
    budget = count_tokens("Ask.") + count_tokens("Second") + 2 * SEPARATOR_TOKENS
    packed = pack("Ask.", budget=budget, memories=["far too long " * 9, "Second", "Third"])

    assert packed.memories == ["Second"]


def test_figures_acronyms_and_other_scripts_are_counted_dearly():
    assert [count_tokens(text) for text in ("the report", "2024", "SAP", "日本")] == [3, 4, 3, 6]
