"""Terms and connectors: how they are read, which cases they find, and what they mark."""

from itertools import product
from random import Random

import pytest
from django.db import connection

from cases import publishing, statistics
from cases.index.sentences import sentence_starts
from cases.models import LibraryWord
from cases.search import connectors, counts, finding, views, wording
from cases.search.ranking import order
from cases.services import trash
from legalsite.errors import RefusedError
from tests.site.builders import analysis, page_of, paragraph, queued_case, texts
from tests.site.searching import case_saying, counted, found, marked


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("sniff NOT luggage", "“sniff” and not “luggage”"),
        ("sniff AND NOT a BUT NOT b % c", "“sniff” and not “a” and not “b” and not “c”"),
        ("not guilty or and", "“not” and “guilty” and “or” and “and”"),
        ('"NOT GUILTY" "OR"', "“NOT GUILTY” and “OR”"),
        ("a AND b OR c", "“a” and (“b” or “c”)"),
        ("(a b) OR NOT(c)", "(“a” and “b”) or not “c”"),
        ("a NOT b OR c", "“a” and not (“b” or “c”)"),
        ("a OR b /s c", "(“a” or “b”) in the same sentence as “c”"),
        ("a /P b w/1 c", "“a” in the same paragraph as (“b” within 1 word of “c”)"),
        ("a +s b pre/3 c", "“a” followed in the sentence by (“b” followed within 3 words by “c”)"),
        ("negligen! hir*", "“negligen!” and “hir!”"),
        ("(Rule 12(b)(6) OR § 924(c))", "“Rule” and (“12(b)(6)” or “§ 924(c)”)"),
        ("(Ott v. Orca, 466 U.S. 668, 687 (1984) OR laches)", "“466 U.S. 668” or “laches”"),
        ("laches AND Ott v. Orca, 466 U.S. 668", "“laches” and “466 U.S. 668”"),
        ("d/b/a and/or /s/ 10 % 3/5", "“d/b/a” and “and/or” and “s” and “10” and “3/5”"),
    ],
)
def test_connectors_bind_as_lawyers_expect(typed, read_as):
    assert wording.sentence(connectors.parse(typed)) == read_as


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sniff AND", "“AND” needs a word after it"),
        ("sniff OR OR dog", "“OR” needs a word after it"),
        ("(sniff NOT) dog", "“NOT” needs a word after it"),
        ("/s dog", "“/s” needs a word before it"),
        ("dog (OR sniff)", "“OR” needs a word before it"),
        ("(dog OR sniff", "never closed"),
        ("dog) OR (sniff", "never opened"),
        ("dog AND ()", "no word between the brackets"),
        ("dog /x sniff", "“/x” is not a connector"),
        ("dog /0 sniff", "from 1 to 255"),
        (f"dog /{'9' * 900} sniff", "from 1 to 255"),
        ("(dog sniff) /s bag", "join words with OR"),
        ("do! AND sniff", "at least 3 letters"),
        ("(" * 400 + "a OR b" + ")" * 400, "at most 10 deep"),
        ("a /s " * 190 + "a", "at most 20 words"),
        (" OR ".join(map(str, range(21))), "at most 20 words"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_search_gets_a_message(typed, message):
    with pytest.raises(RefusedError, match=message):
        connectors.parse(typed)


@pytest.mark.parametrize("box", ["q", "about"])
def test_the_page_and_the_api_give_that_message(owner, api, pages, box):
    case_saying(owner, "A dog.")
    for typed, message in {"(dog OR sniff": "never closed", "dog OR " * 300: "at most"}.items():
        refusal = api.get("/api/v1/cases/", {box: typed})
        assert (refusal.status_code, message in refusal.json()["detail"]) == (400, True)
        assert message in texts(page_of(pages.get("/", {box: typed})).xpath("//*[@role='alert']"))[-1]


@pytest.mark.parametrize(
    ("text", "typed", "expected"),
    [
        ("A dog ran. The dog made a sniff. No sniff.", "dog /s sniff", ["dog", "sniff"]),
        ("dog one two sniff", "sniff /3 dog", ["dog", "sniff"]),
        ("dog one two sniff", "sniff /2 dog", []),
        ("dog one two sniff", "sniff +3 dog", []),
        ("One dog. A dog met a dog.", "dog /s dog", ["dog", "dog"]),
        ("No probable cause to search it", '"probable cause" /2 search', ["probable cause", "search"]),
        ("A sniff of luggage", "sniff NOT luggage", ["sniff"]),
    ],
)
def test_only_the_words_that_meet_the_search_are_marked(text, typed, expected):
    assert marked(text, typed) == expected


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. Hale saw it.", "Police came."],
        ["See Ott v. Orca Co., 466 U. S. 668 (1984).", "J. B. Voll agreed."],
        ["He sued Orca Co.", "The court agreed."],
        ["“It ran . . . Home.”4", "(Why?)", "Nobody knows."],
        ["قررت المحكمة ذلك.", "ثم حكمت؟", "نعم"],
    ],
)
def test_a_sentence_ends_at_a_stop_that_is_no_abbreviations(sentences):
    text = " ".join(sentences)
    assert sentence_starts(text) == [text.index(sentence) for sentence in sentences[1:]]


