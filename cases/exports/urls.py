from django.urls import path
from rest_framework.routers import SimpleRouter

from cases.exports import api, views

pages = [
    path("cases.csv", views.results, name="export-csv"),
    path("cases/<uuid:pk>/original/", views.original, name="original"),
    path("cases/<uuid:pk>/docx/", views.coloured, name="export-docx"),
    path("cases/<uuid:pk>/json/", views.as_json, name="export-json"),
    path("cases/<uuid:pk>/citation/", views.citation, name="citation"),
    path("cases/<uuid:pk>/brief/", views.cited_brief, name="cited-brief"),
]

router = SimpleRouter()
router.register("cases", api.ExportViewSet, basename="api-case")
calls = router.urls
