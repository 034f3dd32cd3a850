"""What each correction does to a case."""

from dataclasses import replace

import pytest

from cases import analyses, publishing
from cases.models import Job, Status
from legalsite.errors import RefusedError
from nlp.analysis import (
    Counsel,
    CriticalSentence,
    Doubt,
    Evidence,
    Impact,
    Opinion,
    OpinionKind,
    Outcome,
    ReviewCode,
    Side,
    Source,
)
from nlp.parties.reasons import party_doubts
from tests.site.builders import analysed_case, analysis, entity, paragraph
from tests.site.correcting import ACME, CRANE, DOUBT, HALE, MR_HALE, appeal, correct, mentioned, sides


@pytest.fixture
def case(owner):
    return analysed_case(owner, appeal())


def test_a_lawyers_word_replaces_the_probabilities_and_is_stored_apart(case, owner):
    hale = correct(case, owner, "set_side", entity=HALE, side="petitioner").entities[0]
    assert (hale.side, hale.petitioner, hale.defendant, hale.uncertain) == ("petitioner", None, None, False)
    assert hale.evidence == (Evidence.LAWYER,)
    assert hale.reason.startswith("Put on this side by ada on ")
    assert analyses.load(case) == appeal()


def test_what_belongs_to_a_side_stays_with_it_and_what_belongs_to_a_party_moves(case, owner):
    shown = correct(case, owner, "swap_sides")
    assert sides(shown) == {"Omar Hale": "petitioner", "Acme Corp.": "defendant"}
    assert [party.role for party in shown.entities[:2]] == [None, "Defendant"]
    assert {("Appellant", "Omar Hale"), ("The appellee", "Acme Corp."), ("him", "Omar Hale")} < {
        *mentioned(shown)
    }
    assert shown.counsel == (Counsel("Priya Raman", "petitioner"), Counsel("Gordon Keel", "defendant"))
    assert (shown.winner, shown.unnamed_parties) == ("petitioner", ("defendant",))
    assert (shown.needs_review, shown.review_reasons) == (False, ())


def test_moving_each_party_is_the_same_as_swapping(case, owner):
    correct(case, owner, "set_side", entity=HALE, side="petitioner")
    moved = correct(case, owner, "set_side", entity=ACME, side="defendant")
    assert replace(moved, corrections=1) == correct(analysed_case(owner, appeal()), owner, "swap_sides")


def test_swapping_twice_brings_back_the_roles_and_the_colours(case, owner):
    correct(case, owner, "swap_sides")
    shown = correct(case, owner, "swap_sides")
    assert (shown.entities[0].role, shown.paragraphs) == ("Appellee", appeal().paragraphs)


def test_a_habeas_petitioner_who_is_the_appellee_stays_the_petitioner_of_the_text(owner):
    models = analysis(
        paragraph("{1|The State} appeals from the writ granted to {0|petitioner}."),
        entities=(entity(0, "Hale", "petitioner", role="Petitioner"), entity(1, "the State", "defendant")),
    )
    shown = correct(analysed_case(owner, models), owner, "swap_sides")
    assert (shown.entities[0].role, mentioned(shown)[1]) == ("Petitioner", ("petitioner", "Hale"))


def test_arabic_role_words_stay_with_their_side(owner):
    models = analysis(
        paragraph("تقدمت {0|المستأنفة} ضد {1|المستأنف ضده} وهي {0|المدعية}"),
        language="ar",
        entities=(
            entity(0, "أسماء", "petitioner", role="المستأنفة"),
            entity(1, "خالد", "defendant", role="المستأنف ضده"),
        ),
    )
    shown = correct(analysed_case(owner, models), owner, "swap_sides")
    assert [name for _, name in mentioned(shown)] == ["خالد", "أسماء", "أسماء"]
    assert [party.role for party in shown.entities] == [None, None]


