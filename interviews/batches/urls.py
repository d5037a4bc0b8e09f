from django.urls import path

from interviews.batches import views

urlpatterns = [
    path("jobs/uploads/", views.batches, name="batches"),
    path("jobs/uploads/<int:batch_id>/", views.batch, name="batch"),
    path("jobs/uploads/<int:batch_id>/cancel/", views.cancel, name="cancel_batch"),
    path("jobs/uploads/<int:batch_id>/retry/", views.retry, name="retry_batch"),
    path("jobs/uploads/<int:batch_id>/delete/", views.discard, name="discard_batch"),
    path("jobs/uploads/files/<int:file_id>/", views.columns, name="batch_columns"),
]
