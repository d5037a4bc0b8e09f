"""Doctor's checks, one at a time."""

import shutil
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.core.mail.utils import DNS_NAME
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from accounts.models import User
from config.doctor import contents, database, files, model, services, site, variables
from config.doctor.report import Report, ok
from config.doctor.servers import Patient
from config.local.outside import OutsidePostgres
from config.local.postgres import PrivatePostgres
from config.local.programs import POSTGRES
from skillmemory.taxonomy.models import Edition, Skill
from skillmemory.work.claims import claim
from skillmemory.work.models import Work
from tests.operations.databases import in_database, query, url_of_test_database
from tests.operations.loopback import mail_server, web_server

FIT = database.Facts(15, "UTF8", "ISO, MDY", is_read_only=False, may_create=True, connections=97)


def said(findings):
    return "\n".join(f"{finding.level} {finding.text} {finding.fix}" for finding in findings)


def has(level, words, findings):
    lines = said(findings).splitlines()
    print(*lines, sep="\n")
    return any(line.startswith(level) and words in line for line in lines)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLMEMORY_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("DATABASE_URL", "")
    (tmp_path / "data").mkdir(mode=0o700)
    return tmp_path / "data"


def reach_postgres():
    with ExitStack() as stack:
        return list(Patient("DATABASE_URL", OutsidePostgres, PrivatePostgres).reach(stack))


def test_a_check_that_fails_is_a_problem_and_keeps_what_it_had_found(capsys):
    def check():
        yield ok("so far")
        raise OSError("Input/output error")

    assert not Report().add("Disk", check())
    assert capsys.readouterr().out.splitlines() == [
        "ok       Disk: so far",
        "PROBLEM  Disk: It could not be checked: Input/output error.",
    ]


@pytest.mark.parametrize(("mode", "level"), [(0o755, "note"), (0o777, "PROBLEM")])
def test_a_data_folder_open_to_others(home, mode, level):
    home.chmod(mode)
    assert has(level, "chmod 700", files.data_folder())


def test_a_data_folder_that_is_a_file(home):
    home.rmdir()
    home.touch()
    assert has("PROBLEM", "not a folder", files.data_folder())


def test_a_disk_that_is_nearly_full(home, monkeypatch):
    for limit in ("LITTLE_SPACE", "TOO_LITTLE_SPACE"):
        monkeypatch.setattr(files, limit, shutil.disk_usage(home).total + 1)
    assert has("PROBLEM", "Free some space", files.disk_space())


def test_a_key_that_is_empty_or_has_gone(home):
    (home / "postgres").mkdir()
    assert has("PROBLEM", "is missing", files.secret_key())
    (home / "secret_key").touch()
    assert has("PROBLEM", "is empty", files.secret_key())


def test_programs_that_are_missing_or_damaged(home, tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLMEMORY_CACHE", str(tmp_path / "cache"))
    (home / "postgres").mkdir()
    assert has("PROBLEM", "lacks Postgres", reach_postgres())
    POSTGRES.prefix.mkdir(parents=True)
    POSTGRES._marker.write_text(POSTGRES._signature)
    assert has("PROBLEM", "are damaged", reach_postgres())


def test_a_private_database_that_was_dropped(home, prepared):
    postgres = PrivatePostgres(prepared.copy_to(home), durable=False)
    with postgres.in_use():
        query(in_database(postgres.url, "postgres"), "DROP DATABASE skillmemory (FORCE)")
        assert has("PROBLEM", 'database "skillmemory" does not exist', reach_postgres())


def test_an_outside_database_that_turns_us_away(db, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", in_database(url_of_test_database(), "typo"))
    assert has("PROBLEM", '"typo" does not exist', reach_postgres())


def test_a_missing_model(settings, tmp_path):
    settings.MODELS_FOLDER = tmp_path
    assert has("PROBLEM", "is missing", model.embedding_model(is_new=False))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"major": 14}, "too old"),
        ({"encoding": "LATIN1"}, "LATIN1"),
        ({"date_style": "SQL, DMY"}, "DateStyle"),
        ({"is_read_only": True}, "read-only"),
        ({"may_create": False}, "may not create"),
        ({"connections": 10}, "max_connections"),
    ],
)
def test_an_unfit_postgres(fault, words):
    assert said(database.judge(FIT)) == ""
    assert has("PROBLEM", words, database.judge(FIT._replace(**fault)))


def test_tables_and_migrations_that_differ_from_this_version(db):
    recorder = MigrationRecorder(connection)
    connection.cursor().execute("DROP TABLE cache")
    assert has("PROBLEM", "missing: cache", database.migrations())
    recorder.record_unapplied("sessions", "0001_initial")
    assert has("PROBLEM", "Not yet applied: sessions.0001_initial.", database.migrations())
    recorder.record_applied("accounts", "9999_future")
    assert has("PROBLEM", "accounts.9999_future", database.migrations())


