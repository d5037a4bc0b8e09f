"""The way to a language model: what may be sent, for whom, and what may come back."""
