"""The columns that an export leaves out, because they follow from the others."""

from django.utils.translation import gettext as _

from exchange.archive.values import Row
from interviews.models import Question
from interviews.postings.arrivals import DIGESTS, Arrival
from interviews.postings.facts import read_facts
from interviews.postings.models import Posting
from interviews.tailoring.models import Proposal
from skillmemory.language.folding import label_key


def employer(row: Row) -> Row:
    return {"key": label_key(row["name"])}


def wording(row: Row) -> Row:
    return {"key": label_key(row["text"])}


def own_skill(row: Row) -> Row:
    return {"placeholder_key": label_key(row["name_en"]) if row["placeholder_key"] else ""}


def answer(row: Row) -> Row:
    """It stands aside until `answers.settle` has seen whether its skill has another."""
    return {"superseded_by_id": row["id"]}


def job(row: Row) -> Row:
    """A file never makes the server fetch a link: the person can ask for that on the job's page."""
    arrival = Arrival(row["text"], row["title"], row["company"], row["url"])
    derived: Row = {name: getattr(arrival, name) for name in DIGESTS if name not in row}
    derived["facts"] = read_facts(row["text"], row["title"], row["details"], row["language"])
    if row["status"] != Posting.Status.FETCHING:
        return derived
    if row["text"]:
        return derived | {"status": Posting.Status.PENDING}
    problem = _("Its link had not been fetched when it was exported.")
    return derived | {"status": Posting.Status.NEEDS_TEXT, "problem": problem}


def suggestion(row: Row) -> Row:
    """Nor does it make the server write to a language model."""
    return {"state": Proposal.State.FAILED} if row["state"] == Proposal.State.WAITING else {}


def revision(row: Row) -> Row:
    """A higher level says nothing without its stance, nor the stance without its level."""
    is_whole = row["ceiling"] and row["ceiling_stance"]
    return {} if is_whole else dict.fromkeys(("ceiling", "ceiling_stance", "ceiling_text"), "")


def is_not_overtaken(draft: Row) -> bool:
    """False of a draft whose question has been answered since it was typed."""
    question = Question.objects.select_related("interview__owner").get(pk=draft["question_id"])
    later = question.interview.owner.answers.filter(updated_at__gt=draft["updated_at"])
    return not (question.is_settled and later.filter(skill=question.skill_id).exists())
