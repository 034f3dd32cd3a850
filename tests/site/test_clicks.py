"""Forms that are sent twice, and clicks that fail."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from urllib.parse import urlencode

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts import links, services
from accounts.models import FormAnswer, Link, Token
from cases.models import Case, PartyDecision, Profile
from cases.services import trash
from tests.site.builders import analysed_case, case_between, page_of, texts
from tests.site.correcting import appeal
from tests.site.people import CHOSEN, PASSWORD, bearing, invitation, is_signed_in

HTMX = {"HX-Request": "true"}


def browser(user=None):
    client = Client(enforce_csrf_checks=True)
    if user:
        client.force_login(user)
    return client


def filled_in(client, page, action=None, **typed):
    """A function that presses the button of a form on this page, as often as it is called."""
    token = page_of(client.get(page)).xpath("//input[@name='csrfmiddlewaretoken']/@value")[0]
    body = urlencode({"csrfmiddlewaretoken": token, **typed})
    return lambda by=client, **options: by.post(
        action or page, body, "application/x-www-form-urlencoded", **options
    )


@pytest.fixture(params=["first answer lost", "first answer's cookies kept"])
def double_click(request):
    """Returns the page that the user ends on."""

    def double_click(client, *form, **typed):
        press = filled_in(client, *form, **typed)
        cookies = deepcopy(client.cookies)
        press()
        if request.param == "first answer lost":
            client.cookies = cookies
        return page_of(press(follow=True))

    return double_click


def flashes(page):
    return texts(page.find_class("flash"))


def test_a_double_click_on_join_joins(owner, double_click):
    client = browser()
    assert flashes(double_click(client, invitation(owner), username="cy", **CHOSEN)) == [
        "Welcome to Marsh & Lowe."
    ]
    assert is_signed_in(client)


def test_a_double_click_on_a_reset_link_signs_in(owner, double_click):
    page = double_click(browser(), links.make_reset_as_administrator(owner), **CHOSEN)
    assert flashes(page) == ["Your password has been changed."]


def test_a_double_click_on_any_other_way_in_leaves_the_user_signed_in(db, double_click):
    first, second = browser(), browser()
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    double_click(first, services.first_account_link(), username="ada", team_name="Marsh", **passwords)
    double_click(second, "/sign-in/", username="ada", password=PASSWORD)
    assert (is_signed_in(first), is_signed_in(second)) == (True, True)
    assert (
        "has been changed"
        in flashes(double_click(second, "/account/password/", old_password=PASSWORD, **CHOSEN))[0]
    )
    assert is_signed_in(second)


def test_a_double_click_makes_one_token_and_shows_its_secret(owner, double_click):
    page = double_click(browser(owner), "/account/", "/account/tokens/", name="Reports")
    secret = page.get_element_by_id("secret").text
    assert (Token.objects.count(), bearing(secret).get("/api/v1/account/").status_code) == (1, 200)
    assert secret not in str(FormAnswer.objects.values().get())


def test_a_double_click_makes_one_invitation_and_shows_it(owner, double_click):
    page = double_click(browser(owner), "/team/", "/team/links/", purpose="join")
    assert (Link.objects.count(), Client().get(page.get_element_by_id("secret").text).status_code) == (1, 200)


def test_simultaneous_clicks_make_one_token(transactional_db, owner):
    client = browser(owner)
    press = filled_in(client, "/account/", "/account/tokens/", name="Reports")

    def click(_):
        twin = browser()
        twin.cookies = deepcopy(client.cookies)
        try:
            return page_of(press(twin)).get_element_by_id("secret").text
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert (len(set(pool.map(click, range(4)))), Token.objects.count()) == (1, 1)


def test_a_double_click_that_removes_something_reports_success(owner, double_click):
    client, case = browser(owner), case_between(owner, "Hale", "Acme")
    trash.discard(case, owner)
    token, link = services.add_token(owner, "Reports", True)[0], links.make(owner, Link.Purpose.JOIN)[0]
    for action, said in (
        (reverse("purge", args=[case.pk]), "Deleted for good."),
        (reverse("revoke-token", args=[token.id]), "The token no longer works."),
        (reverse("withdraw-link", args=[link.pk]), "The link no longer works."),
    ):
        assert flashes(double_click(client, "/account/", action)) == [said]


def test_a_double_click_on_merge_split_or_their_undo_acts_once(owner, double_click):
    client = browser(owner)
    case, *_ = (case_between(owner, name, "Acme") for name in ("Ann Lee", "Ann Lee", "Anne Lee"))
    ann, anne = (Profile.objects.get(name=name).identity for name in ("Ann Lee", "Anne Lee"))
    double_click(client, "/account/", reverse("party-merge", args=[ann]), party=anne)
    split = double_click(client, "/account/", reverse("party-split", args=[ann]), case=case.pk)
    assert (flashes(split), PartyDecision.objects.count()) == (
        ["Ann Lee is split off as a separate party."],
        2,
    )
    undo = reverse("party-undo", args=[ann, PartyDecision.objects.last().pk])
    assert flashes(double_click(client, "/account/", undo)) == ["The split is undone."]


@pytest.mark.parametrize("name", ["correct-swap", "correct-confirm", "review-row"])
def test_a_double_click_makes_one_correction_and_reports_it(owner, double_click, name):
    case = analysed_case(owner, appeal())
    page = double_click(browser(owner), "/account/", reverse(name, args=[case.pk]), revision=case.revision)
    assert (texts(page.xpath("//button")), case.corrections.count()) == (["Undo"], 1)


def test_a_form_acts_again_from_a_new_page_after_another_form_or_after_a_minute(owner):
    client = browser(owner)
    press = filled_in(client, "/account/", "/account/tokens/", name="Reports")
    press()
    filled_in(client, "/account/", "/account/tokens/", name="Reports")()
    FormAnswer.objects.update(expires_at=timezone.now())
    press()
    assert (Token.objects.count(), FormAnswer.objects.count()) == (3, 1)

    case = case_between(owner, "Hale", "Acme")
    form = urlencode({"csrfmiddlewaretoken": client.cookies["legalsite_csrf"].value})
    for name in ("discard", "restore", "discard"):
        client.post(reverse(name, args=[case.pk]), form, "application/x-www-form-urlencoded")
    assert Case.objects.get().deleted_at


def test_another_browser_that_sends_the_same_form_does_not_get_its_answer(owner):
    client, other = browser(owner), browser()
    press = filled_in(client, "/account/", "/account/tokens/", name="Reports")
    press()
    other.cookies["legalsite_csrf"] = client.cookies["legalsite_csrf"].value
    assert press(other).url.startswith("/sign-in/")


def test_a_click_on_a_case_in_the_trash_says_who_moved_it_and_what_to_do(owner, teammate, pages):
    case = analysed_case(owner, appeal())
    trash.discard(case, teammate)
    said = "moved to the trash by ben, so nothing was changed. Restore it"
    for name in ("correct-swap", "undo-correction", "review-row"):
        assert said in pages.post(reverse(name, args=[case.pk]), headers=HTMX).json()["detail"]
    for name in ("review-next", "compare", "retry"):
        assert said in pages.post(reverse(name, args=[case.pk])).text


def test_a_click_on_what_a_colleague_has_removed_says_so(owner, pages):
    case = case_between(owner, "Hale", "Acme")
    purge, restore = (reverse(name, args=[case.pk]) for name in ("purge", "restore"))
    trash.discard(case, owner)
    trash.purge(case, owner)
    assert flashes(page_of(pages.post(purge, follow=True))) == ["Deleted for good already."]
    assert "Nothing was changed, because that is no longer there" in pages.post(restore).text


def test_a_click_after_the_session_has_ended_says_that_nothing_was_saved(owner):
    swap = reverse("correct-swap", args=[analysed_case(owner, appeal()).pk])
    said = "You have been signed out, so nothing was saved. Sign in, and then try again."
    assert Client().post(swap, headers=HTMX).json() == {"detail": said}
    assert flashes(page_of(Client().post("/paste/", follow=True))) == [said]
    assert "sign in again in another tab" in browser(owner).post(swap, headers=HTMX).json()["detail"]
