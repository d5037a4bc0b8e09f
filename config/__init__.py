from config.celery import app as celery_app
from config.tuning import tune_process

__all__ = ["celery_app"]

tune_process()
