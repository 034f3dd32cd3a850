from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from cases.api import schema  # noqa: F401 (importing it registers its extensions)
from cases.api.views import CaseViewSet, UploadViewSet

router = SimpleRouter()
router.register("cases", CaseViewSet, basename="api-case")
router.register("uploads", UploadViewSet, basename="api-upload")

calls = [
    *router.urls,
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(template_name="cases/api_docs.html"), name="api-docs"),
]
