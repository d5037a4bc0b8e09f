from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from interviews.postings.arrivals import Arrival
from interviews.postings.completeness import looks_partial


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    postings = apps.get_model("postings", "Posting").objects
    for pk, text in postings.values_list("pk", "text").iterator():
        postings.filter(pk=pk).update(
            text_digest=Arrival(text).text_digest, is_partial=looks_partial(text)
        )


class Migration(migrations.Migration):
    dependencies = [("postings", "0003_links_and_stages")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
