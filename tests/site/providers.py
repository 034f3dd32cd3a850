"""What the tests that sign in through a provider share."""

from django.test import Client

from tests.site.builders import page_of


def leave(browser, path="/sign-in/provider/", **form):
    """The address at the provider to which the site sends the browser."""
    return page_of(browser.post(path, form)).get_element_by_id("onward").get("href")


def go_through(provider, subject, browser=None, **form):
    """The whole trip. It gives the page that the browser ends on, whose `client` is the browser."""
    browser = browser or Client()
    return browser.get(provider.answer(leave(browser, **form), sub=subject), follow=True)


def choose_username(page, username):
    return page.client.post("/sign-in/provider/join/", {"username": username}, follow=True)
