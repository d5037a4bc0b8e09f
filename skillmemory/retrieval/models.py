from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.search import SearchVectorField
from django.db import models
from pgvector.django import VectorField

from skillmemory.language.embedder import DIMENSIONS
from skillmemory.models import Revision


class Entry(models.Model):
    """What recall has worked out about an answer's current revision. It can always be made again.

    The answer's skill, role and companies are not copied here, so they are never out of date.
    """

    revision = models.OneToOneField(Revision, models.CASCADE, primary_key=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    embedder = models.CharField(max_length=100, db_index=True)
    heading = models.TextField(help_text="The skill's names, as they were when it was embedded.")
    document = SearchVectorField()
    words = models.JSONField(help_text="Each content word, with its language.")
    word_vectors = models.BinaryField(help_text="One row of signed bytes per word.")
    skills_named = ArrayField(models.BigIntegerField())
    taxonomy_version = models.BigIntegerField()

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return self.heading


class Passage(models.Model):
    """The meaning of one part of an answer.

    There is no vector index: a search reads one person's rows, through their entries, and is exact.
    """

    class Part(models.TextChoices):
        NAME = "name"
        SENTENCE = "sentence"
        WHOLE = "whole"

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="passages")
    part = models.CharField(max_length=10, choices=Part)
    vector = VectorField(dimensions=DIMENSIONS)

    def __str__(self) -> str:
        return f"{self.entry}: {self.part}"


class ChosenEmbedder(models.Model):
    """The one row that names the model which every vector should come from."""

    name = models.CharField(max_length=100)
    worker_started_at = models.DateTimeField(help_text="Of the newest worker that has the model.")
    seen_at = models.DateTimeField(help_text="When a worker last showed that it has the model.")

    def __str__(self) -> str:
        return self.name
