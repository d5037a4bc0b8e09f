"""Load the site and index the taxonomy in the launcher, so that its forks share one copy."""

import gc
from contextlib import suppress
from importlib import import_module

from django.db import DatabaseError, connections


def warm_up() -> None:
    import_module("config.wsgi")
    import_module("config.urls")
    with suppress(DatabaseError):
        _index_taxonomy()
    connections.close_all()
    # A fork's garbage collector would write to every object, and so copy it.
    gc.freeze()


def _index_taxonomy() -> None:
    """A child that built an index would copy the taxonomy. The samples load the word lists."""
    from exchange.samples import read_samples
    from interviews.coverage import skills_shown_in
    from interviews.postings.extraction import extract
    from interviews.postings.extraction.joins import spellings
    from skillmemory.language.inflection import is_word_of
    from skillmemory.language.vocabulary import LANGUAGES
    from skillmemory.taxonomy.caching import build_indexes
    from skillmemory.taxonomy.catalogue import current_lexicon

    lexicon = current_lexicon()
    build_indexes(lexicon)
    spellings()
    for language in LANGUAGES:
        is_word_of("word", language)
        samples = read_samples(language)
        skills_shown_in(samples["cv"], lexicon)
        for job in (samples["earlier_job"], samples["job"]):
            extract(job["text"], lexicon, job["title"])
