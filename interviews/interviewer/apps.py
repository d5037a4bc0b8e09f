from django.apps import AppConfig


class InterviewerConfig(AppConfig):
    name = "interviews.interviewer"

    def ready(self) -> None:
        from interviews.interviewer.consent import forget_calls
        from skillmemory.answers import forgetting

        forgetting.connect(forget_calls)
