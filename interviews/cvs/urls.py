from django.urls import path

from interviews.cvs import views

urlpatterns = [
    path("", views.my_cv, name="my_cv"),
    path("<int:cv_id>/use/", views.use_cv, name="use_cv"),
    path("<int:cv_id>/delete/", views.delete_cv, name="delete_cv"),
]
