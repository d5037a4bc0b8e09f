"""Fit the weights by which a CV "seems to show" a requirement, in about a minute.

    python -m benchmarks.evidence DATA

It learns from the training searches, and prints how well it ranks on the development ones.
"""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from benchmarks.fitting import fit_weights  # noqa: E402
from benchmarks.labelled_searches import OURS, Json, read_searches  # noqa: E402
from benchmarks.searches import Label, meant_by  # noqa: E402
from interviews.coverage import Profile, likelihood  # noqa: E402
from interviews.coverage.likelihood import Guess  # noqa: E402
from interviews.cvs.reading import read_text  # noqa: E402
from interviews.postings.extraction import clean_posting, extract  # noqa: E402
from skillmemory.taxonomy.catalogue import bundled_lexicon  # noqa: E402
from skillmemory.taxonomy.kinds import Kind  # noqa: E402

TRUTHS = {"shown": 1, "arguable": 0.35, "absent": 0}
PENALTY = 1
# Chosen on the development searches, to keep wrong offers under a fifth.
THRESHOLDS = {"skill": 0.55, "wording": 0.65}
HEADER = "# Written by `python -m benchmarks.evidence`. The weights add up to log-odds.\n"


def guesses(search: Json, model: str) -> Iterator[tuple[Guess, str]]:
    """For each labelled requirement that the CV does not cover by name, once."""
    lexicon, cv, seen = bundled_lexicon(), read_text(search["cv"]), set()
    profile = Profile(cv.text, cv.resume, lexicon)
    for posting in search["postings"]:
        labels = [Label(need, concept, phrases) for need, concept, *phrases in posting["items"]]
        found = extract(clean_posting(posting["description"]), lexicon, posting["title"]).skills
        phrases = [(text, lexicon.find(text)) for label in labels for text in label.phrases]
        wanted = [(each.text, each.concept) for each in found if not each.is_aside]
        for text, skill in [*wanted, *((text, f and f.concept) for text, f in phrases)]:
            if bool(skill) != (model == "skill") or (skill and skill.kind == Kind.TRAIT):
                continue
            meant = meant_by(text, labels)
            if meant and (key := (skill or text.lower(), meant[0])) not in seen:
                seen.add(key)
                guess = profile.guess(text, skill)
                if not profile.evidence_for(text, skill).covers:
                    yield guess, search["concepts"][meant[0]]


def area_under_curve(judged: list[tuple[Guess, str]]) -> float:
    """The chance that something shown scores above something absent."""
    shown, absent = ([g.chance for g, t in judged if t == truth] for truth in ("shown", "absent"))
    return sum(a > b for a in shown for b in absent) / (len(shown) * len(absent))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    training, development = (read_searches(OURS / f, data) for f in ("training", "development"))
    weights = likelihood.fitted()
    weights["threshold"] = THRESHOLDS
    # A wording's features hold the chances of skills, so those are fitted first.
    for model in THRESHOLDS:
        examples = [
            (g.features, TRUTHS[t]) for s in training.values() for g, t in guesses(s, model)
        ]
        weights[model] = fit_weights(examples, PENALTY)
        judged = [each for search in development.values() for each in guesses(search, model)]
        print(f"{model}: {len(examples)} examples, AUC {area_under_curve(judged):.3f}")
    blocks = (
        f"{model}:\n" + "".join(f"  {name}: {weight:.2f}\n" for name, weight in own.items())
        for model, own in weights.items()
    )
    likelihood.WEIGHTS.write_text(HEADER + "".join(blocks))


if __name__ == "__main__":
    main()
