"""Every person, company and event here is invented."""

import pytest

from tests.parties.marked import analysed, assert_coloured, sides

CIVIL = [
    "MARINA BELL, Plaintiff-Appellee,",
    "v.",
    "KESTREL FREIGHT COMPANY, Defendant-Appellant.",
]
CRIMINAL = ["STATE OF OHIO, Plaintiff-Appellee,", "v.", "VICTOR MARSH, Defendant-Appellant."]
FEDERAL = ["UNITED STATES, Plaintiff-Appellee,", "v.", "VICTOR MARSH, Defendant-Appellant."]
OPENING = ["PIKE, Judge.", "We have heard the parties, and we now decide the case on the record."]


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


def test_a_state_that_argues_speaks_for_the_board_that_is_named_after_it():
    body = "{} owes tax in Ohio. {} argues for a fine. {} concedes the rest."
    caption = ["VICTOR MARSH, Appellant,", "v.", "OHIO BOARD OF TAX APPEALS, Appellee."]
    assert_coloured(caption, body.format("[p:Marsh]", "[d:Ohio]", "[d:The State]"))
    caption[-1] = "OHIO FREIGHT COMPANY, Appellee."
    assert_coloured(caption, body.format("[p:Marsh]", "Ohio", "The State"))


def test_a_state_that_argues_speaks_for_an_official_whom_the_text_never_mentions():
    assert_coloured(
        ["VICTOR MARSH, Petitioner-Appellant,", "v.", "DANA ORR, Respondent-Appellee."],
        "[p:Marsh] seeks habeas relief. [d:The State] argues delay. [d:The State] concedes harm.",
    )


def test_what_a_state_owns_is_not_its_territory():
    assert_coloured(CRIMINAL, "[p:Marsh] lives within the State. The gun was in [d:the State]'s possession.")


def test_the_prosecution_is_a_party_but_not_as_a_proceeding():
    assert_coloured(
        CRIMINAL, "[d:The prosecution] called [p:Marsh]. Nothing else in the prosecution was odd."
    )


def test_the_state_of_a_cited_case_stays_plain():
    assert_coloured(
        CRIMINAL, "[d:The State] errs. See Orr v. Pike, 100 U.S. 1 (1879) (rejecting the State's argument)."
    )


@pytest.mark.parametrize(("caption", "word"), [(FEDERAL, "Government"), (CRIMINAL, "State")])
@pytest.mark.parametrize(
    "passage",
    [
        "The statute provides that “the burden of proving a loss shall be on the attorney for the {}.” "
        "18 U.S.C. § 9001(e).",
        "In Orr v. Pike, 100 U.S. 1 (1879), the {} had seized a ledger. We held that the {} could not "
        "keep it. Id. at 4.",
        "We have long recognized that “a citizen may trust the {} to honor its promises.” "
        "Orr v. Pike, 100 U.S. 1, 4 (1879).",
    ],
)
def test_the_government_of_a_statute_or_a_precedent_stays_plain(caption, word, passage):
    assert_coloured(
        [*caption, *OPENING],
        f"[p:Marsh] appeals. [d:The {word}] argues that the appeal is late.",
        passage.replace("{}", word),
        f"Here, [d:the {word}] concedes that [p:Marsh] paid.",
    )


def test_the_government_keeps_its_colour_in_a_quotation_from_the_record():
    assert_coloured(
        FEDERAL,
        "At [p:Marsh]'s trial, the judge found that “[d:the Government] offered no witness.” Tr. 41.",
    )


def test_this_court_is_never_the_court_that_is_a_party():
    assert_coloured(
        ["VICTOR MARSH, Petitioner,", "v.", "COURT OF APPEALS OF OHIO, Respondent."],
        "[p:Marsh] worked for the [d:Court of Appeals of Ohio]. This Court granted review.",
    )


def test_the_parties_of_a_retold_case_stay_plain():
    assert_coloured(
        CIVIL,
        "[d:Bell] sued [p:Kestrel], and relies on Orr v. Pike, 100 U.S. 1 (1879).",
        "In that case the plaintiff was a passenger, and the defendant had sold a ticket. Id. at 4.",
    )


def test_an_appellee_who_is_named_first_was_the_plaintiff():
    assert_coloured(
        ["MARINA BELL, Appellee,", "v.", "KESTREL FREIGHT COMPANY, Appellant."],
        "[p:Defendant] argues that the verdict is too high. [d:Plaintiff] responds that it is fair.",
    )


def test_the_defendant_is_whoever_was_convicted():
    assert_coloured(
        ["STATE OF OHIO, Petitioner,", "v.", "VICTOR MARSH, Respondent."],
        "[d:Marsh] was convicted of theft. The judge denied [d:defendant]'s motion. [d:Defendant] appealed.",
    )


