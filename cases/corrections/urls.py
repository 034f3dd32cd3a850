from django.urls import URLPattern, path

from cases.corrections import review_views

pages = [path("review/", review_views.review, name="review")]
calls: list[URLPattern] = []
