from django.urls import path

from cases.webhooks import api, views

pages = [
    path("team/webhooks/", views.list_or_add, name="webhooks"),
    path("team/webhooks/<uuid:id>/", views.show_or_change, name="webhook"),
    path("team/webhooks/<uuid:id>/pause/", views.pause, name="webhook-pause"),
    path("team/webhooks/<uuid:id>/test/", views.send_test, name="webhook-test"),
    path("team/webhooks/<uuid:id>/retry/", views.retry, name="webhook-retry"),
    path("team/webhooks/<uuid:id>/secret/", views.replace_secret, name="webhook-secret"),
    path("team/webhooks/<uuid:id>/remove/", views.remove, name="webhook-remove"),
]
calls = [
    path("webhooks/", api.WebhooksView.as_view(), name="api-webhooks"),
    path("webhooks/<uuid:id>/", api.WebhookView.as_view(), name="api-webhook"),
    path("webhooks/<uuid:id>/deliveries/", api.DeliveriesView.as_view(), name="api-webhook-deliveries"),
    path("webhooks/<uuid:id>/test/", api.TestView.as_view(), name="api-webhook-test"),
    path("webhooks/<uuid:id>/retry/", api.RetryView.as_view(), name="api-webhook-retry"),
    path("webhooks/<uuid:id>/secret/", api.SecretView.as_view(), name="api-webhook-secret"),
]
