from django.apps import AppConfig


class RetrievalConfig(AppConfig):
    name = "skillmemory.retrieval"

    def ready(self) -> None:
        from skillmemory.answers import revised
        from skillmemory.retrieval.tasks import index_soon

        revised.connect(index_soon)
