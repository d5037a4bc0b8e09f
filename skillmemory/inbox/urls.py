from django.urls import path

from skillmemory.inbox import views

urlpatterns = [
    path("proposals/reject/", views.reject_all, name="reject_proposals"),
    path("proposals/<int:proposal_id>/accept/", views.accept, name="accept_proposal"),
    path("proposals/<int:proposal_id>/reject/", views.reject, name="reject_proposal"),
    path("notes/<int:note_id>/delete/", views.delete_note, name="delete_working_note"),
    path("timeline/<int:episode_id>/delete/", views.delete_episode, name="delete_episode"),
]
