"""Tell which occupations a job's title names, and what skills go with them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from skillmemory.language.folding import words
from skillmemory.language.inflection import singular
from skillmemory.language.vocabulary import LANGUAGES, stop_words
from skillmemory.taxonomy.caching import lexicon_index, per_lexicon
from skillmemory.taxonomy.kinds import Share
from skillmemory.taxonomy.lexicon import Lexicon, Occupation

_PARTS: dict[str, float] = {Share.MAIN: 1, Share.ALWAYS: 1, Share.OFTEN: 0.5, Share.SOMETIMES: 0.15}
_NEAREST = 40
_LONGEST_READ = 200
_MOST_WORDS_BETWEEN = 2
_SECOND_ENDING = re.compile(r"[/(-](?:[ao]s?|es)\b", re.IGNORECASE)
_ACRONYM = re.compile("[A-Z][A-Z&]+")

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


@lexicon_index
def usual_in(lexicon: Lexicon) -> dict[int, dict[Occupation, float]]:
    """By skill id, the occupations that list it, and the part of their people who have it."""
    index: dict[int, dict[Occupation, float]] = {}
    for occupation in lexicon.occupations:
        for skill_id, share in occupation.shares.items():
            index.setdefault(skill_id, {})[occupation] = _PARTS[share]
    return index


def expected_beside(lexicon: Lexicon, skill_ids: Iterable[int]) -> dict[int, float]:
    """The chance of each other skill, by the occupations that these fit best."""
    fits: Counter[Occupation] = Counter()
    for skill_id in skill_ids:
        fits.update(usual_in(lexicon).get(skill_id, {}))
    nearest = {job: (fit / len(job.shares) ** 0.5) ** 3 for job, fit in fits.most_common(_NEAREST)}
    total, chances = sum(nearest.values()), defaultdict[int, float](float)
    for job, weight in nearest.items():
        for skill_id, share in job.shares.items():
            chances[skill_id] += _PARTS[share] * weight / total
    return chances


def _content(title: str) -> list[str]:
    """Without stop words, but with the acronyms that look like them: "A&E", "OR", "IT"."""
    title = _SECOND_ENDING.sub("", title)
    acronyms = words(" ".join(_ACRONYM.findall(title))) if not title.isupper() else ()
    return [word for word in words(title) if word not in stop_words() or word in ("it", *acronyms)]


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
