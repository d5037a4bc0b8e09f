"""A language model's wording for questions and follow-ups, checked before anyone sees it."""
