from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("interviews", "0007_unchosen_stance")]

    operations = [
        migrations.AddField(
            model_name="evidence",
            name="is_likely",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
