from django.urls import path

from exchange import data_views, views

urlpatterns = [
    path("samples/", views.add_samples, name="add_samples"),
    path("samples/remove/", views.remove_samples, name="remove_samples"),
    path("settings/data/", data_views.your_data, name="your_data"),
    path("settings/data/download/", data_views.download_data, name="download_data"),
    path("settings/data/delete/", data_views.delete_account, name="delete_account"),
]
