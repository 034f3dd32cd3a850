import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.caption import Caption, parse_caption
from nlp.document import Document, Paragraph, ParagraphKind
from tests.caption.layouts import BODY, caption_of, document, summary

LAYOUTS = {
    "a column of brackets": """IN THE UNITED STATES DISTRICT COURT
        FOR THE DISTRICT OF OREGON
        ADA VOLL,     )
        )
        Plaintiff,    )    Case No. 3:21-cv-00417
        v.            )    Judge Cy Rusk
        ORCA MARINE   )    OPINION AND ORDER
        TOWING, INC., )
        Defendant.    )""",
    "section signs": """ADA VOLL, §
        Plaintiff §
        vs. § CASE NO. 6:03-CV-17
        ORCA MARINE TOWING, INC. §
        Defendant §""",
    "colons": """ADA VOLL, : CIVIL ACTION
        Plaintiff, :
        v. : NO. 19-4417
        ORCA MARINE TOWING, INC., :
        Defendant. :""",
    "a docket beside the v.": """ADA VOLL,
        Plaintiff,
        -vs-Case No. 6:09-cv-1127
        ORCA MARINE TOWING, INC.,
        Defendant.""",
    "a stamp through the caption": """ADA VOLL, )
        Plaintiff/Appellant, ) Appeal No.
        v. )
        FILED
        Elmstead Chancery
        ORCA MARINE TOWING, INC., ) No. 96-4417
        November 5, 1998
        Defendant/Appellee. ) Cy Rusk""",
    "roles in a column": """ADA VOLL    APPELLANT
        V.    CASE NO. CV-19-417
        ORCA MARINE TOWING, INC.    APPELLEE""",
    "roles in cells": "NO. 2019-CA-00417\nADA VOLL\nAPPELLANT\nv.\nORCA MARINE TOWING, INC.\nAPPELLEE",
    "against": "ADA VOLL,\nPlaintiff,\n- against -\nORCA MARINE TOWING, INC.,\nDefendant.",
    "versus": "ADA VOLL\nVERSUS\nORCA MARINE TOWING, INC.\nNO. 2024-CA-0417\nCOURT OF APPEAL",
    "a capital V.": """ADA VOLL, Appellant
        V.
        ORCA MARINE TOWING, INC., Appellee
        On Appeal from the 9th District Court""",
    "one line with a capital V.": "ADA VOLL, APPELLANT, V. ORCA MARINE TOWING, INC., APPELLEE.",
    "a running title first": """08-4417-cv
        Voll v. Orca Marine
        UNITED STATES COURT OF APPEALS
        ADA VOLL,
        Plaintiff-Appellant,
        –v.–
        ORCA MARINE TOWING, INC.,
        Defendant-Appellee.""",
    "counsel first": """ATTORNEY FOR APPELLANT
        Cy Rusk
        Elmstead, Indiana
        IN THE
        COURT OF APPEALS OF INDIANA
        ADA VOLL,
        Appellant-Plaintiff,
        v.
        ORCA MARINE TOWING, INC.,
        Appellee-Defendant.""",
    "the panel first": """Before:
        Cy Rusk,
        Circuit Judge.
        ADA VOLL,
        Plaintiff - Appellant,
        v.
        ORCA MARINE TOWING, INC.,
        Defendant - Appellee.""",
    "a division above the name": """IN THE COURT OF APPEALS OF OHIO
        ELMSTEAD COUNTY
        ADA VOLL,
        Appellant,
        v.
        ORCA MARINE TOWING, INC.,
        Appellee.""",
    "a district and a county above the name": """IN THE COURT OF APPEALS OF OHIO
        TENTH APPELLATE DISTRICT
        ELMSTEAD COUNTY, OHIO
        ADA VOLL, :
        Plaintiff-Appellant, : No. 19AP-417
        v. : (C.P.C. No. 18CV-1)
        ORCA MARINE TOWING, INC., : (REGULAR CALENDAR)
        Defendant-Appellee. :""",
    "a state above the name": """STATE OF MICHIGAN
        COURT OF APPEALS
        ADA VOLL, UNPUBLISHED
        March 4, 2021
        Plaintiff-Appellant,
        v No. 351417
        Elm Circuit Court
        ORCA MARINE TOWING, INC., LC No. 18-004417-NO
        Defendant-Appellee.""",
    "a calendar above the name": """No. 19-40417
        Summary Calendar
        Ada Voll,
        Plaintiff—Appellant,
        versus
        Orca Marine Towing, Inc.,
        Defendant—Appellee.""",
    "a city above the name": """In The
        Court of Appeals
        Fifth District of Texas at Dallas
        ADA VOLL, Appellant
        V.
        ORCA MARINE TOWING, INC., Appellee""",
    "the court beside the name": """ADA VOLL : IN THE SUPERIOR COURT OF
        : PENNSYLVANIA
        Appellant :
        v. :
        ORCA MARINE TOWING, INC. : No. 417 EDA 2020
        Appeal from the Order Entered May 1, 2020""",
    "between and": """IN THE COURT OF APPEAL
        Between:
        ADA VOLL
        Appellant
        - and -
        ORCA MARINE TOWING, INC.
        Respondent""",
    "a cover sheet": """Court of Appeal
        Case Name:
        Voll v Orca
        Cases Cited:
        Pike v Tern [2016] NSWCA 12
        Parties:
        ADA VOLL (Appellant)
        ORCA MARINE TOWING, INC. (Respondent)
        Representation:
        C Rusk (Appellant)""",
    "a notice first": """This opinion is subject to revision before it is published.
        SUPREME COURT OF OREGON
        ADA VOLL v. ORCA MARINE TOWING, INC.""",
    "a docket in brackets": "ADA VOLL v. ORCA MARINE TOWING, INC.\n(AC 44170)",
    "the first line of a saved page": "Ada Voll v. Orca Marine Towing, Inc., 417 F.3d 90 (2005)",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_parties(layout):
    assert summary(LAYOUTS[layout]).upper() == "P ADA VOLL | D ORCA MARINE TOWING, INC."


@pytest.mark.parametrize(
    "text",
    [
        "",
        "In Voll v. Ott, 417 U.S. 90 (1974), the Court held that a pier is no vessel.",
        "Voll v. Ott controls this case.",
        f"{BODY}\nA. Voll v. Ott\n{BODY}",
        f"{BODY}\nVoll v. Ott, 417 U.S. 90, 95 (1974).",
        "Rusk & Pike LLP\n4 May 2021\nRe: Voll v. Ott\nDear Ms. Voll,\nI enclose the brief that we filed.",
        "Appellant Ada Voll sued appellee Orca, Inc. after a collision.",
        "Butter vs. oil\nBeat the eggs until they are pale, then fold in the flour.",
    ],
)
def test_text_without_a_caption_has_no_parties(text):
    assert parse_caption(document(text)).parties == ()


def test_a_court_may_be_a_party():
    text = """BEN OTT,
        Petitioner,
        v.
        THE SUPERIOR COURT OF ELM COUNTY,
        Respondent;
        THE PEOPLE,
        Real Party in Interest."""
    assert summary(text) == "P BEN OTT | D THE SUPERIOR COURT OF ELM COUNTY | - THE PEOPLE"


SLIP_OPINION = f"""SUPREME COURT OF THE UNITED STATES
    Syllabus
    ORCA CORP. v. VOLL ET AL.
    Held: A pier is not a vessel, and the judgment below cannot stand.
    SUPREME COURT OF THE UNITED STATES
    ORCA CORPORATION, PETITIONER
    21–417
    v.
    ADA VOLL ET AL.
    OREGON, PETITIONER
    21–418
    v.
    ADA VOLL ET AL.
    JUSTICE RUSK delivered the opinion of the Court.
    {BODY}
    {BODY}
    SUPREME COURT OF THE UNITED STATES
    ORCA CORPORATION, PETITIONER v. ADA VOLL ET AL. TERN CO., PETITIONER v. BEN OTT
    JUSTICE PIKE, dissenting."""


def test_repeated_captions_give_each_party_once_under_its_fullest_name():
    assert summary(SLIP_OPINION) == "P ORCA CORPORATION | D ADA VOLL | P OREGON"
    printed_in = {span.paragraph for span in caption_of(SLIP_OPINION).parties[0].spans}
    assert printed_in - {2} == {5, 17}  # the syllabus's short title is the party's too


def test_front_matter_leaves_out_the_syllabus_and_the_body():
    assert caption_of(SLIP_OPINION).front_matter == {0, 1, 2, *range(4, 13), 16, 17}


def test_a_party_named_in_a_footnote_joins_its_side():
    paragraphs = (
        Paragraph("ADA VOLL vs. ORCA CORP. & another.¹"),
        Paragraph("¹ Ben Ott.", ParagraphKind.FOOTNOTE),
        Paragraph(BODY),
    )
    caption = parse_caption(Document(paragraphs))
    assert [(party.name, party.side) for party in caption.parties[1:]] == [
        ("ORCA CORP.", "defendant"),
        ("Ben Ott", "defendant"),
    ]
    assert not caption.open_groups


PIECES = [
    *(
        "ADA VOLL",
        "Orca, Inc.",
        "v.",
        "vs",
        "In re",
        "et al.",
        "d/b/a",
        "ex rel.",
        "and",
        "&",
        "of",
        "the",
        "A",
    ),
    *(
        "Appellant",
        "Defendants-Appellees",
        "Amicus Curiae",
        "Warden",
        "No. 1",
        "J.",
        "Before",
        "for",
        "others",
    ),
    *(",", ";", ".", "(", ")", ":", "*", "¹", "-", "_", "İ", "\n", "\n", "    ", "1."),
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_jumble_gives_spans_that_hold_the_names(pieces):
    jumble = document(" ".join(pieces))
    caption = parse_caption(jumble)
    assert isinstance(caption, Caption)
    assert caption.paragraphs <= caption.front_matter
    for party in caption.parties:
        assert party.spans
        assert any(party.name.split()[0].strip(".-") in jumble.quote(span) for span in party.spans)
