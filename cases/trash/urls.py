from django.urls import path
from rest_framework.routers import SimpleRouter

from cases.trash import api, views

pages = [
    path("trash/", views.trash_page, name="trash"),
    path("trash/empty/", views.empty, name="empty-trash"),
    path("cases/<uuid:pk>/delete/", views.discard, name="discard"),
    path("cases/<uuid:pk>/restore/", views.restore, name="restore"),
    path("cases/<uuid:pk>/purge/", views.purge, name="purge"),
]

router = SimpleRouter()
router.register("trash", api.TrashViewSet, basename="api-trash")
calls = router.urls
