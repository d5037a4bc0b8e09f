import re
from collections.abc import Mapping
from dataclasses import dataclass

from skillmemory.language.word_lists import Phrase, WordLists, pattern_for


@dataclass
class Lists:
    openers: frozenset[str]
    perks: frozenset[Phrase]
    levels: Mapping[Phrase, str]


def test_a_dataclass_is_filled_from_one_language_or_all(tmp_path):
    (tmp_path / "en.yaml").write_text("openers: [No]\nperks: [free (gym|lunch)]")
    (tmp_path / "es.yaml").write_text("openers: [Sí]\nlevels: {basic: [nivel básico]}", "utf-8")
    lists = WordLists(tmp_path)

    assert lists.fill(Lists, "en") == Lists({"no"}, {("free", "gym"), ("free", "lunch")}, {})
    assert lists.fill(Lists, perks=()) == Lists({"no", "si"}, (), {("nivel", "basico"): "basic"})


def test_a_single_file_serves_every_language_and_is_found_as_whole_words(tmp_path):
    (file := tmp_path / "lists.yaml").write_text("perks: [free (gym|lunch)]")
    lists = WordLists(file)

    assert lists.written("perks") == lists.written("perks", "es") == ["free gym", "free lunch"]
    assert lists.found_in("perks", "FREE lunch, free gymnastics") == [("free", "lunch")]


def test_a_pattern_is_literal_ignores_accents_and_prefers_the_longest():
    pattern = pattern_for(["av.", "año", "años"])
    assert re.findall(pattern, "anos, años, ave, av.") == ["anos", "años", "av."]
