"""Uploading again what the person has since changed."""

import random

import pytest

from exchange import archive
from interviews.postings.arrivals import Arrival
from interviews.postings.fetching import store_outcome
from interviews.postings.intake import add_posting, edit_posting, supply_text
from tests.exchange.archive.scenes import exported
from tests.interviews.batches.uploading import imported, sheet, statuses, wanting
from tests.scenes import run_work

LINK = "https://jobs.example/1"
BLURB = "We are a growing firm by the sea with offices in many towns. " * 4
TEXT = BLURB.strip() + "\n" + wanting("SQL", "Excel", "Docker")
OTHER = "Our night shift loads forty lorries for the northern shops.\n" * 5 + wanting("Forklift")
ROW = {"title": "Clerk", "text": TEXT, "company": "Orbe", "url": LINK}
EDITS = {
    "shortened": {"text": TEXT.removesuffix("\n- Docker")},
    "cut to a teaser": {"text": BLURB[:60]},
    "a word": {"text": TEXT.replace("Excel", "Python")},
    "lengthened": {"text": f"{TEXT}\n- Python"},
    "title": {"title": "Senior clerk"},
    "company": {"company": "Orbe Logistics"},
    "no company": {"company": ""},
    "no link": {"url": ""},
    "title and a word": {"title": "Typist", "text": TEXT.replace("Excel", "Python")},
}
THOROUGH = {"title": "Cook", "text": OTHER, "company": "Nubla", "url": "https://nubla.example/7"}


def upload(owner, *rows):
    return imported(owner, sheet(*(row.values() for row in rows)))


def edit(posting, **changes):
    posting.refresh_from_db()
    edit_posting(posting, **{name: getattr(posting, name) for name in ROW} | changes)
    run_work()


def jobs(owner):
    return list(owner.postings.order_by("pk").values(*ROW))


def forget_what_was_edited(owner):
    """As a job stands that was edited before edits were recorded."""
    owner.postings.update(former_marks=[], is_text_edited=None)


@pytest.mark.parametrize("changes", [*EDITS.values(), THOROUGH], ids=[*EDITS, "everything"])
@pytest.mark.parametrize("link", [LINK, ""], ids=["linked", "unlinked"])
def test_a_row_uploaded_again_is_a_duplicate_and_the_edit_stays(owner, changes, link):
    row = ROW | {"url": link}
    upload(owner, row)
    edit(owner.postings.get(), **changes)

    again = upload(owner, row)

    assert jobs(owner) == [row | changes]
    assert statuses(again.batch) == ["duplicate"]


@pytest.mark.parametrize("text", ["", "A fine post for a tidy person…"], ids=["empty", "teaser"])
def test_a_row_is_still_known_once_its_full_text_is_pasted(signed_in, owner, text):
    upload(owner, ROW | {"text": text})
    edit(owner.postings.get(), text=TEXT, title="Office clerk")

    again = upload(owner, ROW | {"text": text})

    assert jobs(owner) == [ROW | {"title": "Office clerk"}]
    assert "nothing was added" in signed_in.get(f"/jobs/uploads/{again.batch.pk}/").text


def test_nothing_was_added_is_said_only_when_it_is_true(signed_in, owner):
    def says_so(*rows):
        page = signed_in.get(f"/jobs/uploads/{upload(owner, *rows).batch.pk}/")
        return "nothing was added" in page.text

    textless = {"title": "Cook", "text": ""}
    assert [says_so(ROW), says_so(ROW, textless), says_so(ROW, textless)] == [False, False, True]


def test_a_longer_copy_completes_a_renamed_job_but_never_the_persons_own_text(owner):
    upload(owner, ROW | {"text": BLURB[:60]})
    edit(owner.postings.get(), title="Office clerk")
    upload(owner, ROW)
    assert jobs(owner) == [ROW | {"title": "Office clerk"}]

    edit(owner.postings.get(), **EDITS["shortened"])
    upload(owner, ROW | {"text": f"Posted today. {TEXT}"})
    assert jobs(owner) == [ROW | {"title": "Office clerk"} | EDITS["shortened"]]


def paste(owner, row):
    add_posting(owner, **row)


@pytest.mark.parametrize("add", [paste, upload])
def test_the_full_text_completes_a_teaser_fetched_before_edits_were_recorded(owner, add):
    store_outcome(add_posting(owner, "", url=LINK), Arrival(f"{TEXT[:66]}…", "Clerk", "Orbe", LINK))
    forget_what_was_edited(owner)

    add(owner, ROW)

    assert jobs(owner) == [ROW]


