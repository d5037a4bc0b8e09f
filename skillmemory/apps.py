from django.apps import AppConfig


class SkillMemoryConfig(AppConfig):
    name = "skillmemory"

    def ready(self) -> None:
        from skillmemory.tasks import relink_everyone
        from skillmemory.taxonomy.announcing import taxonomy_changed

        taxonomy_changed.connect(relink_everyone)
