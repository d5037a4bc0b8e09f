from django.apps import AppConfig


class TailoringConfig(AppConfig):
    name = "interviews.tailoring"

    def ready(self) -> None:
        from interviews.tailoring.sending import drop_sent_cvs
        from skillmemory.answers import forgetting

        forgetting.connect(drop_sent_cvs)
