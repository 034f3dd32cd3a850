from django.urls import URLPattern, path

from cases.parties import views

pages = [
    path("parties/", views.party, name="party"),
    path("parties/suggestions/", views.suggest, name="party-suggestions"),
    path("parties/<uuid:identity>/", views.party, name="party-page"),
    path("conflicts/", views.party, name="conflicts"),
]
calls: list[URLPattern] = []
