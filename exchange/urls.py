from django.urls import path

from exchange import views

urlpatterns = [
    path("samples/", views.add_samples, name="add_samples"),
    path("samples/remove/", views.remove_samples, name="remove_samples"),
]
