from django.urls import path

from cases.audit import api, views

pages = [
    path("audit/", views.log, name="audit"),
    path("audit/csv/", views.sheet, name="audit-csv"),
]
calls = [
    path("audit/", api.LogView.as_view(), name="api-audit"),
    path("audit/csv/", api.SheetView.as_view(), name="api-audit-csv"),
]
