from django.urls import include, path, re_path

from accounts import urls as accounts
from cases import urls as cases
from cases.api.errors import no_such_call
from legalsite import views

urlpatterns = [
    path("healthz", views.health),
    path("api/v1/", include([*accounts.calls, *cases.calls, re_path("^.*/$", no_such_call)])),
    *accounts.pages,
    *cases.pages,
]