@pytest.mark.parametrize(
    ("order", "winner"),
    [("Acme’s motion is granted.", "defendant"), ("The petition is granted.", "petitioner")],
)
def test_a_motion_is_won_by_its_mover_and_a_petition_by_the_petitioner(owner, order, winner):
    models = appeal(
        paragraphs=(paragraph(order),),
        counsel=(),
        outcome=Outcome.GRANTED,
        sources=(Source("winner", "petitioner", 0, 0, len(order)),),
    )
    assert correct(analysed_case(owner, models), owner, "swap_sides").winner == winner


def test_a_plural_does_not_span_opponents(owner):
    models = analysis(
        paragraph("{0,1|The appellants} say that {0,1|they} paid."),
        entities=(entity(0, "Hale", "petitioner"), entity(1, "Orr", "petitioner")),
    )
    shown = correct(analysed_case(owner, models), owner, "set_side", entity=0, side="defendant")
    assert mentioned(shown) == [("The appellants", "Orr"), ("they", "Hale")]


def test_a_merger_gives_one_party_the_mentions_and_spellings_of_both(case, owner):
    shown = correct(case, owner, "merge", entity=MR_HALE, into=HALE)
    assert [entity.id for entity in shown.entities] == [HALE, ACME, CRANE]
    assert ("Mr. Hale", "Omar Hale") in mentioned(shown)
    assert (shown.entities[0].aliases, shown.entities[0].defendant) == (("Mr. Hale",), 0.6)


def test_a_party_merged_into_a_bystander_brings_its_side(case, owner):
    shown = correct(case, owner, "merge", entity=HALE, into=MR_HALE)
    assert sides(shown) == {"Mr. Hale": "defendant", "Acme Corp.": "petitioner"}


def test_a_new_name_takes_colour_too(owner):
    models = analysis(
        paragraph("{0|Defendant} is Omar Hale."), entities=(entity(0, "Defendant", "petitioner"),)
    )
    shown = correct(analysed_case(owner, models), owner, "rename", entity=0, name=" Omar\u00a0Hale\u200b\n")
    assert mentioned(shown) == [("Defendant", "Omar Hale"), ("Omar Hale", "Omar Hale")]


def test_a_missed_party_takes_colour_in_full_and_by_surname(case, owner):
    shown = correct(case, owner, "add_party", name="DANA ÖRR", side="defendant", role="Guarantor")
    assert mentioned(shown)[-2:] == [("Dana Orr", "DANA ÖRR"), ("Orr", "DANA ÖRR")]
    assert (shown.entities[2].id, shown.entities[2].role) == (4, "Guarantor")


def test_a_new_party_takes_no_word_that_may_be_anothers(owner):
    models = analysis(
        paragraph("{0|Mary Baker} and {0|Omar Baker} sued {1|Mary Baker Trust}. Baker is a baker."),
        entities=(
            entity(0, "Omar Baker", "petitioner", aliases=("Mary Baker",)),
            entity(1, "Mary Baker Trust"),
        ),
    )
    shown = correct(analysed_case(owner, models), owner, "add_party", name="Mary Baker", side="petitioner")
    assert [name for _, name in mentioned(shown)] == ["Mary Baker", "Omar Baker", "Mary Baker Trust"]
    assert shown.entities[0].aliases == ()


def test_a_new_party_is_not_its_namesake_in_a_cited_case(owner):
    case = analysed_case(owner, analysis(paragraph("Orr cites Orr v. Pike and State v. Orr, but no orr.")))
    assert mentioned(correct(case, owner, "add_party", name="Dana Orr", side="both")) == [("Orr", "Dana Orr")]


