from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("taxonomy", "0006_placeholders")]

    operations = [
        migrations.AddField(
            model_name="label",
            name="is_provisional",
            field=models.BooleanField(db_default=False, editable=False),
        ),
        migrations.AddIndex(
            model_name="label",
            index=models.Index(
                condition=models.Q(("is_provisional", True)),
                fields=["owner"],
                name="provisional_labels",
            ),
        ),
        migrations.AddIndex(
            model_name="skill",
            index=models.Index(fields=["embedder", "owner"], name="skills_by_embedder"),
        ),
    ]
