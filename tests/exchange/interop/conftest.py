import os
from datetime import UTC, datetime

import pytest

from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.models import Answer, Employer, Origin, Role
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier
from tests.scenes import known, run_work

collect_ignore_glob = [] if os.environ.get("INTEROP_PYTHON") else ["real_packages/test_*.py"]


@pytest.fixture
def remembering(owner):
    """Someone with a story from a job, a skill being learnt, a no, and a sample answer."""
    employer = Employer.objects.create(owner=owner, name="Orbe", key="orbe")
    role = Role.objects.create(owner=owner, employer=employer, title="Analyst", start="2021")
    story = Statement("yes", "Automaticé el informe de “stock” con Python.", "", "role", role.pk)
    skill_id = Identifier(owner).identify("Python").skill_id
    remember(owner, skill_id, "Python", story, Occasion(Origin.MY_SKILLS))
    known(owner, "Kubernetes", "Two evenings a week.", "learning")
    known(owner, "Docker", stance="no")
    sample = Occasion(Origin.SAMPLE, is_sample=True)
    remember(owner, skill_id, "Python", Statement("yes", "A sample story."), sample)
    Answer.objects.update(
        created_at=datetime(2023, 4, 5, 6, tzinfo=UTC),
        updated_at=datetime(2024, 1, 2, 3, tzinfo=UTC),
        usage_count=7,
    )
    run_work()
    return owner
