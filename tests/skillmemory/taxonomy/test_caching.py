import gc
import inspect
import re
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import _lru_cache_wrapper
from threading import Barrier

from exchange.samples import add_samples
from skillmemory.language.vocabulary import LANGUAGES
from skillmemory.taxonomy import caching
from skillmemory.taxonomy.alignment import says_the_same
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.catalogue import current_lexicon, publish, steady_lexicon
from skillmemory.taxonomy.lexicon import Lexicon
from tests.scenes import run_work


@contextmanager
def no_automatic_collection():
    gc.disable()
    try:
        yield
    finally:
        gc.unfreeze()
        gc.enable()


def use_the_site(owner, client):
    for language in LANGUAGES:
        interview = add_samples(owner, language)
        run_work()
        assert client.get(f"/interviews/{interview.pk}/").status_code == 200
    says_the_same("payroll management", "gestión de nóminas", current_lexicon())


def parts_of(lexicon):
    return weakref.WeakSet([lexicon, *lexicon.concepts.values()])


def edit_the_taxonomy():
    publish()
    return current_lexicon()


def test_an_edit_frees_all_that_was_made_from_the_old_taxonomy(owner, signed_in):
    with no_automatic_collection():
        old = parts_of(edit_the_taxonomy())
        use_the_site(owner, signed_in)
        edit_the_taxonomy()
        assert len(old) == 0


def test_indexes_that_a_fork_inherited_are_freed_though_the_collector_cannot_see_them(db):
    with no_automatic_collection():
        old = parts_of(edit_the_taxonomy())
        caching.build_indexes(current_lexicon())
        gc.freeze()
        edit_the_taxonomy()
        assert len(old) == 0


def test_a_lexicon_that_was_in_use_during_an_edit_still_works_and_goes_at_the_next(db):
    with no_automatic_collection():
        in_use = edit_the_taxonomy()
        old = parts_of(in_use)
        edit_the_taxonomy()
        assert says_the_same("payroll management", "gestión de nóminas", in_use)
        del in_use
        edit_the_taxonomy()
        assert len(old) == 0


def test_no_other_cache_takes_any_part_of_the_taxonomy(client, db):
    client.get("/")  # Imports every module.
    caches = [found for found in gc.get_objects() if type(found) is _lru_cache_wrapper]
    ours = ("exchange", "interviews", "skillmemory")
    functions = [cache.__wrapped__ for cache in caches if cache.__module__.startswith(ours)]
    assert len(functions) > 50
    assert not [
        function
        for function in functions
        if not inspect.ismethod(function)  # Its cache ends with its object.
        for parameter in inspect.signature(function).parameters.values()
        if re.search(r"lexicon\.(Lexicon|Concept)", str(parameter))
    ]


def test_warming_leaves_no_index_for_a_first_visitor_to_build(owner, signed_in):
    lexicon = edit_the_taxonomy()
    caching.build_indexes(lexicon)
    warmed = set(lexicon.derived.indexes)
    use_the_site(owner, signed_in)
    assert lexicon.find("contabilidda")
    assert set(lexicon.derived.indexes) == warmed


def test_threads_that_want_an_index_together_build_it_once(monkeypatch):
    monkeypatch.setattr(caching, "_builders", [])
    lexicon, together = Lexicon([]), Barrier(4)
    index = caching.lexicon_index(lambda lexicon: [sum(range(n)) for n in range(2000)])

    def read(_):
        together.wait()
        return index(lexicon)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(map(id, list(pool.map(read, range(4)))))) == 1


def test_a_text_is_read_once_with_each_lexicon_and_the_old_one_is_let_go():
    read = []

    @per_lexicon(maxsize=10)
    def reading(lexicon, text):
        read.append((lexicon.version, text))
        return [lexicon, text]

    old, new = Lexicon([], version=1), Lexicon([], version=2)
    for lexicon in (old, old, new, new):
        reading(lexicon, "SQL")
    gone = weakref.ref(old)
    del old
    gc.collect()

    assert read == [(1, "SQL"), (2, "SQL")]
    assert gone() is None


def test_a_steady_lexicon_needs_no_query_and_changes_only_afterwards(db, django_assert_num_queries):
    with steady_lexicon():
        before = current_lexicon()
        publish()
        with django_assert_num_queries(0):
            assert current_lexicon() is before

    assert current_lexicon().version != before.version
