import hashlib
from pathlib import Path

from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from accounts.models import User
from accounts.throttling import throttle
from exchange import archive, erasure
from interviews.postings import analysis
from interviews.postings.intake import add_posting
from skillmemory.taxonomy.curation.editing import save_entries
from skillmemory.work import chores
from skillmemory.work.models import Work
from tests.conftest import PASSWORD, client_for
from tests.curating import entry, skill
from tests.exchange.furnished import MARKER, furnish, rows_of
from tests.scenes import known, run_work

DELETE = "/settings/data/delete/"
EXPORT = Path(__file__).parent / "archive" / "version-1.zip"


def tables_holding(*needles):
    """As text, or as the bytes of a file. The shared skills' vectors are too long to print."""
    patterns = [f"%{form}%" for needle in needles for form in (needle, needle.encode().hex())]
    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            row = "(name_en, name_es)" if table == "taxonomy_skill" else "found"
            cursor.execute(
                f'SELECT 1 FROM "{table}" found WHERE {row}::text ILIKE ANY(%s)', [patterns]
            )
            found |= {table} if cursor.fetchone() else set()
    return found


def row_counts():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: model._base_manager.count() for model in models}


def cache_keys():
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM cache")
        return " ".join(key for (key,) in cursor.fetchall())


def test_deleting_leaves_nothing_in_any_table_and_touches_nobody_else(outsider):
    known(outsider, "Quuxify", "Bruno's story")
    add_posting(outsider, "Requirements:\n- SQL")
    bruno = client_for(outsider)
    run_work()
    theirs, counts = rows_of(outsider), row_counts()

    owner = User.objects.create_user("carla@example.com", PASSWORD)
    archive.restore(owner, EXPORT.read_bytes())
    owner.postings.filter(title=MARKER).delete()
    furnish(owner)
    add_posting(owner, f"Requirements:\n- {MARKER} still queued")
    EmailAddress.objects.create(user=owner, email=owner.email, primary=True)
    LogEntry.objects.log_actions(outsider.pk, [owner], CHANGE)
    throttle(owner)
    laptop, phone = client_for(owner), client_for(owner)
    Client().post("/accounts/login/", {"login": owner.email, "password": "wrong"})
    Client().post("/accounts/password/reset/", {"email": owner.email})
    laptop.post("/accounts/password/change/")
    traces = [f"user:{owner.pk}", hashlib.sha256(owner.email.encode()).hexdigest()]
    assert all(trace in cache_keys() for trace in traces)
    assert len(tables_holding(MARKER, owner.email)) > 15

    response = laptop.post(DELETE, {"password": PASSWORD})

    assert "Your account has been deleted" in response.text
    connection.check_constraints()
    assert tables_holding(MARKER, owner.email, *traces) == set()
    assert row_counts() == counts
    assert rows_of(outsider) == theirs
    assert Session.objects.get().pk == bruno.session.session_key
    assert phone.get("/jobs/").status_code == 302


def test_a_curators_work_stays_without_their_name(owner):
    (change,) = save_entries([entry("Frobnic")], owner)
    erasure.erase(owner)
    change.refresh_from_db()
    assert (change.actor, change.skill) == (None, skill("frobnic"))


def test_wrong_passwords_delete_nothing_and_run_into_the_limit_on_signing_in(owner, signed_in):
    assert "Nothing was deleted" in signed_in.post(DELETE, {"password": "wrong"}).text
    for password in ("", "\0", *["wrong"] * 4):
        signed_in.post(DELETE, {"password": password})
    assert "Too many failed" in signed_in.post(DELETE, {"password": PASSWORD}).text
    assert User.objects.filter(pk=owner.pk).exists()


def test_an_account_without_a_password_sets_one_and_comes_back(db):
    client = client_for(User.objects.create_user("script@example.com"))
    assert f"/accounts/password/set/?next={DELETE}" in client.get(DELETE).text
    client.post(DELETE, {"password": PASSWORD})
    passwords = {"password1": PASSWORD, "password2": PASSWORD, "next": DELETE}
    assert client.post("/accounts/password/set/", passwords).url == DELETE
    client.post(DELETE, {"password": PASSWORD})
    assert not User.objects.exists()


def test_only_the_last_admin_is_warned(owner, outsider, signed_in):
    User.objects.update(is_superuser=True)
    assert "only admin" not in signed_in.get(DELETE).text
    outsider.delete()
    assert "only admin" in signed_in.get(DELETE).text


def test_a_worker_that_is_running_stores_nothing_afterwards(owner, monkeypatch):
    add_posting(owner, f"Requirements:\n- {MARKER}")
    extract = analysis.extract

    def extract_while_they_leave(*arguments):
        erasure.erase(owner)
        return extract(*arguments)

    monkeypatch.setattr(analysis, "extract", extract_while_they_leave)
    chores.perform(Work.objects.get().pk)
    assert not Work.objects.exists()
    assert tables_holding(MARKER) == set()


def test_a_row_that_a_worker_adds_in_the_middle_goes_too(committed_db):
    owner = User.objects.create_user("midway@example.com")
    waiting = [owner.postings.create(text="Clerk").pk]
    worker = connection.copy()

    def with_a_late_row(execute, sql, *arguments):
        result = execute(sql, *arguments)
        if waiting and sql.startswith('DELETE FROM "tracking_application"'):
            with worker.cursor() as cursor:
                insert = "INSERT INTO tracking_application (posting_id, notes) VALUES (%s, '')"
                cursor.execute(insert, [waiting.pop()])
        return result

    with connection.execute_wrapper(with_a_late_row):
        erasure.erase(owner)
    worker.close()
    assert not waiting
    assert not User.objects.filter(pk=owner.pk).exists()
