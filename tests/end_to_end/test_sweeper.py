from playwright.sync_api import expect

from accounts.models import User
from interviews.postings.models import Posting
from skillmemory.work.models import Work


def test_work_whose_message_was_lost_finishes_unaided(newcomer):
    ana = newcomer()
    owner = User.objects.get()
    posting = Posting.objects.create(owner=owner, text="Requirements: Docker, SQL.")
    Work.objects.create(
        owner=owner, chore="analyse_posting", subject_id=posting.pk, queue="interactive"
    )

    ana.page.goto(f"/jobs/{posting.pk}/")
    expect(ana.page.get_by_text("0 of 2 requirements")).to_be_visible()