def test_a_root_finds_each_word_that_begins_so(owner, outsider, api, pages):
    for text in ("Negligent hiring.", "Hired negligently.", "Negligible hire.", "والمحكمة"):
        case_saying(owner, text, title=text[:9])
    case_saying(outsider, "Negligentest.")
    assert found(api, q="negligen!") == found(api, q="NEGLIGEN! /1 hir!") == ["Hired neg", "Negligent"]
    assert found(api, q='"negligen! hir!"') == ["Negligent"]
    assert (found(api, q="محكم!"), found(api, q="zzz!")) == (["والمحكمة"], [])
    assert texts(page_of(pages.get("/", {"q": "negligen! or"})).xpath("//*[@id='reading']")) == [
        "Read as “negligen!” and “or”. negligen! finds negligent, negligently. "
        "“or” was taken for a word. As a connector, it is written OR."
    ]
    assert counted(api, q="negligen! NOT hired")["read_as"] == "“negligen!” and not “hired”"


def test_two_roots_of_very_many_words_still_make_a_phrase(owner, api):
    endings = ["".join(letters) for letters in product("abcdef", repeat=2)]
    case_saying(owner, " ".join(f"con{end} x pro{end} x" for end in endings), title="Apart")
    case_saying(owner, "conab profe", title="Together")
    assert found(api, q='"con! pro!"') == ["Together"]


def test_a_word_stays_in_the_library_as_long_as_one_case_holds_it(owner, outsider, api):
    def words_kept():
        kept = LibraryWord.objects.filter(team=owner.team, spelling__in=["laches", "waiver", "estoppel"])
        return sorted(kept.values_list("spelling", flat=True))

    case_saying(outsider, "Laches, waiver and estoppel.")
    first, second = case_saying(owner, "Laches and waiver."), case_saying(owner, "Laches.", title="Second")
    trash.discard(first, owner)
    trash.purge(first, owner)
    assert (words_kept(), found(api, q="lach!")) == (["laches"], ["Second"])
    publishing.replace_analysis(second, analysis(paragraph("Estoppel.")))
    assert words_kept() == ["estoppel"]


@pytest.mark.parametrize("about", ["dog AND sniff", "dog /s sniff"])
def test_a_box_with_no_word_finds_nothing_beside_connectors(owner, api, about):
    case_saying(owner, "A dog may sniff.")
    assert (found(api, about=about), found(api, about=about, q="—")) == (["T"], [])


def test_whatever_is_typed_in_both_boxes_is_answered_or_explained(owner, api, pages):
    case_saying(owner, "A dog may sniff the car. See 466 U.S. 668.")
    pieces = ["dog", "sniff", "the", "zzz", "sni!", "zzz!", '"dog may sniff"', '""', "—", "§", "466 U.S. 668"]
    pieces += ["AND", "OR", "NOT", "/s", "/s", "+2", "(car OR dog)", "(—)", "Ott v. Orca", "why?"]
    random, statuses = Random(2), set()
    for _ in range(40):
        typed = {box: " ".join(random.choices(pieces, k=random.randint(0, 3))) for box in ("q", "about")}
        typed |= random.choice([{}, {"sort": "newest"}, {"side": "defendant"}])
        statuses.add(api.get("/api/v1/cases/", typed).status_code)
        assert pages.get("/", typed).status_code == 200, typed
    assert statuses == {200, 400}


def test_not_passes_over_a_case_that_has_not_been_read(owner, api):
    queued_case(owner)
    case_saying(owner, "The trial court erred.", title="Erred")
    case_saying(owner, "A dog.", title="Dog")
    assert found(api, q="NOT erred") == found(api, q='NOT "the trial court"') == ["Dog"]


def test_the_indexes_keep_the_storage_that_makes_them_quick(db):
    statistics.stop_sampling_text()
    with connection.cursor() as cursor:
        columns = cursor.execute(
            """SELECT attstorage, attcollation::regcollation::text FROM pg_attribute
            WHERE (attrelid::regclass::text, attname) IN (
                ('cases_wordplaces', 'entries'), ('cases_libraryword', 'spelling')
            ) ORDER BY attname"""
        )
        assert columns.fetchall() == [("e", "-"), ("x", '"C"')]


