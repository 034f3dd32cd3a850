"""The stages agree on a word, because they read it from one list. Every name here is invented."""

import random

import pytest

from nlp.analysis import EntityKind
from nlp.annotation.name_keys import key_of, kind_of_name
from nlp.annotation.words import split_words
from nlp.caption.shapes import is_company
from nlp.lexicon.abbreviations import SHORT_WORDS
from nlp.lexicon.companies import COMPANY_SUFFIXES
from nlp.lexicon.folding import bare, fold, plain
from nlp.lexicon.printed_roles import ROLE, read_role
from nlp.lexicon.roles import ROLE_SYLLABLES, TRIAL_ROLES, role_of
from nlp.lexicon.sentences import sentence_breaks
from nlp.reading.layout.cues import NAME_ENDING
from nlp.reading.wording import is_role


@pytest.mark.parametrize("name", ["Orca SARL", "Orca S.p.A.", "Orca S.r.l.", "Orca Ltda.", "Orca LLLP"])
def test_a_foreign_form_makes_a_company_in_the_caption_and_in_the_text(name):
    assert is_company(name)
    assert kind_of_name(name) is EntityKind.ORGANIZATION
    assert key_of(name) == ("orca",)


@pytest.mark.parametrize("name", ["A.B.", "K.G.", "Asa Voll"])
def test_a_form_that_is_also_a_name_is_kept_in_running_text(name):
    assert key_of(name)[0] == fold(name.split()[0])
    assert kind_of_name(name) is EntityKind.PERSON


def test_the_annotator_spells_out_an_abbreviated_name():
    assert split_words("Orca Med. Ctr. appeals.") == ["Orca", "Med.", "Ctr.", "appeals", "."]
    assert key_of("Orca Med. Ctr.") == key_of("Orca Medical Center")
    assert kind_of_name("Orca Med. Ctr.") is EntityKind.ORGANIZATION


def test_every_abbreviation_of_a_name_keeps_its_stop_and_its_meaning():
    for short in SHORT_WORDS.keys() - COMPANY_SUFFIXES:
        assert split_words(f"Orca {short.title()}.") == ["Orca", f"{short.title()}."]
        assert key_of(f"Orca {short.title()}.") == key_of(f"Orca {SHORT_WORDS[short][0]}")


def test_a_caption_reads_every_role_word_whole_or_broken_at_a_syllable():
    for role, words in ROLE_SYLLABLES.items():
        for printed in (*words, *(word.replace("-", "").upper() for word in words)):
            assert ROLE.fullmatch(printed)
            assert read_role(printed).words == (role,)


def test_a_public_defender_is_no_party():
    assert not ROLE.search("Ada Voll, Public Defender")


def test_a_role_of_running_text_is_also_one_on_a_line_of_its_own():
    for word in TRIAL_ROLES:
        assert role_of(word).words == (word,)
        assert is_role(f"{word.title()}s,")


def test_names_fold_alike_with_and_without_their_accents():
    assert fold("Dávila-González") == fold("DAVILA-GON-ZALEZ")
    assert fold("Søren") == bare("SOREN,") == plain("Soren")


def test_the_ways_to_fold_differ_only_in_the_punctuation_that_they_keep():
    chance = random.Random(1)
    for _ in range(500):
        word = "".join(chance.choices("aZéØß’'.-&,1أة", k=6))
        assert fold(word) == bare(word).replace("&", "") == "".join(filter(str.isalnum, plain(word)))


def test_a_sentence_runs_on_past_an_abbreviation_unless_another_plainly_opens():
    text = "Voll sued Orca Hosp. Holdings. It blamed Pike Bros. We affirm."
    assert [text[stop.end() :].split()[0] for stop in sentence_breaks(text)] == ["It", "We"]


def test_a_line_that_opens_with_a_company_form_goes_on_a_name_but_one_with_initials_does_not():
    assert all(map(NAME_ENDING.match, ["PC, Salem,", "L.L.C.,", "Ltd.", "S.A.R.L.,"]))
    assert not any(map(NAME_ENDING.match, ["L.T.D. is a child.", "S.A. is another.", "Company rules apply."]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [("“O’Né'é” AND Æsop", "“onee” and aesop"), ("Cafe\u0301 ﬁrm", "cafe firm"), ("X داو'ود", "x داود")],
)
def test_a_text_that_is_partly_beyond_ascii_is_plain_throughout(text, expected):
    assert plain(text) == expected
