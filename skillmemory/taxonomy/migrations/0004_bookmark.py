import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_cache_table"),
        ("taxonomy", "0003_curators"),
    ]

    operations = [
        migrations.AlterField(
            model_name="change",
            name="action",
            field=models.CharField(
                choices=[
                    ("created", "Created"),
                    ("edited", "Edited"),
                    ("merged", "Merged"),
                    ("unmerged", "Merge undone"),
                    ("ignored", "Term ignored"),
                    ("restored", "Term restored"),
                    ("imported", "Imported"),
                    ("upgraded", "Bundled skills upgraded"),
                ],
                max_length=10,
                verbose_name="action",
            ),
        ),
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                (
                    "owner",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "change",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="taxonomy.change",
                    ),
                ),
            ],
        ),
    ]
