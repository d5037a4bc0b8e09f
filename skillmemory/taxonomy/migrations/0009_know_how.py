import django.contrib.postgres.fields
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("taxonomy", "0008_sample_rulings"),
    ]

    operations = [
        migrations.CreateModel(
            name="Deeds",
            fields=[
                (
                    "skill",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="taxonomy.skill",
                    ),
                ),
                ("en", models.TextField(blank=True)),
                ("es", models.TextField(blank=True)),
                (
                    "provenance",
                    models.CharField(
                        choices=[
                            ("bundle", "Bundled"),
                            ("curator", "Curators"),
                            ("esco", "ESCO"),
                            ("onet", "O*NET"),
                        ],
                        max_length=10,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Occupation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(max_length=140, unique=True, verbose_name="slug")),
                ("field", models.CharField(blank=True, max_length=40, verbose_name="field")),
                (
                    "en",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=120), size=None
                    ),
                ),
                (
                    "es",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=120), size=None
                    ),
                ),
                (
                    "provenance",
                    models.CharField(
                        choices=[
                            ("bundle", "Bundled"),
                            ("curator", "Curators"),
                            ("esco", "ESCO"),
                            ("onet", "O*NET"),
                        ],
                        max_length=10,
                        verbose_name="source",
                    ),
                ),
            ],
            options={
                "verbose_name": "occupation",
                "verbose_name_plural": "occupations",
            },
        ),
        migrations.AlterField(
            model_name="link",
            name="type",
            field=models.CharField(
                choices=[
                    ("broader", "Is a kind of"),
                    ("related", "Is related to"),
                    ("implies", "Implies"),
                    ("topic", "Is one topic with"),
                ],
                max_length=10,
                verbose_name="link",
            ),
        ),
        migrations.CreateModel(
            name="Usage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "share",
                    models.CharField(
                        choices=[
                            ("main", "The job itself"),
                            ("always", "Nearly everyone"),
                            ("often", "About half"),
                            ("sometimes", "A few"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "occupation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="usages",
                        to="taxonomy.occupation",
                    ),
                ),
                (
                    "skill",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="taxonomy.skill",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("occupation", "skill"), name="one_share_per_skill"
                    )
                ],
            },
        ),
    ]