def test_a_group_that_is_named_after_one_member_is_one_mention():
    caption = ["MARINA BELL, Plaintiff,", "v.", "KESTREL FREIGHT COMPANY and OMAR HALE, Defendants."]
    assert_coloured(
        caption, "[p:Bell] sued [d:Kestrel]. The [d:Kestrel Defendants] argue that the suit is late."
    )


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


def test_they_is_never_one_person():
    assert_coloured(
        CRIMINAL,
        "When the police came, [p:Marsh] refused [p:his] consent. [p:Marsh] was outside when they searched.",
        "[p:Marsh] objected, but they went in, and [p:Marsh] says that their entry was unlawful.",
    )


def test_they_takes_a_colour_from_two_parties_only_if_they_share_a_side():
    caption = ["MARINA BELL and OMAR HALE, Appellants,", "v.", "VICTOR MARSH, Appellee."]
    assert_coloured(caption, "[p:Bell] and [p:Hale] argue that [p:their] claims were timely.")
    assert_coloured(caption, "[p:Bell] and [d:Marsh] signed their lease in 2019.")


def test_a_pronoun_that_could_be_either_of_two_people_stays_plain():
    assert_coloured(
        CRIMINAL, "Daniel Reyes met [p:Marsh] at the bar. An hour later the police found him outside."
    )


def test_the_government_is_it_even_when_it_stands_for_a_person():
    caption = ["VICTOR MARSH, Petitioner,", "v.", "MARINA BELL, Attorney General, Respondent."]
    assert_coloured(caption, "[p:Marsh] seeks review. [d:The Government] argues that [d:it] gave notice.")


@pytest.mark.parametrize("role", ["Plaintiffs", "Appellants"])
def test_defendants_whom_the_text_defines_never_take_the_plaintiffs_colour(role):
    caption = [f"KESTREL GAMES, LLC, and IBEX AMUSEMENTS, INC., {role},", "v.", "DANA ORR and OMAR HALE."]
    assert_coloured(
        [*caption, *OPENING],
        "[p:Kestrel Games, LLC], and [p:Ibex Amusements, Inc.], ([p:plaintiffs]) sued [d:Dana Orr] "
        "and several state officials ([d:defendants]).",
        "[d:Defendants] appealed. [d:Defendants] argue that the court erred. [p:Plaintiffs] respond.",
    )


def test_a_surname_that_the_text_gives_only_to_a_relative_is_not_the_partys():
    assert_coloured(
        CIVIL,
        "Thomas Bell drove a truck for [p:Kestrel]. One night Bell fell asleep, and the truck left the road.",
    )


def test_a_dead_relative_does_not_take_the_partys_colour():
    assert_coloured(
        CIVIL,
        "[d:Plaintiff Marina Bell] sued over the death of Thomas Bell. That night Bell had driven far.",
    )


def test_a_title_that_fits_a_dead_relative_does_not_make_the_surname_the_partys():
    assert_coloured(
        [*CRIMINAL[2:], "v.", "KESTREL FREIGHT COMPANY, Appellee."],
        "[p:Victor Marsh] sued over the death of Thomas Marsh. That night Mr. Marsh had driven far.",
    )
    assert_coloured(CIVIL, "Thomas Bell died in 2019. That night [d:Mrs. Bell] had driven far.")


def test_a_pronoun_that_follows_an_unsure_one_stays_plain():
    assert_coloured(
        CRIMINAL,
        "She led the officer to a bedroom that she identified as [p:Marsh]'s, where the sergeant noticed a "
        "residue he suspected was cocaine. He then left the house to get a bag from his car.",
    )


def test_a_surname_that_litigates_is_the_partys_whoever_shares_it():
    assert_coloured(CIVIL, "Thomas Bell died in 2019. [d:Bell] argues that [p:Kestrel] was at fault.")


def test_a_country_in_the_title_of_a_law_or_a_case_or_as_a_place_stays_plain():
    assert_coloured(
        ["KESTREL BISCUITS LTD., Petitioner,", "v.", "UNION OF INDIA, Respondent.", *OPENING],
        "[p:The petitioner] invokes the Constitution of India, for goods exported out of India.",
        "[d:The respondent] relies on the decision in Ibex Mills Ltd. Vs. Union of India.",
    )


def test_a_description_in_lower_case_is_the_partys_only_near_its_name():
    assert_coloured(
        CIVIL,
        "[p:Kestrel] hired [d:Bell] in 2019, and [p:the company] paid weekly.",
        "A shareholder is not liable for the debts of the company.",
    )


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


def test_one_who_applies_in_the_crowns_name_is_still_a_person():
    caption = ["THE KING on the application of MARINA BELL, Claimant", "v.", "ELM BOROUGH COUNCIL, Defendant"]
    assert_coloured(
        caption, "[p:Ms Bell] challenges the closing of a library. [p:She] says that it was wrong."
    )
