from django.urls import include, path

from interviews.views import conditions, cv_lines, interviews, jobs, questions, start

question_patterns = [
    path("tick/", questions.tick, name="tick"),
    path("answer/", questions.answer, name="answer"),
    path("draft/", questions.autosave, name="autosave"),
    path("draft/discard/", questions.discard, name="discard"),
    path("skip/", questions.skip, name="skip"),
    path("open/", questions.open_story, name="open"),
    path("reopen/", questions.reopen, name="reopen"),
    path("choose/", questions.choose_option, name="choose"),
    path("separate/", questions.separate, name="separate"),
    path("untick/", questions.untick, name="untick"),
    path("start-from/", questions.start_from, name="start_from"),
    path("share/", questions.share, name="share"),
    path("unanswered/", questions.unanswered, name="unanswered"),
    path("same/", questions.same_skill, name="same"),
    path("different/", questions.different_skill, name="different"),
]

urlpatterns = [
    path("", start.start, name="start"),
    path("jobs/", jobs.job_list, name="jobs"),
    path("jobs/new/", jobs.add_job, name="add_job"),
    path("jobs/<int:posting_id>/", jobs.job, name="job"),
    path("jobs/<int:posting_id>/edit/", jobs.edit_job, name="edit_job"),
    path("jobs/<int:posting_id>/fetching/", jobs.await_text, name="await_text"),
    path("jobs/<int:posting_id>/text/", jobs.paste_text, name="paste_text"),
    path("jobs/<int:posting_id>/retry/", jobs.retry_job, name="retry_job"),
    path("jobs/<int:posting_id>/delete/", jobs.delete_job, name="delete_job"),
    path("jobs/<int:posting_id>/requirements/", jobs.add_requirement, name="add_requirement"),
    path("requirements/<int:requirement_id>/", jobs.change_requirement, name="change_requirement"),
    path("requirements/<int:requirement_id>/lines/", cv_lines.choose_line, name="choose_line"),
    path("requirements/<int:requirement_id>/point/", cv_lines.point_at_line, name="point_at_line"),
    path("conditions/<int:condition_id>/", conditions.reply, name="reply_to_condition"),
    path("interviews/", interviews.begin, name="begin_interview"),
    path("interviews/<int:interview_id>/", interviews.interview_page, name="interview"),
    path("interviews/<int:interview_id>/confirm/", interviews.confirm_all, name="confirm_all"),
    path("interviews/<int:interview_id>/likely/", interviews.confirm_likely, name="confirm_likely"),
    path("interviews/<int:interview_id>/finish/", interviews.finish, name="finish_interview"),
    path("questions/<int:question_id>/", include((question_patterns, "question"))),
]
