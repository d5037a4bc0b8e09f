"""Scratch databases, and other people's answers to fill them with."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from celery import current_app
from django.db import connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.models import User
from skillmemory.language import embedder
from skillmemory.models import Answer

ANSWERS_EACH = 200

_FILLER = """
SET LOCAL session_replication_role = replica;
CREATE TEMPORARY TABLE filler ON COMMIT DROP AS
    SELECT nextval('skillmemory_answer_id_seq') AS answer,
           nextval('skillmemory_revision_id_seq') AS revision, person, skill
    FROM (SELECT id AS skill FROM taxonomy_skill WHERE owner_id IS NULL
          ORDER BY random() LIMIT %(each)s) skills, unnest(%(people)s) person;
INSERT INTO skillmemory_answer
    (id, owner_id, skill_id, wording, current_id, usage_count, is_sample, created_at, updated_at)
    SELECT answer, person, skill, 'Filler', revision, 1, false, now(), now() FROM filler;
INSERT INTO skillmemory_revision (id, answer_id, text, stance, level, ceiling, ceiling_stance,
                                  ceiling_text, language, setting, origin, created_at)
    SELECT revision, answer, 'I led the team.', 'yes', '', '', '', '', 'en', '', 'api', now()
    FROM filler;
INSERT INTO skillmemory_episode
    (owner_id, event, revision_id, occasion, jobs, is_sample, created_at)
    SELECT person, 'answered', revision, '', '[]', false, now() FROM filler;
INSERT INTO retrieval_entry (revision_id, owner_id, embedder, heading, document, words,
                             word_vectors, skills_named, taxonomy_version)
    SELECT revision, person, %(embedder)s, '', 'led:2 team:4', '[]', '', '{}', 0 FROM filler;
INSERT INTO retrieval_passage (entry_id, part, vector)
    SELECT revision, 'whole', (SELECT array_agg(random())::vector FROM generate_series(1, %(size)s))
    FROM filler;
"""


@contextmanager
def scratch_copy() -> Iterator[BaseDatabaseWrapper]:
    """Copy the database in use, use the copy, and drop it afterwards."""
    # No worker should hear of the copy's chores.
    current_app.conf.broker_write_url = "memory://"
    original = connections["default"]
    copy = original.copy()
    name = copy.settings_dict["NAME"] = f"benchmark_{uuid.uuid4().hex}"
    source = original.ops.quote_name(original.settings_dict["NAME"])
    with original.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name} TEMPLATE {source}")
    use(copy)
    try:
        yield copy
    finally:
        copy.close()
        use(original)
        with original.cursor() as cursor:
            cursor.execute(f"DROP DATABASE {name} WITH (FORCE)")


def use(database: BaseDatabaseWrapper) -> None:
    connections["default"] = database


def fill_to(answers: int) -> None:
    """Each filler answer has a revision, an episode, an entry and one synthetic vector."""
    count = -((Answer.objects.count() - answers) // ANSWERS_EACH)
    people = User.objects.bulk_create(
        User(email=f"{uuid.uuid4().hex}@example.com") for _ in range(count)
    )
    values = {
        "people": [person.pk for person in people],
        "each": ANSWERS_EACH,
        "embedder": embedder.NAME,
        "size": embedder.DIMENSIONS,
    }
    with connection.cursor() as cursor:
        cursor.execute(_FILLER, values)
        cursor.execute("ANALYZE")
