from django.urls import path

from skillmemory import memory_views, views

urlpatterns = [
    path("", views.my_skills, name="my_skills"),
    path("new/", views.add_skill, name="add_skill"),
    path("timeline/", memory_views.timeline, name="timeline"),
    path("map/", memory_views.skill_map, name="skill_map"),
    path("review/", memory_views.notices, name="notices"),
    path("review/<int:notice_id>/", memory_views.respond_to_notice, name="respond_to_notice"),
    path("<int:answer_id>/", views.skill, name="skill"),
    path("<int:answer_id>/forget/", views.forget, name="forget"),
]
