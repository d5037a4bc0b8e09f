import html
import re
from datetime import date, timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from interviews.answering import answer_for_this_job
from interviews.cvs.library import add_pasted_cv
from interviews.insights.savings import Saved, Savings, savings
from interviews.lifecycle import start_interview
from skillmemory.answers import forget
from skillmemory.statements import Statement
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, tell


def charts(client, **query):
    return client.get("/jobs/insights/", query).context


def marks(client, **query):
    matrix = charts(client, **query)["matrix"]
    return {
        row.fit.posting.title: {
            skill.name: cell.mark
            for skill, cell in zip(matrix.skills, row.cells, strict=True)
            if cell
        }
        for row in matrix.rows
    }


def to_learn(client):
    return [
        (lesson.answer.wording, lesson.required, lesson.jobs, lesson.completes)
        for lesson in charts(client)["lessons"]
    ]


def close(posting):
    posting.stage = "closed"
    posting.save()


def test_with_no_jobs_each_chart_says_what_to_do(signed_in):
    assert signed_in.get("/jobs/insights/").text.count('class="empty"') == 3


def test_the_matrix_marks_each_standing_with_the_best_open_job_first(signed_in, owner, outsider):
    add_pasted_cv(owner, CV_TEXT)
    known(owner, "SQL")
    known(owner, "Docker", stance="learning")
    known(owner, "Kubernetes", stance="no")
    job(owner, "SQL", "Python or Excel", title="Close")
    job(owner, "SQL", "Python", "Docker", "Kubernetes", title="Far")
    close(job(owner, "Excel"))
    job(owner, "Excel", is_sample=True)
    job(outsider, "Excel")

    found = marks(signed_in)

    assert list(found) == ["Close", "Far"]
    assert sorted(found["Close"].values()) == ["covered", "remembered"]
    assert list(found["Far"].items()) == [
        ("SQL", "remembered"),
        ("Docker", "learning"),
        ("Kubernetes", "declined"),
        ("Python", "gap"),
    ]


def test_a_gap_keeps_its_column_among_more_wanted_strengths(signed_in, owner, monkeypatch):
    monkeypatch.setattr("interviews.insights.matrix.MAX_SKILLS", 2)
    known(owner, "SQL")
    known(owner, "Python")
    job(owner, "SQL", "Python", preferred=["Docker"], title="Analyst")

    assert marks(signed_in) == {"Analyst": {"Python": "remembered", "Docker": "gap"}}


def test_the_matrix_draws_picked_jobs_but_never_an_outsiders(signed_in, owner, outsider):
    picked = job(owner, "SQL", title="Picked")
    job(owner, "Docker")

    assert list(marks(signed_in, posting=[picked.pk, picked.pk, "²", "9" * 30])) == ["Picked"]
    assert signed_in.get(f"/jobs/insights/?posting={job(outsider, 'SQL').pk}").status_code == 404


def test_what_is_required_is_to_be_learnt_before_what_is_preferred(signed_in, owner, outsider):
    known(owner, "Docker", stance="learning")
    known(owner, "Kubernetes", stance="no")
    known(owner, "SQL")
    job(owner, "SQL", "Kubernetes")
    job(owner, "Python", "Kubernetes", preferred=["Docker"])
    job(owner, "Python", preferred=["Docker"])
    job(owner, "Java", preferred=["Docker"])
    close(job(owner, "Docker"))
    job(owner, "Docker", is_sample=True)
    job(outsider, "Docker")
    owner.postings.update(is_partial=False)

    assert to_learn(signed_in) == [("Kubernetes", 2, 2, 1), ("Docker", 0, 3, 0)]


def test_a_cut_off_posting_is_never_said_to_be_completed(signed_in, owner):
    known(owner, "Docker", stance="no")
    job(owner, "Docker")
    owner.postings.update(is_partial=True)

    assert to_learn(signed_in) == [("Docker", 1, 1, 0)]


