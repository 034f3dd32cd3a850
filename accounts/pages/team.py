from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts import links, members, two_step
from accounts.access import member
from accounts.forms import LinkForm
from accounts.pages.refusals import flashing_refusal
from accounts.resending import repeat_if_resent


@require_safe
def team(request: HttpRequest) -> HttpResponse:
    user = member(request)
    people = list(members.of(user.team))
    context = {
        "members": [person for person in people if person.is_active],
        "removed": [person for person in people if not person.is_active],
        "is_only_owner": [person for person in people if person.is_owner] == [user],
        "links": links.waiting(user) if user.is_owner else (),
        "without_two_step": list(two_step.members_without(user.team)) if user.is_owner else (),
    }
    return render(request, "accounts/team.html", context)


@require_POST
def make_link(request: HttpRequest) -> HttpResponse:
    members.require_owner(member(request))
    form = LinkForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    with flashing_refusal(request):
        link, address = links.make(member(request), **form.cleaned_data)
        return repeat_if_resent(render(request, "accounts/new_link.html", {"link": link, "address": address}))
    return redirect("team")


@require_POST
def withdraw_link(request: HttpRequest, id: UUID) -> HttpResponse:
    links.withdraw(member(request), id)
    messages.success(request, "The link no longer works.")
    return redirect("team")


@require_POST
def set_role(request: HttpRequest, username: str) -> HttpResponse:
    with flashing_refusal(request):
        role = request.POST.get("role")
        user = members.set_role(member(request), username, role == "owner", role == "read-only")
        messages.success(request, f"{user} is now {'an' if user.is_owner else 'a'} {user.role}.")
    return redirect("team")


@require_POST
def remove_member(request: HttpRequest, username: str) -> HttpResponse:
    with flashing_refusal(request):
        user = members.remove(member(request), username)
        messages.success(request, f"{user} has been removed from the team.")
    return redirect("team")
