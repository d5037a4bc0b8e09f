from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "skillmemory.inbox"

    def ready(self) -> None:
        from skillmemory.answers import forgetting
        from skillmemory.inbox.forgetting import drop_traces

        forgetting.connect(drop_traces)
