from django.urls import path

from skillmemory.procedures import views

urlpatterns = [path("settings/cv/", views.cv_preferences, name="cv_preferences")]
