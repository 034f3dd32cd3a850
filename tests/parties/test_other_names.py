"""Every person, company and event here is invented."""

import pytest

from nlp.analysis import EntityKind
from nlp.annotation.annotator import annotate
from nlp.annotation.name_keys import key_of
from nlp.annotation.name_repairs import NameInText
from nlp.annotation.non_names import find_non_names
from nlp.annotation.tokens import tokenize
from nlp.annotation.words import split_words
from nlp.reading import read_text


def is_kept(name, text):
    """Whether the name is still one, had the tagger taken it for an organization's."""
    tokens, words = tokenize(read_text(text)), split_words(name)
    start = next(at for at in range(len(tokens.words)) if tokens.words[at : at + len(words)] == words)
    annotations = annotate(
        tokens, [NameInText(start, start + len(words), EntityKind.ORGANIZATION, key_of(name))]
    )
    assert annotations.referents[0].name == name
    return 0 not in find_non_names(annotations)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Va. Const.", "The rule is in Va. Const., Art. IX."),
        ("NMSA", "It is set by NMSA 1978, § 10-9-3."),
        ("SASR", "It was decided in (1979) 21 SASR 596 on other facts."),
        ("XXII", "It is treated in volume XXII of that work."),
        ("Northern District", "She sued in the Northern District last year."),
        ("Unjust Enrichment", "Her claim for Unjust Enrichment fails, as no enrichment was unjust."),
        ("B. Proceedings", "B. Proceedings\n\nThe proceedings were brief."),
    ],
)
def test_a_citation_a_numeral_or_a_term_is_no_name(name, text):
    assert not is_kept(name, text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Helping Hands", "She gave it to Helping Hands, whose hands were always helping."),
        ("Sentencing Commission", "The Sentencing Commission is a commission on sentencing."),
        ("Ann Voll", "She gave it to Ann Voll."),
        ("FBI", "She told the FBI 3 times."),
        ("G. L.", "The child, G. L., was four."),
    ],
)
def test_a_name_that_only_resembles_one_is_kept(name, text):
    assert is_kept(name, text)
