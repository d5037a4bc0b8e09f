"""The whole command, on real installations."""

import os
import shutil

from django.conf import settings

from skillmemory.language.model_files import model_folder
from tests.operations.databases import contents_of


def problems_in(result):
    """By topic."""
    found = {}
    for line in result.stdout.splitlines():
        if line.startswith("PROBLEM"):
            topic, _, text = line.removeprefix("PROBLEM").strip().partition(": ")
            found[topic] = found.get(topic, "") + text
    assert (result.returncode, result.stderr) == (1 if found else 0, ""), result.stdout
    return found


def test_a_fresh_folder_has_no_problem_and_nothing_is_set_up_or_downloaded(empty, tmp_path):
    cache = str(tmp_path / "cache")
    result = empty.run("doctor", SKILLMEMORY_CACHE=cache, SKILLMEMORY_MODELS=cache)
    assert problems_in(result) == {}
    assert list(tmp_path.rglob("*")) == [empty.home]


def test_a_sound_installation_that_is_stopped_has_no_problem(restored, restored_url):
    before = contents_of(restored_url)
    result = restored.run("doctor")
    assert problems_in(result) == {}
    assert "note     Site: It is not running." in result.stdout
    assert "ok       Taxonomy" in result.stdout
    assert contents_of(restored_url) == before


def test_every_problem_is_named_at_once_and_no_secret(empty, prepared, closed_port, tmp_path):
    prepared.copy_to(empty.home)
    (empty.home / "postgres" / "global" / "pg_control").unlink()
    (key := empty.home / "secret_key").write_text("hunter2")
    key.chmod(0o644)
    model = model_folder(tmp_path / "models")
    shutil.copytree(model_folder(settings.MODELS_FOLDER), model, copy_function=os.symlink)
    (model / "model.bin").unlink()
    (model / "model.bin").write_bytes(b"cut short")

    result = empty.run(
        "doctor",
        SKILLMEMORY_MODELS=str(model.parent),
        SKILLMEMORY_DEBUG="1",
        LLM_TIMEOUT="soon",
        TIME_ZONE="Mars/Olympus",
        SITE_URL=f"https://127.0.0.1:{closed_port}",
        REDIS_URL=f"redis://me:hunter2@127.0.0.1:{closed_port}",
        EMAIL_HOST="127.0.0.1",
        EMAIL_PORT=str(closed_port),
        EMAIL_HOST_PASSWORD="hunter2",
        LLM_BASE_URL=f"http://me:hunter2@127.0.0.1:{closed_port}/v1",
        LLM_API_KEY="hunter2",
    )

    expected = {
        "Secret key": ["open to other users", "is weak"],
        "Settings": ["LLM_TIMEOUT must", "TIME_ZONE must"],
        "Postgres": ["did not start: could not find the database system", "restore a backup"],
        "Redis": ["REDIS_URL"],
        "Embedding model": ["damaged"],
        "Site": ["Nothing answers"],
        "Security": ["Error pages"],
        "Mail": ["Cannot reach"],
        "Language model": ["no model is named", "Nothing answers"],
    }
    found = problems_in(result)
    assert found.keys() == expected.keys()
    assert [part for topic in found for part in expected[topic] if part not in found[topic]] == []
    assert "hunter2" not in result.stdout
