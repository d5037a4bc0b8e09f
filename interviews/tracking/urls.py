from django.urls import path

from interviews.tracking import views

urlpatterns = [
    path("jobs/tracker/", views.tracker, name="tracker"),
    path("jobs/tracker/export/", views.export, name="export_tracker"),
    path("jobs/<int:posting_id>/stage/", views.move_job, name="move_job"),
    path("jobs/<int:posting_id>/application/", views.application, name="application"),
]
