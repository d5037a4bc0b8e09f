from datetime import timedelta

from django.apps import apps
from django.db import connection
from django.db.models import F

from skillmemory.graph.stories import stories_in_graph

JIRA_STORY = "I led a team of six and planned every sprint in Jira."
DOCKER_STORY = "I wrote the billing service in Python and deployed it with Docker."


def shown(owner):
    return {s.skill.name: {skill.name for skill in s.also_shows} for s in stories_in_graph(owner)}


def age(rows, field, days):
    rows.update(**{field: F(field) - timedelta(days=days)})


def stored(app_label, but=()):
    """Each row with its place on disk, which even an update to the same values changes."""
    rows = []
    with connection.cursor() as cursor:
        for model in apps.get_app_config(app_label).get_models():
            if model not in but:
                cursor.execute(f"SELECT t.ctid, t::text FROM {model._meta.db_table} t ORDER BY 1")
                rows += cursor.fetchall()
    return rows
