"""Corrections and entity ids outlive a new analysis."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import analyses, publishing
from cases.corrections.history import history
from cases.entity_ids import renumbered
from cases.models import Correction
from cases.overlay import actions
from cases.overlay.apply import overlay
from cases.overlay.changes import CHANGE, SignedChange
from cases.overlay.drafting import Drafter
from cases.overlay.quotes import Text
from cases.services import corrections
from legalsite.errors import RefusedError
from nlp.document import Span
from tests.site.builders import analysed_case, analysis, entity, paragraph
from tests.site.correcting import ACME, CRANE, HALE, MR_HALE, appeal, correct, mentioned, sides

CAST = ("Omar Hale", "Hale", "Acme Corp.", "Lewis Crane", "أسماء خالد")
SIDES = st.sampled_from(["petitioner", "defendant", "both"])
IDS = st.integers(0, len(CAST) + 1)
ACTIONS = st.one_of(
    st.fixed_dictionaries({"action": st.just(action), **fields})
    for action, fields in {
        "set_side": {"entity": IDS, "side": SIDES},
        "swap_sides": {},
        "set_role": {"entity": IDS, "role": st.sampled_from([None, "Appellant"])},
        "rename": {"entity": IDS, "name": st.sampled_from(["Pike", "Dana Orr", "Hale"])},
        "merge": {"entity": IDS, "into": IDS},
        "add_party": {"name": st.sampled_from(["Dana Orr", "Hale", "Nyman"]), "side": SIDES},
        "remove_party": {"entity": IDS},
        "recolour": {"paragraph": st.integers(0, 5), "entity": st.none() | IDS},
        "confirm": {},
    }.items()
)


def opinion(cast_sides, sentences, joined=" ", front=()):
    """Each sentence is a paragraph that mentions one of the cast, by name or as "she"."""
    lines = [
        f"In part {n}{joined}{{{who}|{CAST[who] if named else 'she'}}} met Dana Orr on day {n}."
        for n, (who, named) in enumerate(sentences)
    ]
    entities = tuple(
        entity(id, name, side) for id, (name, side) in enumerate(zip(CAST, cast_sides, strict=True))
    )
    return analysis(*map(paragraph, (*front, *lines)), entities=entities)


def stored(models, asked):
    """The corrections that make sense, after a trip through JSON."""
    made, ids = [], count(100)
    for action in asked:
        if action["action"] == "recolour":
            line = models.paragraphs[action["paragraph"] % len(models.paragraphs)]
            start, end = line.mentions[0].start, line.mentions[0].end
            action = {
                **action,
                "paragraph": models.paragraphs.index(line),
                "start": start,
                "words": line.text[start:end],
            }
        action = {
            key: value + 95 if key in ("entity", "into") and (value or 0) >= len(CAST) else value
            for key, value in action.items()
        }
        with suppress(RefusedError):
            drafter = Drafter(overlay(models, made), lambda name: next(ids))
            change, summary = drafter.draft(actions.parse({**action, "revision": 0}))
            change = CHANGE.validate_json(CHANGE.dump_json(change))
            made.append(SignedChange(len(made) + 1, change, summary, "ada", date(2024, 1, 1)))
    return made


def by_name(shown):
    groups = [(words, frozenset(names)) for words, *names in mentioned(shown)]
    return {replace(each, id=0) for each in shown.entities}, groups, shown.needs_review


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.none() | SIDES, min_size=len(CAST), max_size=len(CAST)),
    st.lists(st.tuples(st.integers(0, len(CAST) - 1), st.booleans()), min_size=1, max_size=8),
    st.lists(ACTIONS, min_size=1, max_size=8),
    st.permutations(range(len(CAST))),
    st.sampled_from([" ", "  ", "\n "]),
)
def test_corrections_survive_moved_offsets_and_reordered_entities(
    cast_sides, sentences, asked, order, joined
):
    old = opinion(cast_sides, sentences)
    new = renumbered(opinion(cast_sides, sentences, joined, front=["A new heading"]), dict(enumerate(order)))
    new = replace(new, entities=tuple(sorted(new.entities, key=lambda each: each.id)))
    in_force = stored(old, asked)
    before, after = overlay(old, in_force), overlay(new, in_force)
    assert before.problems == after.problems == {}
    assert by_name(after.analysis) == by_name(before.analysis)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.text("ab 😀", min_size=1, max_size=60), min_size=1, max_size=4), st.data())
def test_a_quote_is_found_where_it_was_taken_however_repetitive_the_text(lines, data):
    lines = [f"a{line}b" for line in lines]
    number = data.draw(st.integers(0, len(lines) - 1))
    inked = st.sampled_from([at for at, character in enumerate(lines[number]) if character != " "])
    first, last = sorted([data.draw(inked), data.draw(inked)])
    text, span = Text([paragraph(line) for line in lines]), Span(number, first, last + 1)
    assert text.find(text.quote(span)) == span


def test_a_quote_is_not_taken_for_its_twin():
    twin = "The court has considered every other point that he raises, and finds no merit in any of them."
    quote = Text([paragraph(twin)] * 2).quote(Span(0, 48, 50))
    assert Text([paragraph(twin)]).find(quote) is None


@pytest.fixture
def case(owner):
    return analysed_case(owner, appeal())


def reanalysed(case, models):
    publishing.replace_analysis(case, models)
    return publishing.current(case)


def between(*cast, **fields):
    """An analysis that mentions each (name, side) once."""
    lines = (
        paragraph(f"Then {{{id}|{name}}} was heard, as the clerk of the court has duly noted.")
        for id, (name, _) in enumerate(cast)
    )
    return analysis(*lines, entities=tuple(entity(id, *member) for id, member in enumerate(cast)), **fields)


def test_a_swap_does_not_flip_back_once_the_models_are_right(case, owner):
    correct(case, owner, "swap_sides")
    right = between(("Acme Corp.", "defendant"), ("Omar Hale", "petitioner"), ("Pike", "petitioner"))
    shown = reanalysed(case, right)
    assert sides(shown) == {"Omar Hale": "petitioner", "Pike": "petitioner", "Acme Corp.": "defendant"}
    assert not shown.needs_review


def test_a_party_found_since_a_swap_moves_with_its_side_and_is_doubted(case, owner):
    correct(case, owner, "swap_sides")
    shown = reanalysed(
        case, between(("Acme Corp.", "petitioner"), ("Omar Hale", "defendant"), ("Pike", "defendant"))
    )
    assert (sides(shown)["Pike"], shown.review_reasons) == ("petitioner", ("Still uncertain: Pike.",))


def test_a_confirmed_case_keeps_its_sides_and_returns_to_review_with_a_new_party(case, owner):
    correct(case, owner, "confirm")
    shown = reanalysed(
        case, between(("Omar Hale", "petitioner"), ("Acme Corp.", "defendant"), ("Pike", "both"))
    )
    assert sides(shown) == {"Omar Hale": "defendant", "Acme Corp.": "petitioner", "Pike": "both"}
    assert shown.review_reasons == ("Found since ada confirmed the parties: Pike.",)


@pytest.mark.parametrize("remedy", ["undo", "confirm"])
def test_a_correction_that_no_longer_matches_goes_to_review_and_says_why(case, owner, remedy):
    correct(case, owner, "set_side", entity=CRANE, side="defendant")
    shown = reanalysed(case, between(("Omar Hale", "petitioner"), ("Acme Corp.", "defendant")))
    assert shown.review_reasons == (
        "A correction by ada no longer matches: Put “Lewis Crane” on the appellee side. "
        "The analysis no longer has “Lewis Crane”.",
    )
    assert (case.needs_review, history(case)[0].problem) == (
        True,
        "The analysis no longer has “Lewis Crane”.",
    )
    corrections.undo(case, owner, [1]) if remedy == "undo" else correct(case, owner, "confirm")
    assert not case.needs_review


def with_mr_hale_merged():
    models = renumbered(appeal(), {HALE: HALE, ACME: ACME, CRANE: CRANE, MR_HALE: HALE})
    return replace(
        models, entities=(replace(models.entities[0], aliases=("Mr. Hale",)), *models.entities[1:3])
    )


def test_a_merger_that_the_models_now_make_is_no_problem(case, owner):
    correct(case, owner, "merge", entity=MR_HALE, into=HALE)
    reanalysed(case, with_mr_hale_merged())
    assert history(case)[0].problem is None


def test_a_correction_follows_a_name_that_has_grown_but_not_into_another_party(owner):
    text = "{%d|Hale} signed the lease for the upper floor in the spring, and {%d|Omar Hale} paid."
    short, full = entity(0, "Hale", "petitioner"), entity(1, "Omar Hale", "petitioner")
    joined = analysis(paragraph(text % (1, 1)), entities=(full,))
    alone = analysed_case(owner, analysis(paragraph(text % (0, 0)), entities=(short,)))
    beside = analysed_case(owner, analysis(paragraph(text % (0, 1)), entities=(short, full)))
    for case, side, id in ((alone, "defendant", 0), (beside, "petitioner", 1)):
        correct(case, owner, "set_side", entity=0, side="defendant")
        assert [(e.id, e.side) for e in reanalysed(case, joined).entities] == [(id, side)]


def test_namesakes_are_told_apart_by_their_mentions(owner):
    models = analysis(
        paragraph("The elder {0|John Doe} sued his son, who is also called {1|John Doe}, for the rent."),
        entities=(entity(0, "John Doe", "petitioner"), entity(1, "John Doe", "petitioner")),
    )
    case = analysed_case(owner, models)
    correct(case, owner, "set_side", entity=1, side="defendant")
    shown = reanalysed(case, renumbered(models, {0: 1, 1: 0}))
    assert [(e.id, e.side) for e in shown.entities] == [(0, "petitioner"), (1, "defendant")]


def ids(shown):
    return {entity.name: entity.id for entity in shown.entities}


def test_an_id_stays_with_its_name_and_is_never_given_to_another(owner):
    case = analysed_case(owner, between(("Hale", "petitioner"), ("Acme", "defendant"), ("Crane", None)))
    shown = reanalysed(case, between(("ACME", "defendant"), ("Hale", "petitioner")))
    assert (ids(shown), mentioned(shown)) == ({"ACME": 1, "Hale": 0}, [("ACME", "ACME"), ("Hale", "Hale")])
    assert ids(reanalysed(case, between(("Pike", None)))) == {"Pike": 3}
    assert ids(reanalysed(case, between(("Crane", None), ("Orr", None)))) == {"Crane": 2, "Orr": 4}


def test_an_added_party_keeps_its_id_when_the_models_find_it(owner):
    case = analysed_case(owner, between(("Hale", "petitioner")))
    correct(case, owner, "add_party", name="Orr", side="defendant")
    correct(case, owner, "set_role", entity=1, role="Appellee")
    assert ids(reanalysed(case, between(("Pike", None), ("Hale", "petitioner")))) == {
        "Hale": 0,
        "Orr": 1,
        "Pike": 2,
    }
    found = analysis(entities=(entity(0, "Dana Orr", aliases=("Orr",)), entity(1, "Hale", "petitioner")))
    shown = reanalysed(case, found)
    orr = shown.entities[0]
    assert (orr.id, orr.name, orr.side, orr.role) == (1, "Dana Orr", "defendant", "Appellee")
    assert (len(shown.entities), shown.needs_review) == (2, False)


def test_the_page_of_a_case_whose_ids_are_not_positions_shows_the_right_names(case, pages):
    reanalysed(case, between(("Pike", "petitioner"), ("Acme Corp.", "defendant")))
    assert 'data-entity="4" title="Pike: petitioning side"' in pages.get(case.get_absolute_url()).text


def test_corrections_stored_by_the_first_release_still_apply(case):
    """Never edit these: they are in users' databases."""
    hale, crane = {"name": "Omar Hale"}, {"name": "Lewis Crane"}
    acme = {"name": "Acme Corp.", "printed_name": None, "mention": None, "unlike": [], "added_as": None}
    him = {"before": "Cranedismissed", "words": "him", "after": ".Appellantsays", "nth": 0, "among": 1}
    placings = [
        {"who": hale, "side": "petitioner", "by_correction": False},
        {"who": acme, "side": "defendant"},
    ]
    changes = [
        {"action": "swap_sides", "placings": placings},
        {"action": "set_side", "who": crane, "side": "both"},
        {"action": "remove_party", "who": crane},
        {"action": "set_role", "who": hale, "role": "Appellant"},
        {"action": "merge", "who": {"name": "Mr. Hale"}, "into": hale},
        {"action": "recolour", "quote": him, "who": crane},
        {"action": "confirm", "placings": placings, "doubts": []},
        {"action": "add_party", "id": 9, "name": "Dana Orr", "kind": "person", "side": "both", "role": None},
        {"action": "rename", "who": {"name": "Dana Orr", "added_as": 9}, "name": "D. Orr"},
        {
            "action": "set_record",
            "facts": {"date": "2024-06-14", "counsel": [{"name": "Keel", "side": None}]},
        },
    ]
    Correction.objects.bulk_create(
        Correction(case=case, number=number, change=change, summary="", made_by="ada")
        for number, change in enumerate(changes, 1)
    )
    shown = publishing.current(case)
    assert sides(shown) == {"Omar Hale": "petitioner", "Acme Corp.": "defendant", "D. Orr": "both"}
    assert {("him", "Lewis Crane"), ("Mr. Hale", "Omar Hale")} < {*mentioned(shown)}
    assert (shown.date, shown.counsel[0].name, shown.entities[0].role) == ("2024-06-14", "Keel", "Appellant")
    assert (shown.needs_review, analyses.load(case)) == (False, appeal())
