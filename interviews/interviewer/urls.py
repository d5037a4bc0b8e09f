from django.urls import include, path

from interviews.interviewer import views
from interviews.views import interviews, questions

follow_up_patterns = [
    path("", questions.answer_follow_up, name="answer"),
    path("draft/", questions.autosave_follow_up, name="autosave"),
    path("skip/", questions.skip_follow_up, name="skip"),
]

urlpatterns = [
    path("questions/<int:question_id>/follow-up/", include((follow_up_patterns, "follow_up"))),
    path("interviews/<int:interview_id>/wordings/", interviews.proposed_wordings, name="wordings"),
    path("settings/model/", views.language_model, name="language_model"),
    path("settings/model/choice/", views.choose, name="choose_language_model"),
    path("settings/model/clear/", views.clear_log, name="clear_model_log"),
]
