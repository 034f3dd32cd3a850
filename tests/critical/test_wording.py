from dataclasses import replace

import pytest

from nlp.analysis import OpinionKind, Section, Side
from nlp.critical.cues import Cue
from nlp.critical.sentences import read_sentences
from nlp.document import ParagraphKind
from tests.critical.marked import ENTITIES, opinion, paragraph, quote, wording


def test_names_are_masked_and_a_citation_is_one_word():
    words = wording(
        "{P|Omar Hale}’s lease with {D|Acme} cost {N|Pike} $40 under Orr v. Dunn, 100 U.S. 1 (1879)."
    )
    assert (
        " ".join(words.words)
        == "<petitioner> 's lease with <defendant> cost <name> $ <number> under <cite> ."
    )


@pytest.mark.parametrize(
    ("role", "mask"),
    [
        ("Appellee/Cross-Appellant", "<defendant>"),
        ("Plaintiff-Appellant, Cross-Appellee", "<petitioner>"),
        (None, "<name>"),
    ],
)
def test_a_party_to_cross_appeals_counts_on_its_side_in_the_main_appeal(role, mask):
    entities = (replace(ENTITIES[0], side=Side.BOTH, role=role),)
    assert read_sentences(opinion("{P|Hale} sued.", entities=entities))[0].words[0] == mask


@pytest.mark.parametrize("number", ["¶12 ", "¶ 12. ", "{12} ", "[¶12] ", "[3, 4] "])
@pytest.mark.parametrize("note", ["", "7", "⁷"])
def test_a_sentence_leaves_out_its_paragraph_number_and_footnote_mark(number, note):
    analysis = opinion(f"{number}The lease had ended.{note} It was not renewed.")
    sentences = [quote(analysis, sentence.span) for sentence in read_sentences(analysis)]
    assert sentences == ["The lease had ended.", "It was not renewed."]


def test_only_the_text_of_the_lead_opinion_is_read():
    analysis = opinion(
        paragraph("A syllabus.", section=Section.SYLLABUS, opinion=None),
        paragraph("A Heading", kind=ParagraphKind.HEADING),
        "The reasoning.",
        paragraph("A footnote.", kind=ParagraphKind.FOOTNOTE),
        paragraph("A concurrence.", opinion=OpinionKind.CONCURRENCE),
        paragraph("A dissent.", opinion=OpinionKind.DISSENT),
    )
    assert [quote(analysis, sentence.span) for sentence in read_sentences(analysis)] == ["The reasoning."]


@pytest.mark.parametrize(
    ("sentence", "cues"),
    [
        ("We therefore hold that the lease had ended.", {Cue.HOLDS, Cue.INFERS}),
        ("The Court finds that the lease had ended.", {Cue.HOLDS}),
        ("Even if we agree with {P|Hale}, the lease had ended.", set()),
        ("{P|Hale} next argues that the lease had ended.", {Cue.RECITES}),
        ("It is {D|the appellees}’ assertion that the lease had ended.", {Cue.RECITES}),
        ("According to {D|Acme}, the lease had ended.", {Cue.RECITES}),
        ("{P|Hale} cites no case on leases.", set()),
        ("The district court found that the lease had ended.", {Cue.REPORTS}),
        ("First, the {N|IJ} held that the visa had ended.", {Cue.REPORTS}),
        ("The district court correctly found that the lease had ended.", set()),
        ("The question is whether the lease had ended.", {Cue.ASKS, Cue.POSES}),
        ("This appeal turns on the length of the lease.", {Cue.POSES}),
        ("The judgment is affirmed.", {Cue.ORDERS}),
        ("To be sure, the lease had ended.", {Cue.CONCEDES}),
        ("It is true that the lease had ended, but rent was paid.", set()),
        ("The lease, however, had ended.", {Cue.TURNS}),
    ],
)
def test_cues(sentence, cues):
    assert wording(sentence).cues == cues


