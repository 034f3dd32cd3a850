import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.annotation.tokens import BREAK, CITATION, tokenize
from nlp.document import Document, Paragraph


def tokens_of(*paragraphs):
    return tokenize(Document(tuple(map(Paragraph, paragraphs))))


def citations(text):
    tokens = tokens_of(text)
    return [tokens.quote(at, at + 1) for at, word in enumerate(tokens.words) if word == CITATION]


def sentences(text):
    tokens = tokens_of(text)
    return [tokens.quote(sentence.start, sentence.stop) for sentence in tokens.sentences]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Orr’s heirs", ["Orr", "’s", "heirs"]),
        ("O'Riordan & Sons, Inc.", ["O'Riordan", "&", "Sons", ",", "Inc."]),
        ("B&W sued.", ["B&W", "sued", "."]),
        ("Omar *412 Hale", ["Omar", "Hale"]),
        ("against Hale3 today", ["against", "Hale", "3", "today"]),
        ("He said no.", ["He", "said", "no", "."]),
        ("Pike d/b/a Inn", ["Pike", "d/b/a", "Inn"]),
    ],
)
def test_words(text, words):
    assert [word for word in tokens_of(text).words if word != BREAK] == words


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("See Orr v. Pike, 100 U.S. 1, 4 (1879).", ["Orr v. Pike, 100 U.S. 1, 4 (1879)"]),
        ("In Orr v. Pike the court agreed.", ["Orr v. Pike"]),
        ("Hale cites Orr v. Pike, and Vega agrees.", ["Orr v. Pike"]),
        ("Hale relies on Orr Mills, Inc. v. Board of Trade.", ["Orr Mills, Inc. v. Board of Trade"]),
        ("It failed. Orr, 100 U. S., at 4.", ["Orr, 100 U. S., at 4"]),
        ("As in Orr, supra, at 4, it failed.", ["Orr, supra, at 4"]),
        ("Cf. In re Orr, 12 F.3d 34 (1st Cir. 1993).", ["In re Orr, 12 F.3d 34 (1st Cir. 1993)"]),
        ("See Orr v. Pike, 600 U. S. ___ (2023).", ["Orr v. Pike, 600 U. S. ___ (2023)"]),
        ("She sued Hale, 42 U.S.C. § 1983, and lost.", ["42 U.S.C. § 1983"]),
        ("On May 5 Mr. Hale, 45, left.", []),
    ],
)
def test_a_citation_is_one_token_and_takes_no_litigant_with_it(text, cited):
    assert citations(text) == cited


@pytest.mark.parametrize(
    "expected",
    [
        ["Kestrel Corp. sued Dr. Hale.", "He lost."],
        ["He worked for Kestrel, Inc.", "The firm closed."],
        ["She said “stop.”", "He did not."],
        ["It was late.1", "Hale left."],
        ["The rule “is . . . Draconian” in effect."],
    ],
)
def test_sentences(expected):
    assert sentences(" ".join(expected)) == expected


def test_skipped_paragraphs_have_no_tokens():
    tokens = tokenize(Document((Paragraph("HALE, Appellant"), Paragraph("We affirm."))), skip=[0])
    assert [word for word in tokens.words if word != BREAK] == ["We", "affirm", "."]


PIECES = [
    "Hale",
    "v.",
    "Inc.",
    ",",
    ".",
    "(",
    ")",
    "12",
    "U.S.",
    "supra",
    "In",
    "re",
    "’s",
    "“",
    "*3",
    "é",
    "§",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PIECES) | st.text(max_size=4)).map(" ".join), max_size=3))
def test_tokens_are_in_order_and_each_lies_in_one_sentence(paragraphs):
    tokens = tokens_of(*paragraphs)
    real = [at for at, word in enumerate(tokens.words) if word != BREAK]
    assert [at for sentence in tokens.sentences for at in sentence] == real
    for at in real:
        assert tokens.words[at] in (CITATION, tokens.quote(at, at + 1))
        assert tokens.words[at - 1] == BREAK or tokens.ends[at - 1] <= tokens.starts[at]
