"""After Delete for good, no query finds a word of the case, not even in Postgres's own tables."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from cases import publishing, statistics
from cases.conflicts import checking
from cases.matters import checks
from cases.models import Job, Person
from cases.services import intake, matters, trash, watches
from nlp.analysis import Outcome
from tests.site.builders import analysis, case_between, entity, page_of, paragraph, texts, upload
from tests.site.citing import FIFTH, LOUISIANA, add
from tests.site.correcting import correct
from tests.site.matters import cited, save
from tests.site.test_backup import execute
from tests.site.watching import check_watches

SECRET = "Quillfeather"


def holders_of_the_secret():
    with connection.cursor() as cursor:
        sampled = "SELECT tablename || '.' || attname FROM pg_stats t WHERE t::text ILIKE %s"
        found = [name for (name,) in cursor.execute(sampled, [f"%{SECRET}%"]).fetchall()]
        for table in connection.introspection.table_names():
            if cursor.execute(f"SELECT FROM {table} t WHERE t::text ILIKE %s", [f"%{SECRET}%"]).rowcount:
                found.append(table)
    return found


def send(batch, name, content):
    return intake.add_to_upload(batch, upload(name, content), name, Job.Priority.BULK)


def listed(batch):
    return list(batch.items.order_by("id").values_list("filename", flat=True))


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("others", "is_sampled_by_an_earlier_version", "is_superuser"),
    [(0, False, True), (2, False, True), (0, True, True), (2, True, True), (2, True, False)],
)
def test_no_sample_of_a_column_keeps_its_words(
    owner, monkeypatch, others, is_sampled_by_an_earlier_version, is_superuser
):
    if not is_superuser:
        monkeypatch.setattr(statistics, "_may_edit_catalog", lambda: False)
    if is_sampled_by_an_earlier_version:
        columns = "ALTER text SET STATISTICS -1", "ALTER name SET STATISTICS -1"
        execute(f"ALTER TABLE cases_paragraph {columns[0]}; ALTER TABLE cases_profile {columns[1]}")
        execute("ALTER INDEX profile_most_cases_first ALTER 3 SET STATISTICS -1")
    else:
        statistics.stop_sampling_text()
    for number in range(others):
        case_between(owner, f"Hale {number}", "Acme")
    cases = [send(intake.start_upload(owner), f"{SECRET} {n}.txt", b"%d" % n).case for n in range(2)]
    for case, name in zip(cases, ("Ada", "Ben"), strict=True):
        parties = (entity(0, f"{name} {SECRET}", "petitioner"),)
        publishing.replace_analysis(
            case, analysis(paragraph(f"{name} {SECRET} lied."), title=SECRET, entities=parties)
        )
    execute("ANALYZE")
    assert "cases_party.terms" in holders_of_the_secret()

    statistics.stop_sampling_text()
    for case in cases:
        trash.discard(case, owner)
        trash.purge(case, owner)
    assert holders_of_the_secret() == []


@pytest.mark.django_db(transaction=True)
def test_a_restore_takes_no_sample_that_a_deletion_would_miss(owner, tmp_path):
    statistics.stop_sampling_text()
    trashed = case_between(owner, f"Ada {SECRET}", f"Ben {SECRET}")
    call_command("backup", tmp_path / "library.backup")
    call_command("restore", tmp_path / "library.backup", replace=True)
    trash.discard(trashed, owner)
    trash.empty(owner, timezone.now())
    assert holders_of_the_secret() == []


def test_a_matter_keeps_no_word_of_a_case_that_it_quoted_checked_or_cited_as_an_appeal(owner):
    matter = matters.create(owner, "Harbour appeal")
    facts = {"parties": ("Pike", "Tern"), "court": LOUISIANA, "citation": "12 F. Supp. 3d 90"}
    below = add(owner, "Pike v. Tern", "A pier is no vessel.", date="2014-01-06", **facts)
    facts = {"parties": ("Pike", "Tern"), "court": FIFTH, "date": "2015-02-03", "outcome": Outcome.AFFIRMED}
    text = f"Ada {SECRET} lied. Pike v. Tern, 12 F. Supp. 3d 90 (E.D. La. 2014), is affirmed."
    appeal = add(owner, f"Ada {SECRET} v. Tern", text, **facts)
    save(owner, matter, below)
    assert SECRET in cited(matter)[0].parts.citation
    save(owner, matter, appeal, f"{SECRET} lied", f"So {SECRET} lied.")
    matters.add_cases(owner, matter, [appeal.pk], f"On {SECRET}.")
    checks.save(owner, matter, checking.check(owner, ["Tern", "lied"]))
    assert {"cases_savedcase", "cases_savedpassage", "cases_savedhits"} <= set(holders_of_the_secret())

    trash.discard(appeal, owner)
    trash.purge(appeal, owner)
    assert [table for table in holders_of_the_secret() if "." not in table] == []
    assert [one.saved.case for one in cited(matter)] == [below]


@pytest.mark.parametrize("is_trash_emptied", [False, True])
def test_no_alert_or_watch_keeps_a_word_of_it(owner, is_trash_emptied):
    watches.add(owner, names=["Tern"])
    case = add(owner, f"Ada {SECRET} v. Tern", f"Ada {SECRET} lied.", judges=(f"Ira {SECRET}",))
    watches.add(owner, filters={"cites": str(case.pk)})
    watches.add(owner, filters={"party_id": str(case.parties.get(side="petitioner").identity)})
    watches.add(owner, filters={"person_id": str(Person.objects.get().identity)})
    correct(case, owner, "swap_sides")
    check_watches()
    assert {"cases_watch", "cases_alert"} <= set(holders_of_the_secret())

    trash.discard(case, owner)
    if is_trash_emptied:
        trash.empty(owner, timezone.now())
    else:
        trash.purge(case, owner)
    assert [table for table in holders_of_the_secret() if "." not in table] == []


def test_refused_files_that_came_with_a_case_or_bear_its_name_lose_their_names(owner, outsider):
    together, earlier, theirs = (intake.start_upload(user) for user in (owner, owner, outsider))
    case = send(together, f"{SECRET}.txt", b"We affirm.").case
    send(together, f"{SECRET} exhibit.pdf", b"")
    for name in (f"{SECRET}.txt", "unrelated.pdf"):
        send(earlier, name, b"")
    trash.discard(case, owner)
    send(theirs, "theirs.pdf", b"")
    trash.purge(case, owner)
    assert holders_of_the_secret() == []
    assert (listed(together), listed(earlier)) == (["A refused file"], ["A refused file", "unrelated.pdf"])

    trash.empty(owner, timezone.now())
    assert (listed(earlier), listed(theirs)) == (["A refused file"] * 2, ["theirs.pdf"])


def test_the_names_in_a_list_of_refusals_can_be_deleted_from_its_page(owner, pages):
    batch = intake.start_upload(owner)
    send(batch, f"{SECRET}.pdf", b"")
    [action] = page_of(pages.get(batch.get_absolute_url())).xpath("//section//form/@action")
    page = page_of(pages.post(action, follow=True))
    assert texts(page.xpath("//ol[@class='file-list']//bdi")) == ["A refused file"]
    assert (page.xpath("//section//form"), holders_of_the_secret()) == ([], [])
