import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("skillmemory")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.steps["consumer"].add("config.presence:Presence")
# Web requests run in threads, which would otherwise each fall back to an unconfigured app.
app.set_default()
