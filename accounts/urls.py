from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, path

from accounts import views

calls: list[URLPattern] = []
pages = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("setup/<str:code>/", views.first_account, name="first-account"),
]
