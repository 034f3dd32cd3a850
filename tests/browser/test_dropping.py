from playwright.sync_api import expect

from tests.browser.steps import assert_accessible

# A folder's entries, as the browser gives them for a real drop.
DROP_FOLDER = """paths => {
  const file = (path) => ({
    name: path.split("/").at(-1), fullPath: `/folder/${path}`,
    file: (give) => give(new File([`We affirm ${path}.`], path.split("/").at(-1))),
  });
  const batches = [paths.map(file), []];
  const reader = { readEntries: (give) => give(batches.shift()) };
  const folder = { isDirectory: true, createReader: () => reader };
  const dataTransfer = { types: ["Files"], items: [{ kind: "file", webkitGetAsEntry: () => folder }] };
  document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
}"""


def test_files_dropped_while_others_are_sent_join_their_list_which_the_library_links_to(page):
    held = []
    page.route("**/uploads/", lambda route: held.append(route), times=1)
    page.evaluate(DROP_FOLDER, ["first.txt", "desktop.ini", "Thumbs.db", "~$first.docx"])
    expect(page.locator(".sending")).to_contain_text("Sending 1 of 1: first.txt")
    page.evaluate(DROP_FOLDER, ["second.txt", "cases/0001-01.json", "html/0001-01.html"])
    expect(page.locator(".sending")).to_contain_text("Sending 1 of 3: first.txt")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()

    expect(page.locator(".file-list li")).to_contain_text(["first.txt", "second.txt", "0001-01.json"])
    expect(page.locator(".file-list li")).to_have_count(3)
    progress = page.url
    page.get_by_role("link", name="Go to the library").click()
    assert_accessible(page)
    page.get_by_role("link", name="Your latest upload").click()
    expect(page).to_have_url(progress)


def test_a_drop_of_nothing_but_clutter_says_so(page):
    page.evaluate(DROP_FOLDER, ["desktop.ini"])
    expect(page.get_by_role("alert")).to_contain_text("nothing to add")
