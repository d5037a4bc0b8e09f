from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from pgvector.django import HnswIndex, VectorField

from accounts.languages import current_language
from skillmemory.language.embedder import DIMENSIONS
from skillmemory.language.vocabulary import vocabulary
from skillmemory.taxonomy.kinds import Kind, LinkType

MAX_NAME_LENGTH = 120


class Provenance(models.TextChoices):
    """Who wrote a shared row. An upgrade replaces the bundle's rows and no others."""

    BUNDLE = "bundle", _("Bundled")
    CURATOR = "curator", _("Curators")
    ESCO = "esco", "ESCO"
    ONET = "onet", "O*NET"


IMPORTED = (Provenance.ESCO, Provenance.ONET)


class Skill(models.Model):
    """One skill of the shared taxonomy or, with an owner, one that only that person has met.

    An imported skill stays out of the lexicon until a curator takes it up. A merged one keeps its
    labels and links, which count as its survivor's, so that a merge can be undone.
    """

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, editable=False, related_name="+"
    )
    slug = models.SlugField(_("slug"), max_length=140, blank=True)
    kind = models.CharField(_("kind"), max_length=20, choices=Kind, default=Kind.PRACTICE)
    field = models.CharField(_("field"), max_length=40, blank=True)
    name_en = models.CharField(_("English name"), max_length=MAX_NAME_LENGTH)
    name_es = models.CharField(_("Spanish name"), max_length=MAX_NAME_LENGTH)
    vector = VectorField(dimensions=DIMENSIONS, null=True, editable=False)
    embedder = models.CharField(max_length=100, blank=True, editable=False)
    provenance = models.CharField(_("source"), max_length=10, choices=Provenance, db_default="")
    is_curated = models.BooleanField(_("curated"), db_default=True)
    # Set while an own skill only holds the place of a wording that awaits matching by meaning.
    placeholder_key = models.TextField(db_default="", editable=False)
    edited_fields = ArrayField(models.CharField(max_length=20), db_default=[], editable=False)
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, editable=False, related_name="merged"
    )

    class Meta:
        verbose_name = _("skill")
        verbose_name_plural = _("skills")
        permissions = [("curate", "Can curate the taxonomy")]
        constraints = [
            models.UniqueConstraint(
                fields=["slug"], condition=Q(owner=None), name="one_shared_skill_per_slug"
            ),
            models.UniqueConstraint(
                fields=["owner", "placeholder_key"],
                condition=~Q(placeholder_key=""),
                name="one_placeholder_per_wording",
            ),
        ]
        # HNSW filters after its scan and would drop one person's few rows, so theirs stay out.
        indexes = [
            HnswIndex(
                name="shared_skill_vectors",
                fields=["vector"],
                opclasses=["vector_cosine_ops"],
                condition=Q(owner=None, is_curated=True),
            ),
            HnswIndex(
                name="imported_skill_vectors",
                fields=["vector"],
                opclasses=["vector_cosine_ops"],
                condition=Q(is_curated=False),
                m=8,
                ef_construction=32,
            ),
            models.Index(name="own_skill_vectors", fields=["owner", "embedder"]),
            models.Index(name="skills_by_embedder", fields=["embedder", "owner"]),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.name_in(current_language())

    def name_in(self, language: str) -> str:
        return self.name_es if language == "es" else self.name_en

    def name_mid_sentence(self, language: str) -> str:
        """In lower case, unless it starts with a proper name."""
        name = self.name_in(language)
        first_word = name.split()[0]
        if self.owner_id or not self.is_curated:
            # A posting's or an import's words may be a verb, or in the other language.
            return f"«{name}»" if language == "es" else f"“{name}”"
        if self.kind == Kind.LANGUAGE:
            is_proper = language == "en"
        elif first_word.lower() in vocabulary(language).proper_adjectives:
            is_proper = True
        else:
            is_proper = first_word in self.name_en.split() and first_word in self.name_es.split()
        return name[0].lower() + name[1:] if first_word[1:].islower() and not is_proper else name


class Label(models.Model):
    """A wording that means a skill: for everybody or, with an owner, for that person."""

    skill = models.ForeignKey(Skill, models.CASCADE, related_name="labels")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, editable=False, related_name="+"
    )
    text = models.CharField(_("text"), max_length=MAX_NAME_LENGTH)
    key = models.TextField(editable=False)
    language = models.CharField(_("language"), max_length=2, choices=settings.LANGUAGES)
    is_everyday = models.BooleanField(_("also an everyday word"), default=False)
    provenance = models.CharField(_("source"), max_length=10, choices=Provenance, db_default="")
    # Learnt while the shared skills could not be searched by meaning, so it is looked up again.
    is_provisional = models.BooleanField(db_default=False, editable=False)

    class Meta:
        verbose_name = _("label")
        verbose_name_plural = _("labels")
        constraints = [
            models.UniqueConstraint(
                fields=["key", "language", "owner"], nulls_distinct=False, name="one_label_per_key"
            )
        ]
        indexes = [
            models.Index(
                name="provisional_labels", fields=["owner"], condition=Q(is_provisional=True)
            )
        ]

    def __str__(self) -> str:
        return self.text


class Link(models.Model):
    source = models.ForeignKey(Skill, models.CASCADE, related_name="links")
    type = models.CharField(_("link"), max_length=10, choices=LinkType)
    target = models.ForeignKey(Skill, models.CASCADE, related_name="links_here")
    provenance = models.CharField(max_length=10, choices=Provenance, db_default="")

    class Meta:
        verbose_name = _("link")
        verbose_name_plural = _("links")
        constraints = [
            models.UniqueConstraint(fields=["source", "type", "target"], name="one_link_per_type"),
            models.CheckConstraint(condition=~Q(source=F("target")), name="no_link_to_itself"),
        ]

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"


class Correction(models.Model):
    """A person's ruling: for them, use `skill` where the matcher would say `instead_of`.

    "Same skill" redirects every wording of `instead_of`. "Not the same skill" splits off the one
    wording that has this `key`. One made in the samples holds only there, and no other does.
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    is_same = models.BooleanField()
    key = models.TextField(blank=True)
    instead_of = models.ForeignKey(Skill, models.CASCADE, related_name="+")
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="+")
    is_sample = models.BooleanField(db_default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "instead_of", "key", "is_sample"],
                name="one_correction_per_wording",
            )
        ]

    def __str__(self) -> str:
        return f"{self.instead_of} {'=' if self.is_same else '≠'} {self.skill}"


class Edition(models.Model):
    """The one row whose version tells running processes that the shared taxonomy has changed."""

    version = models.BigIntegerField(default=0)
    bundle_digest = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"version {self.version}"
