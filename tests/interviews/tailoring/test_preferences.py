import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdfium2 import PdfDocument

from interviews.cvs.library import add_pasted_cv
from interviews.tailoring.access import tailored_for
from interviews.tailoring.bundles import start_bundle
from interviews.tailoring.composing import compose
from interviews.tailoring.models import TailoredCV
from interviews.tailoring.rendering import Format
from interviews.tailoring.review import Review
from interviews.tailoring.sending import send
from skillmemory.procedures.preferences import Preferences, set_preferences
from tests.interviews.tailoring.conftest import RESUME
from tests.interviews.tailoring.scenes import bullets, problems, skills, tailor, told
from tests.scenes import job, known

STORY = "Booked the deliveries in SAP"


def prefer(owner, **values):
    set_preferences(owner, Preferences.from_dict(values))


def page_of(client, tailored):
    return client.get(f"/jobs/{tailored.posting_id}/cv/").text


def options(tailored):
    brief = compose(tailored_for(tailored.posting.owner, tailored.posting_id)).brief
    return brief.language, brief.paper, brief.pages


def test_a_jobs_own_choice_outranks_the_preference_until_it_is_given_up(signed_in, owner, cv):
    tailored = tailor(owner, "Excel")
    url = f"/jobs/{tailored.posting_id}/cv/"
    prefer(owner, language="es", paper="letter", pages=1)
    assert options(tailored) == ("es", "letter", 1)
    signed_in.post(f"{url}options/", {"language": "es", "paper": "a4", "pages": 1})
    prefer(owner, language="posting", paper="letter", pages=2)
    assert options(tailored) == ("en", "a4", 2)
    assert "Paper: US Letter" in page_of(signed_in, tailored).split("Set aside for this job")[1]
    signed_in.post(f"{url}preferences/")
    assert options(tailored) == ("en", "letter", 2)


def test_choices_stored_before_there_were_preferences_keep_their_meaning(owner, cv):
    tailored = TailoredCV.objects.create(posting=job(owner, "Excel"))
    prefer(owner, language="es", paper="letter", pages=1)
    assert options(tailored) == ("en", "a4", 2)


def test_the_preview_and_a_bundle_are_set_out_as_preferred(signed_in, owner, cv):
    tailored = tailor(owner, "Excel")
    usual = send(tailored, Format.markdown)
    prefer(owner, dates="long", first_sections=["languages"])
    sent = start_bundle(owner, [tailored.posting], Format.markdown).entries.get().sent
    assert sent != usual
    for text in (bytes(sent.content).decode(), page_of(signed_in, tailored)):
        assert text.index("French") < text.index("March 2021 – present")
    assert "Dates: Full month" in page_of(signed_in, tailored)


@pytest.mark.parametrize("format", Format)
def test_every_format_obeys(owner, cv, format):
    prefer(
        owner,
        dates="year",
        first_sections=["skills"],
        hidden_contacts=["phone"],
        never_print=["ERP"],
    )
    text = text_in(bytes(send(tailor(owner, "Excel"), format).content), format)
    assert text.index("Photoshop") < text.index("Orbe")
    assert "bego@example.com" in text
    assert not [gone for gone in ("600 000", "ERP", "Mar 2021", "2021-03") if gone in text]


def text_in(content, format):
    if format == Format.pdf:
        return "".join(page.get_textpage().get_text_range() for page in PdfDocument(content))
    if format == Format.docx:
        return ZipFile(BytesIO(content)).read("word/document.xml").decode()
    return content.decode()


def test_a_skill_never_to_print_goes_under_any_name_and_stops_counting(owner, cv):
    known(owner, "Payroll")
    told(owner, "SAP", "Ran the payroll in SAP")
    tailored = tailor(owner, "Payroll", "Photoshop", "Excel")
    prefer(owner, never_print=["nóminas", "photoshop"])
    assert skills(tailored) == ["Excel", "Stock control"]
    review = Review(compose(tailored))
    assert review.after.met == 1
    assert "skill" not in [change.action for change in review.changes]


def test_a_title_is_never_changed_but_is_pointed_out(owner, cv):
    prefer(owner, never_print=["trainee"])
    tailored = tailor(owner, "Excel")
    assert compose(tailored).plain()["work"][2]["position"] == "Trainee"
    assert any("“trainee” is still printed" in problem for problem in problems(tailored))


def test_the_best_bullets_stay_and_one_can_be_put_back(owner, cv):
    prefer(owner, most_bullets=1)
    tailored = tailor(owner, "Excel")
    assert bullets(tailored) == ["Built the weekly stock report in Excel"]
    tailored.undone = [c.key for c in compose(tailored).changes if c.action == "omit"][:1]
    assert len(bullets(tailored)) == 2


def test_stories_go_apart_or_nowhere(owner, cv):
    told(owner, "SAP", STORY)
    tailored = tailor(owner, "SAP")
    prefer(owner, stories="apart")
    (section,) = (s for s in Review(compose(tailored)).outline.sections if s.name == "projects")
    assert (section.title, section.entries[0].bullets) == ("Selected achievements", [STORY])
    assert STORY not in bullets(tailored)
    prefer(owner, stories="none")
    assert STORY not in str(compose(tailored).plain())
    assert "SAP" in skills(tailored)


def test_only_a_summary_written_for_the_job_survives_summaries_being_off(owner):
    basics = {
        "name": "Bego",
        "summary": "Tidy.",
        "location": {"address": "Mayor 1", "city": "Vigo"},
    }
    add_pasted_cv(owner, json.dumps(RESUME | {"basics": basics}))
    prefer(owner, summary=False, hidden_contacts=["street"])
    tailored = tailor(owner, "Excel")
    assert compose(tailored).plain()["basics"] == {"name": "Bego", "location": {"city": "Vigo"}}
    tailored.summary = "Quick."
    assert compose(tailored).plain()["basics"]["summary"] == "Quick."


def test_the_page_names_only_the_preferences_that_mattered(owner, cv):
    prefer(owner, never_print=["Cobol"], most_bullets=2, summary=False)
    assert Review(compose(tailor(owner, "Excel"))).preferences == ["Most bullets per role: 2"]
