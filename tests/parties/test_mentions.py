"""Every person, company and event here is invented."""

import pytest

from tests.parties.marked import analysed, assert_coloured, sides

CIVIL = [
    "MARINA BELL, Plaintiff-Appellee,",
    "v.",
    "KESTREL FREIGHT COMPANY, Defendant-Appellant.",
]
CRIMINAL = ["STATE OF OHIO, Plaintiff-Appellee,", "v.", "VICTOR MARSH, Defendant-Appellant."]


def test_a_role_word_follows_its_meaning_in_this_case():
    assert_coloured(
        CIVIL, "[p:Defendant] appeals from a judgment for [d:the plaintiff]. [d:Appellee] responds."
    )


def test_a_role_and_the_name_after_it_are_one_mention():
    assert_coloured(CIVIL, "[p:Appellant Kestrel Freight Company] hired [d:Ms. Bell] in 2019.")
    assert_coloured(CIVIL, "[d:The plaintiff, Marina Bell], drove a truck.")


def test_two_parties_may_share_a_bare_surname():
    analysis = analysed(
        "Supreme Court of the United States",
        "QUILL v. QUILL",
        "Petitioner Marilyn Quill divorced respondent Robert Quill in 1960.",
    )
    assert sides(analysis) == {"Marilyn Quill": "petitioner", "Robert Quill": "defendant"}


def test_pronouns_follow_their_antecedents():
    assert_coloured(
        CIVIL,
        "[d:Bell] says that [d:she] was never paid. [p:Kestrel] answers that [p:it] mailed [d:her] a check.",
    )


def test_pronouns_for_the_court_a_witness_or_nothing_stay_plain():
    assert_coloured(
        CRIMINAL,
        "[p:Marsh] appeals. It is clear that the stop was lawful. The court said that it had no doubt.",
        "Officer Daniel Reyes testified that he saw the car swerve.",
    )


def test_the_rest_of_an_altered_word_is_no_pronoun():
    assert_coloured(CRIMINAL, "[p:Marsh] argues that “(T)he stop was unlawful.”".replace("(T)", "[T]"))


def test_a_defendant_in_a_rule_of_law_stays_plain():
    assert_coloured(
        CRIMINAL,
        "[p:Marsh] appeals [p:his] conviction.",
        "When a defendant claims that his lawyer erred, “the defendant must show prejudice.” "
        "Orr v. Pike, 100 U.S. 1, 4 (1879).",
    )


def test_a_state_is_coloured_as_a_party_but_not_as_a_place():
    assert_coloured(
        CRIMINAL,
        "[p:Marsh] moved to Ohio. Under Ohio law, [d:the State] must prove intent. [d:Ohio] concedes this.",
    )


def test_a_partys_name_in_a_citation_or_a_short_title_stays_plain():
    assert_coloured(
        CRIMINAL,
        "[p:Marsh] appealed before. See State v. Marsh, 12 Ohio St. 34 (2019) (Marsh I). "
        "In Marsh I, we affirmed. The Marsh court found no error.",
    )


def test_the_state_speaks_for_a_warden():
    caption = ["VICTOR MARSH, Petitioner-Appellant,", "v.", "DANA ORR, Warden, Respondent-Appellee."]
    assert_coloured(caption, "[p:Marsh] seeks habeas relief. [d:The State] says that the petition is late.")


@pytest.mark.parametrize(
    ("party", "mention"), [("STATE OF WESTMARCH", "the State"), ("THE QUEEN", "the Crown")]
)
def test_a_sovereign_of_any_country_answers_to_its_description(party, mention):
    caption = ["VICTOR MARSH, Appellant,", "v.", f"{party}, Respondent."]
    assert_coloured(caption, f"[p:Marsh] appeals, and [d:{mention}] opposes.")


def test_a_pronoun_in_an_opening_phrase_looks_ahead():
    assert_coloured(CIVIL, "[d:Bell] sued. In [p:its] answer, [p:Kestrel] denied fault.")


def test_it_as_a_direct_object_is_a_thing():
    assert_coloured(
        CIVIL, "[p:Kestrel] says that [p:it] had a policy. Nobody enforced it, or even heard of it."
    )


def test_a_company_is_never_she_even_under_a_short_name():
    assert_coloured(CIVIL, "[d:Plaintiff] says that [p:Kestrel Freight] withheld [d:her] wages.")


def test_a_pronoun_never_crosses_genders():
    assert_coloured(CRIMINAL, "A deputy stopped [p:Mr. Marsh] at night. She asked for [p:his] license.")


def test_a_plural_mention_belongs_to_every_member():
    analysis = analysed(
        "ROBERT QUILL and MARILYN QUILL, Appellants,",
        "v.",
        "MARINA BELL, Appellee.",
        "Appellants lost below.",
    )
    (mention,) = analysis.paragraphs[-1].mentions
    members = {analysis.entities[number].name for number in (mention.entity, *mention.others)}
    assert members == {"Robert Quill", "Marilyn Quill"}


def test_a_name_in_capitals_is_shown_as_the_text_spells_it():
    analysis = analysed(
        "LEROY DEVRIES, Appellant,",
        "v.",
        "IBEX DATA CORP., Appellee.",
        "LeRoy deVries sued IBEX Data Corp. for wages.",
    )
    names = [(entity.name, entity.printed_name) for entity in analysis.entities if entity.side]
    assert names == [("LeRoy deVries", "LEROY DEVRIES"), ("IBEX Data Corp.", "IBEX DATA CORP.")]


@pytest.mark.parametrize(("most_listed", "members"), [(6, 3), (4, 2)])
def test_a_plural_means_the_whole_group_or_the_case_says_that_it_does_not(monkeypatch, most_listed, members):
    monkeypatch.setattr("nlp.parties.mentions._ALWAYS_LISTED", 1)
    monkeypatch.setattr("nlp.parties.mentions._MOST_LISTED", most_listed)
    caption = ["MARINA BELL, OMAR HALE, and ADA VOLL, Plaintiffs-Appellees,", *CIVIL[1:]]
    analysis = analysed(*caption, "The plaintiffs sued in 2019. The plaintiffs won at trial.")
    assert [1 + len(mention.others) for mention in analysis.paragraphs[-1].mentions] == [members] * 2
    assert any("only the first 2 of them" in reason for reason in analysis.review_reasons) == (members < 3)
