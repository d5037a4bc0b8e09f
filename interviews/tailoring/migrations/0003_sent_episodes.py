from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def record_what_was_sent(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A kept CV goes with its posting, so the answers that it held are noted in memory too."""
    Episode = apps.get_model("skillmemory", "Episode")
    kept = apps.get_model("tailoring", "SentCV").objects.select_related("tailored__posting")
    for sent in kept.defer("content").iterator():
        downloads = Episode.objects.filter(
            owner=sent.tailored.posting.owner_id,
            event="sent",
            revision=None,
            created_at__gte=sent.created_at,
        )
        # The download's own episode was written just after its copy, and names the job as it was.
        if download := downloads.order_by("created_at").first():
            Episode.objects.bulk_create(
                Episode(
                    owner_id=download.owner_id,
                    event="sent",
                    revision=revision,
                    jobs=download.jobs,
                    is_sample=download.is_sample,
                    created_at=download.created_at,
                )
                for revision in sent.revisions.all()
            )


class Migration(migrations.Migration):
    dependencies = [("tailoring", "0002_bundles"), ("skillmemory", "0002_ceiling_stance")]

    operations = [migrations.RunPython(record_what_was_sent, migrations.RunPython.noop)]
