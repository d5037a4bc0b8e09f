import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_cache_table")]

    operations = [
        migrations.CreateModel(
            name="RequestCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_costly", models.BooleanField()),
                ("count", models.PositiveIntegerField()),
                ("resets_at", models.DateTimeField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="request_counts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("owner", "is_costly"), name="one_count_per_limit"
                    )
                ],
            },
        ),
        # Counting a request need not wait for the disk: a crash only resets the limits.
        migrations.RunSQL("ALTER TABLE accounts_requestcount SET UNLOGGED", migrations.RunSQL.noop),
    ]