def test_a_taxonomy_that_is_not_loaded(db):
    Edition.objects.update(bundle_digest="")
    assert has("PROBLEM", "prepare", contents.taxonomy())


def test_vectors_of_another_model(db):
    Skill.objects.filter(pk__in=Skill.objects.exclude(vector=None)[:2]).update(embedder="earlier")
    assert has("note", "2 of", contents.vectors())


def test_a_site_with_no_admin_who_can_sign_in(owner):
    User.objects.update(is_staff=True, is_superuser=True)
    assert has("ok", "1 admin", contents.admins())
    User.objects.update(is_active=False)
    assert has("note", "make_admin", contents.admins())


def test_old_work_has_stalled_only_if_the_site_runs_and_its_queue_is_idle(db, monkeypatch):
    monkeypatch.setattr(contents, "_BETWEEN_WORK_SECONDS", 0)
    first, _ = (Work.objects.create(chore="any", subject_id=n, queue="batch") for n in (1, 2))
    Work.objects.update(created_at=timezone.now() - timedelta(hours=1))
    assert has("PROBLEM", "batch queue has stalled", contents.work(is_running=True))
    assert has("ok", "waiting", contents.work(is_running=False))
    with claim(first.pk):
        assert has("ok", "waiting", contents.work(is_running=True))


def test_failed_work(db):
    Work.objects.create(chore="any", subject_id=1, queue="batch", failed_at=timezone.now())
    assert has("note", "1 task failed. Press Retry at http", contents.work(is_running=False))


def test_no_workers_and_no_scheduler(settings, monkeypatch):
    settings.INSTALLATION = "one-with-no-workers"
    monkeypatch.setattr(site, "_SCHEDULER_SECONDS", 0)
    assert said(site.workers()).count("has no worker") == 2
    assert has("PROBLEM", "beat", site.scheduler())


@pytest.mark.parametrize(
    ("status", "body", "level", "words"),
    [
        (200, '{"workers": true}', "ok", "ready"),
        (503, '{"redis": true, "workers": false}', "PROBLEM", "lacks: workers."),
        (502, "Bad gateway", "PROBLEM", "answers 502"),
    ],
)
def test_what_answers_at_the_sites_address(settings, status, body, level, words):
    with web_server(status, body) as settings.SITE_URL:
        assert has(level, words, site.Site(should_run=False).web_server(may_run=True))


def test_a_public_site_without_tls(settings):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "http://cv.example.edu", ["cv.example.edu"]
    assert has("PROBLEM", "unencrypted", variables.security())


def test_djangos_deployment_checks_apply_to_an_https_site(settings):
    settings.SITE_URL = "https://cv.example.edu"
    assert has("note", "security.W012", variables.security())


def test_sign_up_by_domain_with_no_mail(settings):
    settings.SIGNUP = "domains"
    assert has("PROBLEM", "EMAIL_HOST", services.mail_server())


@pytest.mark.parametrize(
    ("changes", "level", "words"),
    [
        ({}, "ok", "answers"),
        ({"EMAIL_USE_TLS": True}, "PROBLEM", "STARTTLS"),
        ({"EMAIL_HOST_USER": "me", "EMAIL_HOST_PASSWORD": "x"}, "PROBLEM", "refuses the sign-in"),
        ({"EMAIL_HOST_USER": "me", "EMAIL_HOST_PASSWORD": "año"}, "PROBLEM", "only ASCII"),
        ({"DEFAULT_FROM_EMAIL": "Careers"}, "PROBLEM", "DEFAULT_FROM_EMAIL"),
    ],
)
def test_a_mail_server(settings, monkeypatch, changes, level, words):
    monkeypatch.setattr(DNS_NAME, "_fqdn", "localhost", raising=False)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    for name, value in ({"EMAIL_HOST": "127.0.0.1", "EMAIL_USE_TLS": False} | changes).items():
        setattr(settings, name, value)
    with mail_server() as settings.EMAIL_PORT:
        assert has(level, words, services.mail_server())


@pytest.mark.parametrize(
    ("status", "level", "words"),
    [(200, "ok", "answers"), (401, "PROBLEM", "LLM_API_KEY"), (404, "note", "/v1")],
)
def test_a_language_models_server(settings, status, level, words):
    settings.LLM_MODEL = "any"
    with web_server(status) as settings.LLM_BASE_URL:
        assert has(level, words, services.language_model())


@pytest.mark.parametrize("name", ["API_RATE_LIMIT", "LLM_DAILY_LIMIT", "LLM_TIMEOUT"])
def test_a_limit_that_allows_nothing(settings, name):
    assert not list(variables.limits())
    setattr(settings, name, -1)
    assert has("PROBLEM", name, variables.limits())


def test_a_key_is_not_called_missing_from_a_folder_that_cannot_be_entered(home):
    home.rmdir()
    home.touch()
    assert has("note", "not checked", files.secret_key())
