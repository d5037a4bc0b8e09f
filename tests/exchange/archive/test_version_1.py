"""`version-1.zip` was written by the first release that could export. It must never be remade."""

import json
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.refusals import Refusal
from exchange import archive
from exchange.archive import package
from interviews.interviewer.models import Allowance
from skillmemory.procedures.preferences import preferences_of
from skillmemory.recall import answers_named, history_of
from skillmemory.taxonomy.models import Skill
from skillmemory.work.models import Work
from tests.curating import skill
from tests.exchange.archive.scenes import packed, unpacked, with_value
from tests.exchange.furnished import rows_of, undone

FIXTURE = Path(__file__).with_name("version-1.zip")
ANSWERS, JOBS, CVS = "semantic/answers.json", "jobs/jobs.json", "cvs/cvs.json"


@pytest.fixture
def data():
    return FIXTURE.read_bytes()


def test_it_restores_with_its_dates_history_and_links(owner, signed_in, data):
    archive.restore(owner, data)
    python = answers_named(owner, "Python").get(is_sample=False)
    assert python.latest.text.startswith("En Orbe automaticé el informe semanal")
    assert str(python.latest.role) == "Warehouse Assistant · Orbe"
    assert python.created_at.isoformat() == "2026-12-25T09:54:04.271297+00:00"
    assert [revision.text for revision in history_of(answers_named(owner, "SQL").get())] == [
        "Wrote 40 reports in SQL and Python for Zorblatt.",
        "Wrote reports in SQL for Zorblatt.",
    ]
    english = answers_named(owner, "English").get().latest
    assert (english.stance, english.ceiling_stance) == ("yes", "learning")
    assert history_of(answers_named(owner, "Quuxify").get()).count() == 2

    posting = owner.postings.get(title="Platform")
    assert (posting.stage, posting.application.notes) == ("applied", "Call Marta.")
    assert posting.requirements.get(is_dismissed=True).skill == skill("terraform")
    assert posting.requirements.get(is_added=True).text == "Linux"
    assert f"skill:{skill('kubernetes').pk}" in posting.tailored_cv.undone
    assert b"I automate reports." in posting.application.sent_cv.content
    interview = posting.interviews.get()
    question = interview.questions.get(wording="Kubernetes")
    assert question.follow_up.text == "Half a reply"
    assert interview.resume_url.endswith(f"?page=1#q{question.pk}")
    assert owner.episodes.get(event="answered", occasion=str(interview)).revision.text == "Used it."

    cv = owner.cvs.get(is_current=True, is_sample=False)
    assert (cv.filename, cv.upload.content[:8]) == ("Currículum de Ana.txt", b"Ana Ruiz")
    assert preferences_of(owner).never_print == ("Zorblatt secret",)
    assert owner.proposals.get(status="pending").subject == "Java"
    assert owner.notices.get(kind="contradiction").response == "dismissed"
    assert Allowance.objects.get(owner=owner).is_opted_out
    for page in ("/jobs/", "/cv/", "/skills/", "/skills/timeline/", interview.resume_url):
        assert signed_in.get(page).status_code == 200


def test_it_opens_after_being_unpacked_and_zipped_again(owner, data):
    files = {"__MACOSX/my data/._manifest.json": b"\0\5", "my data/": b"", "my data/.DS_Store": b""}
    for name, content in unpacked(data).items():
        is_edited = name.endswith((".json", ".yaml")) and "sent/" not in name
        edited = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
        files[f"my data/{name}"] = edited if is_edited else content
    assert archive.is_export(packed(files))
    assert archive.preview(owner, packed(files)) == archive.preview(owner, data)


def assert_refused(owner, data, reason):
    before = rows_of(owner)
    with pytest.raises(Refusal, match=reason):
        archive.restore(owner, data)
    assert rows_of(owner) == before
    assert not Work.objects.exists()


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        (ANSWERS, [0, "revisions", 0, "text"], "a\0b"),
        (ANSWERS, [0, "revisions", 0, "text"], "\ud800"),
        (ANSWERS, [0, "revisions", 0, "text"], "a" * 4001),
        (ANSWERS, [0, "revisions", 0, "stance"], "maybe"),
        (ANSWERS, [0, "revisions", 0, "role"], "role 99"),
        (ANSWERS, [0, "usage_count"], 2**40),
        (ANSWERS, [0, "created_at"], "2026-01-01T10:00:00"),
        (ANSWERS, [0, "wording"], " "),
        (ANSWERS, [0, "revisions"], []),
        (ANSWERS, [1, "id"], "answer 1"),
        (JOBS, [0, "url"], "javascript:alert(1)"),
        (JOBS, [0, "tailoring", "sent", 0, "filename"], "../cv\r\n.md"),
        (JOBS, [0, "tailoring", "sent", 0, "file"], "/missing.pdf"),
        (CVS, [0, "resume", "work"], "Orbe"),
        (CVS, [0, "resume", "basics", "url"], "javascript:alert(1)"),
        ("episodic/episodes.json", [0, "jobs"], [{"title": "No employer"}]),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_value_is_refused_by_its_place_and_changes_nothing(owner, data, name, path, value):
    assert_refused(owner, with_value(data, name, path, value), f"damaged.*{name}")


def test_a_reference_cannot_name_a_row_of_this_server(owner, outsider, data):
    theirs = Skill.objects.create(owner=outsider, name_en="Private", name_es="Private")
    for name in (theirs.pk, str(theirs.pk), f"own skill {theirs.pk + 100}"):
        assert_refused(owner, with_value(data, ANSWERS, [0, "skill"], name), "damaged")


def test_a_file_that_cannot_be_opened_is_told_why(owner, data, monkeypatch):
    files = unpacked(data)
    assert_refused(owner, data[:-100], "not a Skill Memory export")
    assert_refused(owner, with_value(data, "manifest.json", ["version"], 2), "newer version")
    assert_refused(owner, packed(files | {JOBS: b"[" * 100_000}), "damaged.*jobs.json")
    assert_refused(owner, packed({n: c for n, c in files.items() if n != CVS}), "damaged.*cvs")
    for text in (b"paper: [", b"summary: !!bool perhaps", b"never_print: [&a golf, *a]"):
        assert_refused(owner, packed(files | {package.PREFERENCES: text}), "preferences.yaml")
    assert_refused(owner, packed(files, zipfile.ZIP_BZIP2), "damaged")
    assert_refused(owner, packed(files | {ANSWERS: b" " * 17 * package.MEGABYTE}), "too large")
    for limit in ("MAX_MEMBERS", "MAX_UNPACKED_BYTES", "MAX_BYTES"):
        with monkeypatch.context() as patch:
            patch.setattr(package, limit, 10)
            assert_refused(owner, data, "too large")


def paths_in(value, above=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*above, step)
            yield from paths_in(value[step], (*above, step))


JUNK = st.sampled_from([None, True, -1, 1.5, 10**30, "", "x", "\0", "role 1", [], [[]], {"a": {}}])


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_value_anywhere_is_either_restored_or_refused(owner, data, choices):
    files = unpacked(data)
    lists = [name for name in files if name.endswith(".json") and "sent/" not in name]
    name = choices.draw(st.sampled_from(lists))
    path = choices.draw(st.sampled_from(list(paths_in(json.loads(files[name])))))
    with undone(), suppress(Refusal):
        archive.restore(owner, with_value(data, name, path, choices.draw(JUNK)))
