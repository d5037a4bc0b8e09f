"""Decide whether a CV covers what a posting asks for. When unsure, it does not."""

from interviews.coverage.profile import Profile, skill_ids_shown, skills_shown_in
from interviews.coverage.verdicts import ConditionCheck, Evidence

__all__ = ["ConditionCheck", "Evidence", "Profile", "skill_ids_shown", "skills_shown_in"]
