"""Build the taxonomy's indexes before a service forks, so that its processes share one copy."""

import gc
from contextlib import suppress
from functools import cache
from typing import Any

from celery import signals
from django.db import DatabaseError, connections


@cache
def warm_up() -> None:
    """Reading the samples builds every index. A child that built one would copy the taxonomy."""
    from exchange.samples import read_samples
    from interviews.coverage import skills_shown_in
    from interviews.postings.extraction import extract
    from interviews.postings.extraction.joins import spellings
    from skillmemory.language.inflection import is_word_of
    from skillmemory.language.vocabulary import LANGUAGES
    from skillmemory.taxonomy.catalogue import current_lexicon

    with suppress(DatabaseError):
        lexicon = current_lexicon()
        spellings()
        lexicon.find("recieving contabilidda")
        for language in LANGUAGES:
            is_word_of("word", language)
            samples = read_samples(language)
            skills_shown_in(samples["cv"], lexicon)
            for job in (samples["earlier_job"], samples["job"]):
                extract(job["text"], lexicon, job["title"])
    connections.close_all()
    gc.freeze()


@signals.worker_before_create_process.connect  # type: ignore[untyped-decorator]
def _warm_worker(**signal: Any) -> None:
    warm_up()
