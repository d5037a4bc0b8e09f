"""The scheduler's Celery app under `up`. It only sends names, so it loads none of Django's apps."""

from celery import Celery

app = Celery("skillmemory", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
