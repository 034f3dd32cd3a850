from django.urls import URLPattern, path

from cases.search import views

pages = [path("", views.library, name="library")]
calls: list[URLPattern] = []
