"""Keep the index in step with a person's answers. Recall does so itself if no worker has."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from django.contrib.postgres.search import SearchVector
from django.db import transaction
from django.db.models import Value

from accounts.locking import lock_account
from accounts.models import User
from skillmemory.language import embedder
from skillmemory.language.folding import fold
from skillmemory.language.splitting import sentences_of
from skillmemory.language.tongues import language_of
from skillmemory.models import Answer
from skillmemory.recall import current_answers
from skillmemory.retrieval.choosing import chosen_model
from skillmemory.retrieval.entities import skills_in
from skillmemory.retrieval.models import Entry, Passage
from skillmemory.retrieval.wording import Word, content_of
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon, Name

TEXT_SEARCH = {"en": "english", "es": "spanish"}

_ANSWERS_AT_ONCE = 50
_BYTE = 127
# Under the C locale, Postgres would take marks such as ¿ and « for letters of the next word.
_MARK = re.compile(r"[^\w\x00-\x7f]")


@dataclass(frozen=True)
class _Reading:
    answer: Answer
    passages: list[tuple[str, str]]
    words: list[Word]


def catch_up(owner: User, answers: Collection[Answer], lexicon: Lexicon) -> dict[int, list[int]]:
    """Index what is new or changed. Returns, by revision, the skills that its story names."""
    entries = Entry.objects.filter(owner=owner)
    models = {row[:2]: row[2] for row in entries.values_list("pk", "heading", "embedder")}
    made_by = {
        answer: models.get((answer.latest.pk, _heading(answer, lexicon))) for answer in answers
    }
    missing = [answer for answer in answers if made_by[answer] is None]
    stale = [answer for answer in answers if made_by[answer] not in (None, embedder.NAME)]
    if stale and chosen_model() == embedder.NAME:
        missing += stale[:_ANSWERS_AT_ONCE]  # Somebody is waiting, so workers do the rest.
    for start in range(0, len(missing), _ANSWERS_AT_ONCE):
        _index(owner, missing[start : start + _ANSWERS_AT_ONCE], lexicon)
    outdated = set(entries.exclude(taxonomy_version=lexicon.version).values_list("pk", flat=True))
    if renamed := [_entry(a, lexicon) for a in answers if a.current_id in outdated]:
        with transaction.atomic():
            lock_account(owner)
            Entry.objects.bulk_update(renamed, ["skills_named", "taxonomy_version"])
    return dict(entries.values_list("pk", "skills_named"))


def renew(owner: User) -> None:
    """Index again some of the answers whose vectors another model made."""
    stale = Entry.objects.filter(owner=owner).exclude(embedder=embedder.NAME)
    answers = current_answers(owner).filter(current__in=stale.values("pk"))
    _index(owner, list(answers[:_ANSWERS_AT_ONCE]), current_lexicon())


def story_of(answer: Answer) -> str:
    return "\n".join(filter(None, (answer.latest.text, answer.latest.ceiling_text)))


def names_of(answer: Answer) -> list[str]:
    names = (answer.wording, answer.skill.name_en, answer.skill.name_es)
    return list({name.lower(): name for name in names}.values())


def words_of(entry: Entry) -> tuple[list[Word], embedder.Vectors]:
    rows = np.frombuffer(entry.word_vectors, np.int8).reshape(-1, embedder.DIMENSIONS)
    return [Word(*word) for word in entry.words], embedder.normalised(rows.astype(np.float32))


def _labels(answer: Answer, lexicon: Lexicon) -> Sequence[Name]:
    concept = lexicon.concepts.get(answer.skill_id)
    return concept.names if concept else ()


def _heading(answer: Answer, lexicon: Lexicon) -> str:
    return "\n".join([*names_of(answer), *(label.text for label in _labels(answer, lexicon))])


def _index(owner: User, answers: Sequence[Answer], lexicon: Lexicon) -> None:
    """The slow part comes before the lock, so that a save never waits for the embedder."""
    readings = [_read(answer, lexicon) for answer in answers]
    texts = {text for reading in readings for _, text in reading.passages}
    texts |= {word.text for reading in readings for word in reading.words}
    vectors = dict(zip(texts, embedder.embed(list(texts)), strict=True))
    with transaction.atomic():
        lock_account(owner)
        current = set(current_answers(owner).values_list("current", flat=True))
        kept = [reading for reading in readings if reading.answer.current_id in current]
        untouched = current - {reading.answer.current_id for reading in kept}
        Entry.objects.filter(owner=owner).exclude(pk__in=untouched).only("pk").delete()
        Entry.objects.bulk_create(_embedded_entry(reading, vectors, lexicon) for reading in kept)
        Passage.objects.bulk_create(
            Passage(entry_id=reading.answer.latest.pk, part=part, vector=vectors[text])
            for reading in kept
            for part, text in reading.passages
        )


def _read(answer: Answer, lexicon: Lexicon) -> _Reading:
    story, names = story_of(answer), names_of(answer)
    passages: list[tuple[str, str]] = [(Passage.Part.NAME, name.lower()) for name in names]
    passages += [(Passage.Part.SENTENCE, sentence) for sentence in sentences_of(story)]
    passages += [(Passage.Part.WHOLE, f"{answer.wording}. {story}")]
    texts = [(text, language_of(text)) for text in (story, *names)]
    texts += [(label.text, label.language) for label in _labels(answer, lexicon)]
    found = (word for text, language in texts for word in content_of(text, language))
    return _Reading(answer, passages, list(dict.fromkeys(found)))


def _entry(answer: Answer, lexicon: Lexicon) -> Entry:
    return Entry(
        revision=answer.latest,
        owner_id=answer.owner_id,
        skills_named=sorted({found.concept.id for found in skills_in(story_of(answer), lexicon)}),
        taxonomy_version=lexicon.version,
    )


def _embedded_entry(
    reading: _Reading, vectors: dict[str, embedder.Vectors], lexicon: Lexicon
) -> Entry:
    entry = _entry(reading.answer, lexicon)
    entry.embedder, entry.heading = embedder.NAME, _heading(reading.answer, lexicon)
    folded = fold("\n".join([*names_of(reading.answer), story_of(reading.answer)]))
    text = Value(_MARK.sub(" ", folded))
    english, spanish = (SearchVector(text, config=config) for config in TEXT_SEARCH.values())
    entry.document = english + spanish
    entry.words = [(word.text, word.language) for word in reading.words]
    entry.word_vectors = b"".join(_as_bytes(vectors[word.text]) for word in reading.words)
    return entry


def _as_bytes(vector: embedder.Vectors) -> bytes:
    return bytes(np.round(vector / np.abs(vector).max() * _BYTE).astype(np.int8).tobytes())