@pytest.mark.parametrize(
    ("sentence", "ruling"),
    [
        ("{P|Hale} has shown prejudice.", 1),
        ("{P|Hale} has not shown prejudice.", -1),
        ("{P|He} has shown neither.", -1),
        ("{D|Acme} failed to carry its burden.", 1),
        ("{D|Acme}’s reliance on the lease is misplaced.", 1),
        ("{P|Hale}’s claim is not barred.", 0),
        ("We agree with {D|the State}.", -1),
        ("The second factor strongly favors {D|the State}.", -1),
        ("We cannot say that {P|Hale} was prejudiced.", -1),
        ("We do not agree with {D|the State}.", 1),
        ("{D|The State} presented sufficient evidence of control.", -1),
        ("{D|Acme} owed {P|Hale} no duty.", -1),
        ("The delay did not violate {P|Hale}’s rights.", -1),
        ("We find merit in {P|Hale}’s first point.", 1),
        ("We find little merit in {P|Hale}’s first point.", -1),
        ("{D|Acme}’s motion for fees and costs is denied.", 1),
        ("The court grants {D|Acme}’s motion to strike.", -1),
        ("We decline {P|Hale}’s invitation to rewrite the lease.", -1),
        ("Nor did {P|Hale} show any loss.", -1),
        ("We fail to see how {P|Hale} was prejudiced.", -1),
        ("If {P|Hale} is entitled to notice, the lease stands.", 0),
        ("{P|Hale} is correct, and {D|Acme} is correct too.", 0),
    ],
)
def test_rulings_on_parties(sentence, ruling):
    assert wording(sentence).on_parties == ruling


@pytest.mark.parametrize(
    ("sentence", "ruling"),
    [
        ("The trial court erred in striking the answer.", 1),
        ("The trial court did not err in striking the answer.", -1),
        ("We cannot say that the trial court abused its discretion.", -1),
        ("We are not persuaded that the evidence was sufficient to support the verdict.", 1),
        ("Nor did the court abuse its discretion.", -1),
        ("The finding was not clearly erroneous.", -1),
        ("The finding was clearly erroneous.", 1),
        ("Any error in the charge was harmless.", -1),
        ("The Sixth Circuit was wrong to reach the merits.", 1),
        ("The district court correctly read the lease.", -1),
        ("We do not agree with the district court.", 1),
        ("The evidence was sufficient to support the conviction.", -1),
        ("The evidence was not sufficient to support the conviction.", 1),
        ("We must say whether the trial court erred.", 0),
        ("The judgment is therefore reversed.", 1),
        ("We affirm the dismissal.", -1),
        ("The judgment is affirmed in part, and the award is vacated.", 0),
        ("It was harmless error to strike the answer.", -1),
        ("The error was not harmless.", 1),
        ("The award must be vacated.", 1),
        ("That forecloses any argument that the trial court erred.", 0),
        ("The errand took an hour.", 0),
    ],
)
def test_rulings_on_the_court_below(sentence, ruling):
    assert wording(sentence).on_court_below == ruling


@pytest.mark.parametrize(
    ("sentence", "ruling"),
    [
        ("The officers had probable cause.", 1),
        ("The officers lacked probable cause.", -1),
        ("The search of the van was therefore lawful.", 1),
        ("The search of the van was not lawful.", -1),
        ("We cannot say that the stop was unreasonable.", 1),
        ("The first factor favors suppression.", -1),
        ("We must say whether the arrest was illegal.", 0),
    ],
)
def test_rulings_on_the_government(sentence, ruling):
    assert wording(sentence).on_government == ruling


@pytest.mark.parametrize(
    ("sentence", "reply"),
    [
        ("We disagree.", -1),
        ("This assignment of error lacks merit.", -1),
        ("That argument is not frivolous.", 0),
        ("We agree.", 1),
        ("This contention is well taken.", 1),
        ("We agree that the lease had ended.", 0),
    ],
)
def test_replies(sentence, reply):
    assert wording(sentence).reply == reply