@pytest.mark.parametrize(
    ("name", "kind", "coloured"),
    [
        ("Superior Court", None, ["Superior Court"]),
        ("Superior Court", "person", ["Superior Court"]),
        ("Red Cross", None, ["Red Cross"]),
        ("Orca Insurance", None, ["Orca Insurance"]),
        ("General Assembly", None, []),
        ("John Mills", None, ["John Mills", "Mills"]),
        ("محكمة الاستئناف", None, ["محكمة الاستئناف"]),
    ],
)
def test_only_a_person_takes_colour_by_the_last_word_of_the_name(owner, name, kind, coloured):
    models = analysis(
        paragraph("The Superior Court erred. This Court follows the Supreme Court, and not the Assembly."),
        paragraph("John Mills of the Red Cross sued Orca Insurance. Cross fails. Insurance paid Mills."),
        paragraph("قضت محكمة الاستئناف برد الاستئناف"),
    )
    shown = correct(analysed_case(owner, models), owner, "add_party", name=name, side="both", kind=kind)
    assert [words for words, _ in mentioned(shown)] == coloured


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *((name, "organization") for name in ("Pizza Hut", "Taco Bell", "Blue Gull")),
        *((name, "person") for name in ("Ada Voll", "Q. Zubrel", "Ixchel Okoro", "Zorvan Quux", "سالم راشد")),
    ],
)
def test_a_new_party_is_a_person_only_on_some_sign_of_it(owner, name, kind):
    models = analysis(
        paragraph("Ixchel Okoro and Zorvan Quux left Pizza Hut for Taco Bell. Bell rang Ms. Okoro."),
        paragraph("Quux sued, and Quux lost."),
    )
    shown = correct(analysed_case(owner, models), owner, "add_party", name=name, side="both")
    assert shown.entities[-1].kind == kind


def test_a_kind_that_is_chosen_prevails_over_the_models(case, owner):
    shown = correct(case, owner, "add_party", name="Lewis Crane", side="both", kind="organization")
    assert [entity.kind for entity in shown.entities if entity.id == CRANE] == ["organization"]


@pytest.mark.parametrize("name", ["lewis crane", "Crane"])
def test_adding_a_known_name_keeps_its_id(case, owner, name):
    shown = correct(case, owner, "add_party", name=name, side="both")
    assert [(e.id, e.name, e.side) for e in shown.entities[2:3]] == [(CRANE, "Lewis Crane", "both")]
    assert len(shown.entities) == 4


def test_removing_a_sides_only_party_is_a_reason_for_review(case, owner):
    shown = correct(case, owner, "remove_party", entity=HALE)
    assert shown.review_reasons == ("No party is on the responding side.", "Still uncertain: Acme Corp.")
    assert not any(words == "The appellee" for words, _ in mentioned(shown))


def test_every_doubt_that_the_models_have_of_the_parties_is_weighed_again(owner):
    for parties in ((), (entity(0, "Hale", "petitioner", uncertain=True),)):
        unread = Doubt(ReviewCode.UNREAD_PAGES, "Page 3 is unread.")
        models = analysis(entities=parties).with_doubts([*party_doubts(parties), unread])
        case = analysed_case(owner, models)
        if parties:
            correct(case, owner, "set_side", entity=0, side="petitioner")
        assert correct(case, owner, "add_party", name="Orr", side="both").review_reasons == (
            "Page 3 is unread.",
        )


@pytest.mark.parametrize(
    ("place", "entity", "expected"),
    [
        ((2, 59, "him"), CRANE, ("him", "Lewis Crane")),
        ((4, 34, " Orr’s letter "), ACME, ("Orr’s letter", "Acme Corp.")),
        ((2, 5, "Hale drove"), HALE, ("Hale drove", "Omar Hale")),
    ],
)
def test_any_words_can_be_recoloured(case, owner, place, entity, expected):
    shown = correct(
        case,
        owner,
        "recolour",
        **dict(zip(("paragraph", "start", "words"), place, strict=True)),
        entity=entity,
    )
    assert expected in mentioned(shown)
    for each in shown.paragraphs:
        edges = [edge for mention in each.mentions for edge in (mention.start, mention.end)]
        assert edges == sorted(edges)


