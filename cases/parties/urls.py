from django.urls import path

from cases.parties import api, views

pages = [
    path("parties/", views.directory, name="party"),
    path("parties/suggestions/", views.suggest, name="party-suggestions"),
    path("parties/<uuid:identity>/", views.party, name="party-page"),
    path("parties/<uuid:identity>/namesakes/", views.namesakes, name="party-namesakes"),
    path("parties/<uuid:identity>/merge/", views.merge, name="party-merge"),
    path("parties/<uuid:identity>/split/", views.split, name="party-split"),
    path("parties/<uuid:identity>/undo/<uuid:decision_id>/", views.undo, name="party-undo"),
]
calls = [
    path("parties/", api.PartyListView.as_view(), name="api-parties"),
    path("parties/suggestions/", api.SuggestionsView.as_view(), name="api-party-suggestions"),
    path("parties/<uuid:identity>/", api.PartyView.as_view(), name="api-party"),
    path("parties/<uuid:identity>/merge/", api.MergeView.as_view(), name="api-party-merge"),
    path("parties/<uuid:identity>/split/", api.SplitView.as_view(), name="api-party-split"),
    path("party-decisions/<uuid:decision_id>/", api.DecisionView.as_view(), name="api-party-decision"),
]
