from django.urls import path

from cases.duplicates import api, views

pages = [
    path("duplicates/", views.duplicates_page, name="duplicates"),
    path("cases/<uuid:pk>/merge/", views.merge, name="merge-case"),
    path("cases/<uuid:pk>/keep-apart/", views.keep_apart, name="keep-apart"),
]

calls = [
    path("duplicates/", api.DuplicatesView.as_view(), name="api-duplicates"),
    path("cases/<uuid:pk>/merge/", api.MergeView.as_view(), name="api-merge-case"),
    path("cases/<uuid:pk>/keep-apart/", api.KeepApartView.as_view(), name="api-keep-apart"),
]
