from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("retrieval", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ChosenEmbedder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "worker_started_at",
                    models.DateTimeField(help_text="Of the newest worker that has the model."),
                ),
                (
                    "seen_at",
                    models.DateTimeField(
                        help_text="When a worker last showed that it has the model."
                    ),
                ),
            ],
        ),
        migrations.AlterField(
            model_name="entry",
            name="embedder",
            field=models.CharField(db_index=True, max_length=100),
        ),
    ]
