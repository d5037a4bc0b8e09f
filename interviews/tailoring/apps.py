from django.apps import AppConfig


class TailoringConfig(AppConfig):
    name = "interviews.tailoring"

    def ready(self) -> None:
        from interviews.interviewer.consent import opted_out
        from interviews.relinking import requirements_moved
        from interviews.tailoring.proposals.deciding import drop_proposals
        from interviews.tailoring.relinking import keep_changes_undone
        from interviews.tailoring.sending import drop_sent_cvs
        from skillmemory.answers import forgetting

        forgetting.connect(drop_sent_cvs)
        opted_out.connect(drop_proposals)
        requirements_moved.connect(keep_changes_undone)
