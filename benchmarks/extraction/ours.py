"""Run our extraction as `peer.py` runs the peer's: JSON texts in, JSON lists of skills out."""

import json
import sys

import django

django.setup()

from interviews.postings.extraction import clean_posting, extract_many  # noqa: E402
from skillmemory.taxonomy.catalogue import bundled_lexicon  # noqa: E402

postings = [(clean_posting(text), "") for text in json.load(sys.stdin)]
results = extract_many(postings, bundled_lexicon())
json.dump([[skill.text for skill in result.skills] for result in results], sys.stdout)
