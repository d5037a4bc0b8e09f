"""Run our extraction as `peer.py` runs the peer's: JSON texts in, JSON lists of skills out.

Asides and traits are left out, because nobody is asked about them.
"""

import json
import sys

import django

django.setup()

from interviews.postings.extraction import clean_posting, extract_many  # noqa: E402
from skillmemory.taxonomy.catalogue import bundled_lexicon  # noqa: E402
from skillmemory.taxonomy.kinds import Kind  # noqa: E402

postings = [(clean_posting(text), "") for text in json.load(sys.stdin)]
results = extract_many(postings, bundled_lexicon())
asked = [
    [skill.text for skill in result.skills if not skill.is_aside and skill.kind != Kind.TRAIT]
    for result in results
]
json.dump(asked, sys.stdout)
