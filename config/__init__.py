import sys

if sys.platform == "win32":
    sys.exit("On Windows, Skill Memory needs WSL. Run wsl --install, then install it in there.")

from config.celery import app as celery_app
from config.tuning import tune_process

__all__ = ["celery_app"]

tune_process()
