from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from config.health import healthz
from exchange.api import api
from exchange.mcp.views import endpoint as mcp

handler400 = "config.outages.bad_request"
handler500 = "config.outages.server_error"

change_password = admin.site.admin_view(
    RedirectView.as_view(pattern_name="account_change_password")
)

urlpatterns = [
    path("", include("accounts.urls")),
    path("", include("interviews.urls")),
    path("", include("interviews.tailoring.urls")),
    path("", include("interviews.batches.urls")),
    path("", include("interviews.insights.urls")),
    path("", include("interviews.tracking.urls")),
    path("", include("exchange.urls")),
    path("", include("exchange.importing.urls")),
    path("cv/", include("interviews.cvs.urls")),
    path("", include("interviews.interviewer.urls")),
    path("", include("skillmemory.procedures.urls")),
    path("skills/", include("skillmemory.urls")),
    path("skills/", include("skillmemory.inbox.urls")),
    path("api/v1/", api.urls),
    path("mcp", mcp, name="mcp"),
    path("mcp/", mcp),
    path("admin/password_change/", change_password),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
]
