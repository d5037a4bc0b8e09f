from interviews.postings.analysis import analyse
from interviews.postings.models import Posting
from skillmemory.work.chores import chore


def _mark_failed(posting_id: int) -> None:
    waiting = Posting.objects.filter(pk=posting_id, status=Posting.Status.PENDING)
    waiting.update(status=Posting.Status.FAILED)


@chore("analyse_posting", give_up=_mark_failed)
def analyse_posting(posting_id: int) -> None:
    if posting := Posting.objects.filter(pk=posting_id).first():
        analyse(posting)
