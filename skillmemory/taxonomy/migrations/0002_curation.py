import django.contrib.postgres.fields
import django.db.models.deletion
import pgvector.django.indexes
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("taxonomy", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Alternative",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=120)),
                ("key", models.TextField()),
                (
                    "language",
                    models.CharField(choices=[("en", "English"), ("es", "Español")], max_length=2),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("created", "Created"),
                            ("edited", "Edited"),
                            ("merged", "Merged"),
                            ("unmerged", "Merge undone"),
                            ("ignored", "Term ignored"),
                            ("restored", "Term restored"),
                            ("imported", "Imported"),
                        ],
                        max_length=10,
                        verbose_name="action",
                    ),
                ),
                ("detail", models.TextField(blank=True, verbose_name="details")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
            ],
            options={
                "verbose_name": "change",
                "verbose_name_plural": "changes",
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="IgnoredTerm",
            fields=[
                ("key", models.TextField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("names", models.TextField(verbose_name="files")),
                (
                    "language",
                    models.CharField(choices=[("en", "English"), ("es", "Español")], max_length=2),
                ),
                ("is_dry_run", models.BooleanField(default=False, verbose_name="dry run")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting for a worker"),
                            ("reading", "Reading the files"),
                            ("saving", "Comparing with the taxonomy"),
                            ("indexing", "Indexing by meaning"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                ("counts", models.JSONField(default=dict)),
                ("details", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
            ],
            options={
                "verbose_name": "import",
                "verbose_name_plural": "imports",
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Reference",
            fields=[
                ("uri", models.TextField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Removal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("part", models.CharField(max_length=10)),
                ("value", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Sighting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("posting_id", models.BigIntegerField()),
                ("key", models.TextField(db_index=True)),
                ("text", models.CharField(max_length=120)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("tool", "Software or tool"),
                            ("technology", "Programming technology"),
                            ("equipment", "Machine or equipment"),
                            ("practice", "Professional task"),
                            ("knowledge", "Knowledge"),
                            ("interpersonal", "Soft skill"),
                            ("language", "Language"),
                            ("licence", "Licence or certificate"),
                            ("study", "Field of study"),
                            ("trait", "Personal trait"),
                        ],
                        max_length=20,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.AlterModelOptions(
            name="skill",
            options={
                "permissions": [("curate", "Can curate the taxonomy")],
                "verbose_name": "skill",
                "verbose_name_plural": "skills",
            },
        ),
        migrations.RemoveIndex(
            model_name="skill",
            name="shared_skill_vectors",
        ),
        migrations.AddField(
            model_name="label",
            name="provenance",
            field=models.CharField(
                choices=[
                    ("bundle", "Bundled"),
                    ("curator", "Curators"),
                    ("esco", "ESCO"),
                    ("onet", "O*NET"),
                ],
                db_default="",
                max_length=10,
                verbose_name="source",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="provenance",
            field=models.CharField(
                choices=[
                    ("bundle", "Bundled"),
                    ("curator", "Curators"),
                    ("esco", "ESCO"),
                    ("onet", "O*NET"),
                ],
                db_default="",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="skill",
            name="edited_fields",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=20), db_default=[], editable=False, size=None
            ),
        ),
        migrations.AddField(
            model_name="skill",
            name="is_curated",
            field=models.BooleanField(db_default=True, verbose_name="curated"),
        ),
        migrations.AddField(
            model_name="skill",
            name="merged_into",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="merged",
                to="taxonomy.skill",
            ),
        ),
        migrations.AddField(
            model_name="skill",
            name="provenance",
            field=models.CharField(
                choices=[
                    ("bundle", "Bundled"),
                    ("curator", "Curators"),
                    ("esco", "ESCO"),
                    ("onet", "O*NET"),
                ],
                db_default="",
                max_length=10,
                verbose_name="source",
            ),
        ),
        migrations.AddIndex(
            model_name="skill",
            index=pgvector.django.indexes.HnswIndex(
                condition=models.Q(("is_curated", True), ("owner", None)),
                fields=["vector"],
                name="shared_skill_vectors",
                opclasses=["vector_cosine_ops"],
            ),
        ),
        migrations.AddIndex(
            model_name="skill",
            index=pgvector.django.indexes.HnswIndex(
                condition=models.Q(("is_curated", False)),
                ef_construction=32,
                fields=["vector"],
                m=8,
                name="imported_skill_vectors",
                opclasses=["vector_cosine_ops"],
            ),
        ),
        migrations.AddField(
            model_name="alternative",
            name="skill",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="alternatives",
                to="taxonomy.skill",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="actor",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="curator",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="skill",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="taxonomy.skill",
            ),
        ),
        migrations.AddField(
            model_name="change",
            name="survivor",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="taxonomy.skill",
            ),
        ),
        migrations.AddField(
            model_name="import",
            name="actor",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="curator",
            ),
        ),
        migrations.AddField(
            model_name="reference",
            name="skill",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="references",
                to="taxonomy.skill",
            ),
        ),
        migrations.AddField(
            model_name="removal",
            name="skill",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="taxonomy.skill"
            ),
        ),
        migrations.AddField(
            model_name="sighting",
            name="owner",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="upload",
            name="job",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="uploads",
                to="taxonomy.import",
            ),
        ),
        migrations.AddIndex(
            model_name="alternative",
            index=models.Index(fields=["key"], name="taxonomy_al_key_6acfb7_idx"),
        ),
        migrations.AddConstraint(
            model_name="alternative",
            constraint=models.UniqueConstraint(
                fields=("skill", "key"), name="one_alternative_per_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="removal",
            constraint=models.UniqueConstraint(
                fields=("skill", "part", "value"), name="one_removal_per_value"
            ),
        ),
        migrations.AddConstraint(
            model_name="sighting",
            constraint=models.UniqueConstraint(
                fields=("posting_id", "key"), name="one_sighting_per_posting"
            ),
        ),
    ]
