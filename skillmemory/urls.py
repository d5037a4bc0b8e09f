from django.urls import path

from skillmemory import views

urlpatterns = [
    path("", views.my_skills, name="my_skills"),
    path("new/", views.add_skill, name="add_skill"),
    path("<int:answer_id>/", views.skill, name="skill"),
    path("<int:answer_id>/forget/", views.forget, name="forget"),
]