def test_nothing_is_to_be_learnt_that_is_met_or_dismissed(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    known(owner, "SQL")
    known(owner, "Excel", stance="no")
    known(owner, "Python", stance="no")
    job(owner, "Python or SQL")
    shown = job(owner, "Python or Excel")
    job(owner, "Python").requirements.update(is_dismissed=True)

    assert to_learn(signed_in) == []

    excel = shown.requirements.get(text="Excel")
    excel.rejected_line = excel.evidence.line
    excel.save()

    assert {name for name, *_ in to_learn(signed_in)} == {"Excel", "Python"}


def test_only_jobs_that_want_the_declined_level_count(signed_in, owner):
    known(owner, "English B1")
    known(owner, "English C1", stance="learning")
    job(owner, "English B1")
    job(owner, "English C1")

    (lesson,) = charts(signed_in)["lessons"]

    assert (lesson.jobs, lesson.level, lesson.stance) == (1, "C1", "learning")


def test_reuse_and_asking_once_are_counted_apart_until_forgotten(owner, outsider):
    first = start_interview(owner, [job(owner, "SQL"), job(owner, "SQL"), job(owner, "Docker")])
    tell(first, "SQL", "I wrote reports.")
    tell(first, "SQL", "I wrote weekly reports.")
    tell(first, "Docker", "I built images.")
    later = interview_for(owner, "SQL", "Docker")
    tell(later, "Docker", "I built and shipped images.")
    answer = tell(later, "SQL", "I wrote weekly reports.")

    so_far = savings(owner).so_far

    assert (so_far.reused, so_far.shared) == (1, 1)
    assert savings(outsider).days == savings(owner, is_sample=True).days == []
    forget(answer)
    assert savings(owner).days == []


def test_the_running_total_spans_the_whole_history():
    today = date(2026, 3, 1)
    days = [Saved(today - timedelta(days=55), 1, 0), Saved(today, 1, 2)]

    columns = Savings(days, today).columns

    assert [column.saved.total for column in columns] == [0, 1, 1, 1, 1, 1, 4]
    assert (columns[-1].saved.day, columns[-1].top, columns[-1].reused_top) == (today, 0, 50)


def test_twice_the_jobs_take_no_more_queries(signed_in, owner):
    add_pasted_cv(owner, CV_TEXT)
    counts = []
    for skill in ("Docker", "Python"):
        interview = start_interview(owner, [job(owner, "Excel", skill) for _ in range(2)])
        tell(interview, skill, stance="no")
        charts(signed_in)
        with CaptureQueriesContext(connection) as queries:
            charts(signed_in)
        counts.append(len(queries))

    assert counts[0] == counts[1]


def test_jobs_ticked_in_the_list_can_be_compared(owner, signed_in):
    chosen, other = job(owner, "Docker", title="Chosen"), job(owner, "SQL", title="Left out")
    page = signed_in.post("/jobs/compare/", {"posting": [chosen.pk, "junk"]}, follow=True).text

    assert chosen.title in page
    assert other.title not in page


def test_an_answer_that_was_reworded_for_one_job_was_not_reused(owner):
    known(owner, "SQL", "I wrote reports.")
    for text in ("I wrote reports.", "I wrote reports for a bank."):
        question = card_for(interview_for(owner, "SQL"), "SQL").question
        answer_for_this_job(question, Statement("yes", text))
    assert savings(owner).so_far.reused == 1


def test_a_skill_to_learn_leads_to_the_jobs_that_were_counted(signed_in, owner, outsider):
    known(owner, "Docker", stance="no")
    known(owner, "SQL")
    counted = {job(owner, "Docker").pk, job(owner, "SQL", preferred=["Docker"]).pk}
    close(job(owner, "Docker"))
    job(owner, "Docker or SQL")
    job(owner, "Docker", is_sample=True)
    job(outsider, "Docker")

    page = signed_in.get("/jobs/insights/")
    link = re.search(r'href="([^"]+)"', page.text.partition('class="lessons"')[2])[1]
    listed = signed_in.get(html.unescape(link))

    assert [lesson.jobs for lesson in page.context["lessons"]] == [2]
    assert {tally.posting_id for tally in listed.context["page"]} == counted
    assert 'name="lacking"' in listed.text
