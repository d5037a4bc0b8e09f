"""Tell which occupations a job's title names."""

import re
from collections.abc import Sequence

from skillmemory.language.folding import words
from skillmemory.language.inflection import singular
from skillmemory.language.vocabulary import LANGUAGES, stop_words
from skillmemory.taxonomy.caching import lexicon_index, per_lexicon
from skillmemory.taxonomy.lexicon import Lexicon, Occupation

_LONGEST_READ = 200
_MOST_WORDS_BETWEEN = 2
_SECOND_ENDING = re.compile(r"[/(-](?:[ao]s?|es)\b", re.IGNORECASE)

Title = tuple[frozenset[str], Occupation]


@per_lexicon(maxsize=4096)
def occupations_in(lexicon: Lexicon, title: str) -> tuple[Occupation, ...]:
    """The best fit first. Words may come in any order, as in "RN - Home Health".

    A title that is part of a longer one is left out, so a nursing assistant is no nurse.
    """
    spelt = _content(title[:_LONGEST_READ])
    found: list[tuple[set[int], Occupation]] = []
    for language in LANGUAGES:
        forms, titles = _forms(spelt, language), _titles(lexicon, language)
        for key, occupation in (each for form in forms for each in titles.get(form, ())):
            if key.issubset(forms):
                places = set(map(forms.index, key))
                if max(places) - min(places) < len(key) + _MOST_WORDS_BETWEEN:
                    found.append((places, occupation))
    found.sort(key=lambda each: (-len(each[0]), max(each[0])))
    whole = (each for places, each in found if not any(places < other for other, _ in found))
    return tuple(dict.fromkeys(whole))


def _content(title: str) -> list[str]:
    spelt = words(_SECOND_ENDING.sub("", title))
    return [word for word in spelt if word not in stop_words() or word == "it"]


def _forms(spelt: Sequence[str], language: str) -> list[str]:
    return [singular(word, language) for word in spelt]


def _index_titles(lexicon: Lexicon, language: str) -> dict[str, list[Title]]:
    index: dict[str, list[Title]] = {}
    for occupation in lexicon.occupations:
        for title in occupation.titles:
            if title.language == language and (forms := _forms(_content(title.text), language)):
                index.setdefault(forms[0], []).append((frozenset(forms), occupation))
    return index


_titles = lexicon_index(_index_titles, [(language,) for language in LANGUAGES])
