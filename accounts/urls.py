from django.urls import include, path

from accounts import joining_views, views

urlpatterns = [
    path("accounts/signup/", joining_views.sign_up),
    path("accounts/email/", joining_views.change_address),
    path(
        "accounts/invitation/<str:secret>/",
        joining_views.accept_invitation,
        name="accept_invitation",
    ),
    path("accounts/", include("allauth.urls")),
    path("language/", views.set_language, name="set_language"),
    path("settings/", views.settings_page, name="settings"),
    path("settings/tokens/", views.create_token, name="create_token"),
    path("settings/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
]
