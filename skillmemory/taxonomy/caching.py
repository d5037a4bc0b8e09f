"""Whatever is made from a lexicon is kept on it, and so is freed with it.

Nothing that holds a lexicon or its concepts may go in any other cache.
"""

import gc
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial, wraps
from threading import RLock
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, cast
from weakref import WeakSet

if TYPE_CHECKING:
    from skillmemory.taxonomy.lexicon import Lexicon

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Reader = Callable[Concatenate["Lexicon", Arguments], Result]

_builders: list[Callable[["Lexicon"], object]] = []
_retired: WeakSet["Lexicon"] = WeakSet()


class Derived:
    """One lexicon's indexes, and the functions that remember what was read with it."""

    def __init__(self) -> None:
        self.indexes: dict[Hashable, Any] = {}
        self.readers: dict[Hashable, Callable[..., Any]] = {}
        self.building = RLock()


def lexicon_index(
    build: Reader[Arguments, Result], variants: Iterable[tuple[Hashable, ...]] = ((),)
) -> Reader[Arguments, Result]:
    """Built once for each lexicon: when first needed, or for all `variants` by `build_indexes`.

    It must refer neither to the lexicon nor to itself. A fork never collects inherited cycles.
    """

    @wraps(build, updated=())
    def index(lexicon: "Lexicon", /, *variant: Any) -> Any:
        indexes, key = lexicon.derived.indexes, (build, variant)
        if key not in indexes:
            with lexicon.derived.building:
                if key not in indexes:
                    indexes[key] = cast(Callable[..., Any], build)(lexicon, *variant)
        return indexes[key]

    _builders.append(lambda lexicon: [index(lexicon, *variant) for variant in variants])
    return cast(Reader[Arguments, Result], index)


def per_lexicon(maxsize: int) -> Callable[[Reader[Arguments, Result]], Reader[Arguments, Result]]:
    """`lru_cache` for a function whose first argument is the lexicon."""

    def decorate(read: Reader[Arguments, Result]) -> Reader[Arguments, Result]:
        @wraps(read)
        def cached(lexicon: "Lexicon", /, *arguments: Any, **options: Any) -> Any:
            readers = lexicon.derived.readers
            if (reader := readers.get(read)) is None:
                reader = readers[read] = lru_cache(maxsize)(partial(read, lexicon))
            return reader(*arguments, **options)

        return cached

    return decorate


def build_indexes(lexicon: "Lexicon") -> None:
    """Those of every module that has been imported."""
    for build in _builders:
        build(lexicon)


def retire(lexicon: "Lexicon") -> None:
    """It goes on working for whoever still holds it."""
    _retired.add(lexicon)


def free_retired() -> None:
    """One that is still in use is tried again the next time."""
    for derived in [lexicon.derived for lexicon in _retired]:
        derived.readers.clear()
    # Left to itself, the collector would hardly ever look at objects that have lived this long.
    if _retired:
        gc.collect()
