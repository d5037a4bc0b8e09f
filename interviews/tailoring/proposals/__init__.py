"""CV lines and translations that a language model proposes, and the person accepts or not."""
