"""What each chore and queue is called on the admin's page."""

from django.utils.translation import gettext_lazy as _

from skillmemory.work.models import Queue

QUEUES = {
    Queue.INTERACTIVE: (_("Interactive queue"), _("Somebody is waiting at a page for these.")),
    Queue.BATCH: (_("Batch queue"), _("Uploads, imports, indexing and other long work.")),
}

CHORES = {
    "advance_batches": _("Reading an upload of jobs"),
    "advance_import": _("Importing a person’s data"),
    "analyse_posting": _("Analysing a job"),
    "build_bundle": _("Building several tailored CVs"),
    "consolidate_person": _("Consolidating a person’s memory"),
    "fetch_posting": _("Fetching a job from its link"),
    "import_taxonomy": _("Importing a taxonomy"),
    "index_memory": _("Indexing a person’s answers"),
    "prepare_interview": _("Preparing an interview"),
    "propose_line": _("Rewording lines of a CV"),
    "rebuild_derived": _("Rebuilding a restored account"),
    "reembed": _("Changing the embedding model"),
    "refresh_ranking": _("Ranking a person’s jobs"),
    "relink_person": _("Updating a person’s skills from the taxonomy"),
    "settle_requirements": _("Matching an upload’s requirements to skills"),
    "spread_taxonomy_change": _("Spreading a change in the taxonomy"),
    "tailor_question": _("Rewording a question"),
    "word_follow_up": _("Rewording a follow-up"),
}
