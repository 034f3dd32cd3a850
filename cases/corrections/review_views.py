from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe


@require_safe
def review(request: HttpRequest) -> HttpResponse:
    return redirect(reverse("library", query={"needs_review": "true"}))