WORDS = "search searched searching warrant warrants home open fields".split()


def invented_text(random):
    """Paragraphs of sentences of words."""
    return [
        [random.choices(WORDS, k=random.randint(1, 4)) for _ in range(random.randint(1, 2))]
        for _ in range(random.randint(1, 3))
    ]


def invented_stretch(random, depth):
    """What is typed, and a naive search. A hit has a paragraph, and a sentence and place at each end."""
    if depth == 0 or random.random() < 0.3:
        forms = random.choices([*WORDS, "search!", "warr!"], k=random.choice([1, 1, 1, 2, 3]))

        def phrase(text):
            for number, sentences in enumerate(text):
                flat = [(sentence, word) for sentence, words in enumerate(sentences) for word in words]
                for start in range(len(flat) - len(forms) + 1):
                    run = flat[start : start + len(forms)]
                    pairs = zip(forms, run, strict=True)
                    if all(w.startswith(form[:-1]) if "!" in form else w == form for form, (_, w) in pairs):
                        yield number, (run[0][0], start), (run[-1][0], start + len(forms) - 1)

        return f'"{" ".join(forms)}"', phrase
    (one, first), (other, second) = (invented_stretch(random, depth - 1) for _ in range(2))
    connector = random.choice(["OR", "/s", "/p", "/1", "/3", "+s", "+2"])

    def is_before(a, b):
        is_near = {"s": a[2][0] == b[1][0], "p": True}.get(connector[1])
        apart = b[1][1] - a[2][1]
        return a[0] == b[0] and apart > 0 and (apart <= int(connector[1]) if is_near is None else is_near)

    def joined(text):
        if connector == "OR":
            return [*first(text), *second(text)]
        pairs = product(first(text), second(text))
        return [
            hit
            for a, b in pairs
            if is_before(a, b) or (connector[0] == "/" and is_before(b, a))
            for hit in (a, b)
        ]

    return f"({one} {connector} {other})", joined


def invented_query(random, depth):
    if depth == 0 or random.random() < 0.3:
        typed, hits = invented_stretch(random, 2)
        return typed, lambda text: bool(list(hits(text)))
    (one, first), (other, second) = (invented_query(random, depth - 1) for _ in range(2))
    connector, rule = random.choice(
        [("AND", lambda a, b: a and b), ("OR", lambda a, b: a or b), ("NOT", lambda a, b: a and not b)]
    )
    return f"({one} {connector} {other})", lambda text: rule(first(text), second(text))


def test_a_search_finds_what_a_naive_matcher_finds_in_any_order(owner, api):
    random = Random(0)
    library = {f"T{number}": invented_text(random) for number in range(15)}
    for title, text in library.items():
        printed = (" ".join(f"{' '.join(words).capitalize()}." for words in sentences) for sentences in text)
        case_saying(owner, *printed, title=title)
    sizes = set()
    for _ in range(80):
        typed, matches = invented_query(random, 2)
        expected = sorted(title for title, text in library.items() if matches(text))
        assert sorted(found(api, q=typed, sort=random.choice(["added", "relevance"]))) == expected, typed
        sizes.add(len(expected))
    assert len(sizes) > 10


@pytest.mark.parametrize("sort", ["added", "relevance", "oldest"])
@pytest.mark.parametrize("typed", ["dog /s sniff", "car dog /2 sniff NOT luggage"])
def test_a_list_that_reads_only_its_first_cases_is_that_of_one_that_reads_all(
    owner, api, pages, monkeypatch, typed, sort
):
    random = Random(1)
    for number in range(14):
        texts = ["A car. " + "A dog may sniff. " * random.randint(1, 5), "A dog. A car. We sniff."]
        case_saying(owner, texts[number % 4 == 0], title=f"T{number}", date=str(random.randint(1950, 2020)))
    monkeypatch.setattr(order, "_LOOKED_AT_AGAIN", 2)
    whole = found(api, q=typed, sort=sort)
    assert len(whole) == 10
    for module, name in ((finding, "MOST_READ"), (counts, "MOST_READ"), (views, "_PAGE_SIZE")):
        monkeypatch.setattr(module, name, 2)

    answers = [api.get("/api/v1/cases/", {"q": typed, "sort": sort, "page_size": 2}).json()]
    while answers[-1]["next"]:
        answers.append(api.get(answers[-1]["next"]).json())
    assert [case["title"] for answer in answers for case in answer["results"]] == whole
    shown = (pages.get("/", {"q": typed, "sort": sort, "page": number}) for number in range(1, 6))
    assert [row.case.title for page in shown for row in page.context["rows"]] == whole
    assert [counted(api, q=typed)[name] for name in ("total", "is_complete")] == [2, False]
    assert counted(api, q=typed, count="all")["total"] == 10
