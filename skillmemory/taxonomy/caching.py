"""Remember what was read with a lexicon, without keeping a replaced lexicon alive."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from skillmemory.taxonomy.lexicon import Lexicon

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


def per_lexicon(
    maxsize: int,
) -> Callable[[Callable[[Lexicon, *Arguments], Result]], Callable[[Lexicon, *Arguments], Result]]:
    """`lru_cache` for a function whose first argument is the lexicon. Another one empties it."""

    def decorate(
        read: Callable[[Lexicon, *Arguments], Result],
    ) -> Callable[[Lexicon, *Arguments], Result]:
        @lru_cache(maxsize=1)
        def reader_with(lexicon: Lexicon) -> Callable[..., Result]:
            return lru_cache(maxsize)(lambda *arguments: read(lexicon, *arguments))

        @wraps(read)
        def cached(lexicon: Lexicon, *arguments: *Arguments) -> Result:
            return reader_with(lexicon)(*arguments)

        return cached

    return decorate
