from django.urls import path

from cases.conflicts import api, views

pages = [path("conflicts/", views.check, name="conflicts")]
calls = [
    path("conflicts/", api.ConflictsView.as_view(), name="api-conflicts"),
    path("conflicts/csv/", api.ConflictSheetView.as_view(), name="api-conflicts-csv"),
]
