from django.apps import AppConfig


class InterviewsConfig(AppConfig):
    name = "interviews"

    def ready(self) -> None:
        from interviews.drafts import drop_working_memory
        from skillmemory.answers import forgetting

        forgetting.connect(drop_working_memory)
