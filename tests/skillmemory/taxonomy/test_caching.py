import gc
import weakref

from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.catalogue import current_lexicon, publish, steady_lexicon
from skillmemory.taxonomy.lexicon import Lexicon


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
