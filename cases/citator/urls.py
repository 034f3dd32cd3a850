from django.urls import path

from cases.citator import api, views

pages = [
    path("authorities/missing/", views.lacking_page, name="missing-authorities"),
    path("cases/<uuid:pk>/cited-by/", views.cited_by_page, name="cited-by"),
    path("cases/<uuid:pk>/pin/", views.pinned_page, name="pin"),
    path("cases/<uuid:pk>/dispute/", views.dispute_page, name="dispute"),
    path("cases/<uuid:pk>/dispute/join/", views.join, name="join-dispute"),
    path("cases/<uuid:pk>/dispute/part/", views.part, name="part-dispute"),
]

calls = [
    path("authorities/missing/", api.LackingView.as_view(), name="api-missing-authorities"),
    path("cases/<uuid:pk>/authorities/", api.AuthoritiesView.as_view(), name="api-authorities"),
    path("cases/<uuid:pk>/cited-by/", api.CitedByView.as_view(), name="api-cited-by"),
    path("cases/<uuid:pk>/warnings/", api.WarningsView.as_view(), name="api-warnings"),
    path("cases/<uuid:pk>/pin/", api.PinView.as_view(), name="api-pin"),
    path("cases/<uuid:pk>/dispute/", api.DisputeView.as_view(), name="api-dispute"),
    path("cases/<uuid:pk>/dispute/join/", api.JoinView.as_view(), name="api-join-dispute"),
    path("cases/<uuid:pk>/dispute/part/", api.PartView.as_view(), name="api-part-dispute"),
]
