from django.urls import path

from interviews.tailoring import bundle_views, views
from interviews.tailoring.proposals import views as proposals

urlpatterns = [
    path("jobs/<int:posting_id>/cv/", views.tailored_cv, name="tailored_cv"),
    path("jobs/<int:posting_id>/cv/options/", views.options, name="tailored_options"),
    path(
        "jobs/<int:posting_id>/cv/preferences/",
        views.follow_preferences,
        name="tailored_preferences",
    ),
    path("jobs/<int:posting_id>/cv/leads/", views.lead, name="tailored_lead"),
    path("jobs/<int:posting_id>/cv/proposals/", proposals.progress, name="tailored_proposals"),
    path("jobs/<int:posting_id>/cv/proposals/decide/", proposals.decide, name="tailored_decide"),
    path("jobs/<int:posting_id>/cv/undo/", views.undo, name="tailored_undo"),
    path("jobs/<int:posting_id>/cv/summary/", views.summary, name="tailored_summary"),
    path("jobs/<int:posting_id>/cv/lines/", views.reword, name="tailored_lines"),
    path("jobs/<int:posting_id>/cv/download/", views.download, name="tailored_download"),
    path("cv-bundles/", bundle_views.begin, name="cv_bundle"),
    path("cv-bundles/<int:bundle_id>/", bundle_views.bundle_page, name="bundle"),
    path("cv-bundles/<int:bundle_id>/build/", bundle_views.build, name="build_bundle"),
    path("cv-bundles/<int:bundle_id>/download/", bundle_views.download, name="download_bundle"),
    path("sent-cvs/<int:sent_id>/", views.sent_cv, name="sent_cv"),
    path("sent-cvs/<int:sent_id>/delete/", views.delete_sent_cv, name="delete_sent_cv"),
]
