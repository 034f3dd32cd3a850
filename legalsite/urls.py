from django.urls import include, path

from legalsite import views

urlpatterns = [
    path("healthz", views.health),
    path("api/v1/", include("cases.api.urls")),
    path("", include("accounts.urls")),
    path("", include("cases.pages.urls")),
]