def test_words_can_be_recoloured_everywhere_except_within_a_longer_name(owner):
    models = analysis(
        paragraph("The board met. {1|The Board of Trade} and {0|the board} agreed with the board’s boarder."),
        entities=(
            entity(0, "Hale", "petitioner"),
            entity(1, "Board of Trade"),
            entity(2, "Acme", "defendant"),
        ),
    )
    place = {"paragraph": 0, "start": 0, "words": "The board"}
    shown = correct(analysed_case(owner, models), owner, "recolour", **place, entity=2, everywhere=True)
    assert [name for _, name in mentioned(shown)] == ["Acme", "Board of Trade", "Acme", "Acme"]


def test_a_mention_can_be_given_to_nobody(case, owner):
    shown = correct(case, owner, "recolour", paragraph=2, start=59, words="him", entity=None)
    assert ("him", "Omar Hale") not in mentioned(shown)


def test_a_corrected_fact_loses_the_words_behind_the_old_one(owner):
    case = analysed_case(owner, appeal(opinions=(Opinion(OpinionKind.LEAD, None, 2),)))
    counsel = [{"name": "Priya Raman", "side": None}]
    shown = correct(
        case, owner, "set_record", outcome="affirmed", author="Orwin", title=None, counsel=counsel
    )
    assert (shown.outcome, shown.winner, shown.opinions[0].author) == ("affirmed", "defendant", "Orwin")
    assert {*shown.corrected_fields} == {"outcome", "author", "title", "counsel"}
    assert [source.value for source in shown.sources] == ["Priya Raman"]
    assert (case.title, case.outcome, shown.review_reasons) == (None, "affirmed", (DOUBT,))


def test_a_confirmation_answers_every_doubt(owner):
    models = appeal(entities=appeal().entities[:1], paragraphs=(), review_reasons=("Page 3 is unread.",))
    case = analysed_case(owner, replace(models, counsel=(), sources=()))
    shown = correct(case, owner, "confirm")
    assert (case.needs_review, shown.review_reasons, shown.entities[0].uncertain) == (False, (), False)


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("set_side", {"entity": 99, "side": "both"}, "no such entity"),
        ("rename", {"entity": HALE, "name": "ACME CORP"}, "merge them"),
        ("rename", {"entity": HALE, "name": " … "}, "name: It needs a letter"),
        ("rename", {"entity": HALE, "name": "a\0b"}, "control character"),
        ("merge", {"entity": HALE, "into": HALE}, "into itself"),
        ("add_party", {"name": "omar hale", "side": "both"}, "already a party"),
        ("remove_party", {"entity": CRANE}, "not a party"),
        ("recolour", {"paragraph": 2, "start": 58, "words": "him", "entity": None}, "those words"),
        ("recolour", {"paragraph": 10**30, "start": 10**30, "words": "him", "entity": None}, "those words"),
        ("set_record", {}, "at least one"),
        ("set_record", {"date": "0023-01-01"}, "that year"),
        ("set_record", {"date": "2023-02-30"}, "date: "),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(case, owner, action, fields, reason):
    with pytest.raises(RefusedError, match=reason):
        correct(case, owner, action, **fields)
    assert not case.corrections.exists()


KEY = {"critical_sentences": (CriticalSentence(3, 0, 9, Side.DEFENDANT, 0.9),), "impacts": (Impact(3, -0.5),)}


def test_key_sentences_are_found_again_when_the_sides_change_and_only_then(owner):
    case = analysed_case(owner, appeal(**KEY))
    assert correct(case, owner, "rename", entity=HALE, name="O. Hale").critical_sentences
    assert not Job.objects.exists()
    shown = correct(case, owner, "swap_sides")
    assert (shown.critical_sentences, shown.impacts, case.critical_status) == ((), (), Status.QUEUED)
    assert Job.objects.get().kind == Job.Kind.CRITICAL


def test_key_sentences_found_before_a_swap_are_not_kept(case, owner):
    found = replace(publishing.current(case), **KEY)
    swapped = correct(case, owner, "swap_sides")
    assert not publishing.replace_key_sentences(case, found)
    assert publishing.replace_key_sentences(case, replace(swapped, **KEY))
    assert analyses.load(case) == appeal(**KEY)
