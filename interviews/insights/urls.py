from django.urls import path

from interviews.insights import views

urlpatterns = [
    path("jobs/insights/", views.insights, name="insights"),
    path("jobs/compare/", views.compare, name="compare_jobs"),
]
