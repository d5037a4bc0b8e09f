"""Fit what a language model should know into a budget of tokens, the most useful first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

# What it costs to set one text apart from the next: two quotes and a comma.
SEPARATOR_TOKENS = 3
_LETTERS_PER_TOKEN = 3
_PIECE = re.compile(r" ?([A-Z]?[a-z]+|[A-Z])|.", re.DOTALL)


@dataclass(frozen=True)
class Turn:
    """A question with its confirmed answer. `fact` is what is left of both once compacted."""

    text: str
    fact: str


@dataclass(frozen=True)
class Packed:
    """A turn is in `turns` or in `facts`, never in both. Each keeps the order it was given in."""

    task: str
    plan: Sequence[str]
    facts: Sequence[str]
    turns: Sequence[str]
    memories: Sequence[str]

    @property
    def tokens(self) -> int:
        return sum(map(_cost, (self.task, *self.plan, *self.facts, *self.turns, *self.memories)))


def count_tokens(text: str) -> int:
    """A high estimate, since each model has a tokenizer of its own.

    A word costs one token for every three letters or part of three, with the space before it.
    Each capital of an acronym costs one, and anything else one per byte of UTF-8.
    """
    return sum(
        -(-len(piece[1]) // _LETTERS_PER_TOKEN)
        if piece[1]
        else len(piece[0].encode(errors="replace"))
        for piece in _PIECE.finditer(text)
    )


def pack(
    task: str,
    *,
    budget: int,
    plan: Sequence[str] = (),
    turns: Sequence[Turn] = (),
    memories: Sequence[str] = (),
) -> Packed:
    """Give `turns` oldest first, and `plan` and `memories` best first.

    The task comes first, then the plan, then every turn's fact from the newest back. What is left
    goes by turns to the newest answers in full and to the best memories. Only the task is ever
    cut short: half a memory may say the opposite of the whole.
    """
    room = _Room(budget)
    task = room.take_start_of(task)
    steps = [step for step in plan if room.take(step)]
    known = [place for place in reversed(range(len(turns))) if room.take(turns[place].fact)]
    in_full, recalled = set(), []
    for place, memory in zip_longest(known, memories):
        if place is not None and room.take(turns[place].text, instead_of=turns[place].fact):
            in_full.add(place)
        if memory and room.take(memory):
            recalled.append(memory)
    return Packed(
        task=task,
        plan=steps,
        facts=[turns[place].fact for place in reversed(known) if place not in in_full],
        turns=[turns[place].text for place in sorted(in_full)],
        memories=recalled,
    )


@dataclass
class _Room:
    left: int

    def take(self, text: str, instead_of: str = "") -> bool:
        cost = _cost(text) - _cost(instead_of)
        if fits := cost <= self.left:
            self.left -= cost
        return fits

    def take_start_of(self, text: str) -> str:
        """As many whole words as fit."""
        taken, cost = "", SEPARATOR_TOKENS
        for word in re.findall(r"\s*\S+", text):
            cost += count_tokens(word)
            if cost > self.left:
                break
            taken += word
        self.left -= _cost(taken)
        return taken


def _cost(text: str) -> int:
    return count_tokens(text) + SEPARATOR_TOKENS if text else 0
