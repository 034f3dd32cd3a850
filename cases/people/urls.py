from django.urls import path

from cases.people import api, views

pages = [
    path("people/", views.directory, name="people"),
    path("people/<uuid:person_id>/", views.person, name="person-page"),
]
calls = [
    path("people/", api.PeopleView.as_view(), name="api-people"),
    path("people/<uuid:person_id>/", api.PersonView.as_view(), name="api-person"),
]
