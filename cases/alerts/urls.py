from django.urls import path

from cases.alerts import api, views, watch_views

pages = [
    path("alerts/", views.alerts, name="alerts"),
    path("alerts/read/", views.mark_read, name="mark-alerts-read"),
    path("alerts/digest/", views.choose_digest, name="digest"),
    path("alerts/digest/confirm/", views.confirm_digest, name="confirm-digest"),
    path("alerts/watches/", watch_views.watches_page, name="watches"),
    path("alerts/watches/add/", watch_views.add, name="add-watch"),
    path("alerts/watches/<uuid:watch_id>/", watch_views.watch_page, name="watch"),
    path("alerts/watches/<uuid:watch_id>/change/", watch_views.change, name="change-watch"),
    path("alerts/watches/<uuid:watch_id>/stop/", watch_views.stop, name="stop-watch"),
]
calls = [
    path("watches/", api.WatchesView.as_view(), name="api-watches"),
    path("watches/<uuid:watch_id>/", api.WatchView.as_view(), name="api-watch"),
    path("alerts/", api.AlertsView.as_view(), name="api-alerts"),
    path("alerts/<uuid:alert_id>/", api.AlertView.as_view(), name="api-alert"),
    path("alerts/read/", api.ReadingView.as_view(), name="api-alerts-read"),
    path("alerts/digest/", api.DigestView.as_view(), name="api-digest"),
    path("alerts/digest/confirm/", api.DigestConfirmationView.as_view(), name="api-digest-confirm"),
]
