import os

from django.core.wsgi import get_wsgi_application

from config.connections import close_with_their_threads

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = get_wsgi_application()
close_with_their_threads()
