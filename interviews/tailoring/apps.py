from django.apps import AppConfig


class TailoringConfig(AppConfig):
    name = "interviews.tailoring"

    def ready(self) -> None:
        from interviews.tailoring.relinking import keep_changes_undone
        from interviews.tailoring.sending import drop_sent_cvs
        from skillmemory.answers import forgetting
        from skillmemory.relinking import relinking

        forgetting.connect(drop_sent_cvs)
        relinking.connect(keep_changes_undone)