@pytest.mark.parametrize("add", [paste, upload])
def test_the_full_text_completes_a_pasted_teaser(owner, add):
    upload(owner, ROW | {"text": ""})
    supply_text(owner.postings.get(), TEXT[:60])

    add(owner, ROW)

    assert jobs(owner) == [ROW]


def test_a_pasted_text_that_holds_the_persons_own_is_never_dropped(owner):
    upload(owner, ROW | {"text": ""})
    supply_text(owner.postings.get(), TEXT)

    paste(owner, longer := ROW | {"text": f"Posted today. {TEXT}"})

    assert jobs(owner) == [longer]


def test_pasting_a_job_again_leads_to_the_edited_one(owner, outsider):
    posting = add_posting(owner, TEXT)
    edit(posting, title="Clerk", **EDITS["a word"])

    assert add_posting(owner, TEXT) == posting
    assert "Python" in owner.postings.get().text
    assert add_posting(outsider, TEXT).text == TEXT


@pytest.mark.parametrize("is_recorded", [True, False])
def test_other_jobs_at_the_link_of_an_edited_one_stay_apart(owner, is_recorded):
    upload(owner, ROW)
    edit(owner.postings.get(), **EDITS["title and a word"])
    if not is_recorded:
        forget_what_was_edited(owner)
    others = [ROW | {"text": OTHER}, ROW | {"title": "Cook"}, ROW | {"company": "Nubla"}]

    again = upload(owner, *others, ROW)

    assert statuses(again.batch) == ["analysed"] * 3 + ["duplicate"]
    assert jobs(owner) == [ROW | EDITS["title and a word"], *others]


@pytest.mark.parametrize("changes", EDITS.values(), ids=EDITS)
def test_an_edit_from_before_they_were_recorded_stays_too(owner, changes):
    upload(owner, ROW)
    edit(owner.postings.get(), **changes)
    forget_what_was_edited(owner)

    upload(owner, ROW)
    upload(owner, ROW)

    assert jobs(owner) == [ROW | changes]


def test_an_export_carries_what_a_job_is_known_by(owner, outsider):
    upload(owner, ROW)
    edit(owner.postings.get(), **THOROUGH)
    archive.restore(outsider, exported(owner))

    upload(outsider, ROW)

    assert jobs(outsider) == [THOROUGH]


def test_an_export_from_before_an_edit_adds_no_second_job(owner):
    upload(owner, ROW)
    earlier = exported(owner)
    edit(owner.postings.get(), **THOROUGH)

    archive.restore(owner, earlier)

    assert jobs(owner) == [THOROUGH]


@pytest.mark.parametrize("changes", [EDITS["title"], THOROUGH], ids=["title", "everything"])
def test_an_export_from_after_an_edit_adds_no_second_job(owner, outsider, changes):
    upload(owner, ROW)
    upload(outsider, ROW)
    edit(owner.postings.get(), **changes)

    archive.restore(outsider, exported(owner))

    assert jobs(outsider) == [ROW]


@pytest.mark.parametrize("text", ["", TEXT[:60]], ids=["empty", "teaser"])
def test_an_exported_full_text_is_not_passed_over_for_its_teaser(owner, outsider, text):
    for person in (owner, outsider):
        upload(person, ROW | {"text": text})
    edit(owner.postings.get(), text=TEXT)

    archive.restore(outsider, exported(owner))

    assert ROW in jobs(outsider)


def test_jobs_that_only_share_a_former_name_stay_apart_in_an_import(owner, outsider):
    for person, text in ((owner, TEXT), (outsider, OTHER)):
        upload(person, ROW | {"text": text})
        edit(person.postings.get(), **EDITS["company"])

    archive.restore(outsider, exported(owner))

    assert [job["text"] for job in jobs(outsider)] == [OTHER, TEXT]


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_edits_and_uploads_changes_or_adds_a_job(owner, seed):
    chance = random.Random(seed)
    rows = [ROW, ROW | {"title": "Cook"}, ROW | {"text": OTHER}]
    upload(owner, *rows)
    for step in range(6):
        posting = chance.choice(list(owner.postings.all()))
        changes = {
            "title": f"Job {step}",
            "company": f"Firm {step}",
            "text": f"{posting.text[: chance.randrange(30, 300)]} {step}",
            "url": chance.choice(["", f"{LINK}/{step}"]),
        }
        edit(posting, **dict(chance.sample(list(changes.items()), chance.randint(1, 3))))
        before = jobs(owner)
        upload(owner, *chance.sample(rows, chance.randint(1, 3)))
        assert jobs(owner) == before
