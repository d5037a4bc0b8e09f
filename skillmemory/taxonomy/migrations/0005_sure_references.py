from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("taxonomy", "0004_bookmark"),
    ]

    operations = [
        migrations.AddField(
            model_name="reference",
            name="is_sure",
            field=models.BooleanField(db_default=False),
        ),
    ]
