from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save


class InterviewsConfig(AppConfig):
    name = "interviews"

    def ready(self) -> None:
        from interviews import corrections
        from interviews.consolidation import tasks as consolidation
        from interviews.drafts import drop_working_memory
        from interviews.lifecycle import reopen_interviews
        from interviews.postings.tasks import posting_revived
        from interviews.postings.unknown_terms import withdraw_unknown_terms
        from interviews.ranking import refreshing  # noqa: F401  (declares its chore)
        from interviews.recollections import offer_drafts, offer_job_only_words
        from interviews.relinking import relink_interviews
        from interviews.working_memory import drop_turns
        from skillmemory.answers import forgetting
        from skillmemory.graph.signals import consolidated
        from skillmemory.relinking import relinking
        from skillmemory.retrieval.memories import rewording
        from skillmemory.retrieval.notes import gathering
        from skillmemory.taxonomy.curation.misreadings import gathering_reports

        forgetting.connect(drop_working_memory)
        consolidated.connect(drop_turns)
        gathering.connect(offer_drafts)
        rewording.connect(offer_job_only_words)
        relinking.connect(relink_interviews)
        forgetting.connect(corrections.forget_rulings)
        relinking.connect(corrections.relink_rulings)
        gathering_reports.connect(corrections.report_misreadings)
        post_delete.connect(corrections.drop_lost_lines, sender="cvs.CV")
        posting_revived.connect(reopen_interviews)
        post_delete.connect(withdraw_unknown_terms, sender="postings.Posting")
        post_save.connect(consolidation.after_episode, sender="skillmemory.Episode")
        forgetting.connect(consolidation.after_forgetting)
        relinking.connect(consolidation.after_relinking)
