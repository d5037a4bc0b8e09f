from django.urls import path

from exchange.importing import views

urlpatterns = [
    path("settings/data/import/", views.import_data, name="import_data"),
    path("settings/data/import/<int:upload_id>/", views.import_preview, name="import_preview"),
    path("settings/data/import/<int:upload_id>/cancel/", views.cancel_import, name="cancel_import"),
    path("settings/data/export-for/", views.export_for, name="export_for"),
]
