from django.apps import AppConfig


class ImportingConfig(AppConfig):
    name = "exchange.importing"

    def ready(self) -> None:
        from exchange.importing.staging import drop_on_forgetting
        from skillmemory.answers import forgetting

        forgetting.connect(drop_on_forgetting)
