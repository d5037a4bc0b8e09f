from interviews.models import Interview
from interviews.postings.analysis import analyse
from interviews.preparation import write_questions
from skillmemory.work.chores import chore


def _mark_failed(interview_id: int) -> None:
    waiting = Interview.objects.filter(pk=interview_id, status=Interview.Status.PENDING)
    waiting.update(status=Interview.Status.FAILED)


@chore("prepare_interview", give_up=_mark_failed)
def prepare_interview(interview_id: int) -> None:
    """Analyses the postings itself, so that it never waits behind a batch."""
    if interview := Interview.objects.filter(pk=interview_id).first():
        for posting in interview.postings.all():
            analyse(posting)
        write_questions(interview)
