from django.urls import include, path, re_path

from accounts import urls as accounts
from cases import urls as cases
from legalsite import problems, views
from legalsite.api.errors import no_such_call

urlpatterns = [
    path("healthz", views.health, name="healthz"),
    path("api/v1/", include([*accounts.calls, *cases.calls, re_path("^.*/$", no_such_call)])),
    *accounts.pages,
    *cases.pages,
]

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = problems.server_error
