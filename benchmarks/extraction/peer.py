"""Run `skill-extractor` in its own environment: JSON texts in, JSON lists of skills out."""

import json
import sys

from skill_extractor import SkillExtractor  # type: ignore[import-not-found]

extractor = SkillExtractor()
json.dump([extractor.extract(text) for text in json.load(sys.stdin)], sys.stdout)
