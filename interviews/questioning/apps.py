from django.apps import AppConfig


class QuestioningConfig(AppConfig):
    name = "interviews.questioning"

    def ready(self) -> None:
        from interviews.interviewer.consent import opted_out
        from interviews.questioning.tasks import request_wordings
        from interviews.wordings import asking, forget_proposals, withdraw_proposals
        from skillmemory.answers import forgetting

        asking.connect(request_wordings)
        forgetting.connect(forget_proposals)
        opted_out.connect(withdraw_proposals)
