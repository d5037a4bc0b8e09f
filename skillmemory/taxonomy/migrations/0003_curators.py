from django.apps.registry import Apps
from django.db import migrations


def create_group(apps: Apps, schema_editor: object) -> None:
    """Django creates permissions only after the last migration, so this one is made here."""
    skill_type, _ = apps.get_model("contenttypes", "ContentType").objects.get_or_create(
        app_label="taxonomy", model="skill"
    )
    permission, _ = apps.get_model("auth", "Permission").objects.get_or_create(
        content_type=skill_type, codename="curate", defaults={"name": "Can curate the taxonomy"}
    )
    group, _ = apps.get_model("auth", "Group").objects.get_or_create(name="Curators")
    group.permissions.add(permission)


def mark_as_bundled(apps: Apps, schema_editor: object) -> None:
    for model in ("Skill", "Label"):
        apps.get_model("taxonomy", model).objects.filter(owner=None).update(provenance="bundle")
    apps.get_model("taxonomy", "Link").objects.update(provenance="bundle")


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("taxonomy", "0002_curation"),
    ]

    operations = [
        migrations.RunPython(create_group, migrations.RunPython.noop),
        migrations.RunPython(mark_as_bundled, migrations.RunPython.noop),
    ]
