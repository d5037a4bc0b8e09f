from django.dispatch import Signal

# Sent under the account's lock by every consolidation, with `owner` and `interview_ids`: the
# finished interviews whose working memory may go. Drafts and job-only text must stay.
consolidated = Signal()
