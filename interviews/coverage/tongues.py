"""The released place of `skillmemory.language.tongues`."""

from skillmemory.language.tongues import known_words, language_of

__all__ = ["known_words", "language_of"]
