import pytest

from tests.caption.layouts import caption_of, document, summary


def plaintiffs(names, role="Plaintiffs"):
    parties = caption_of(f"{names}, {role}, v. ZED CORP., Defendant.").parties
    return [party for party in parties if party.side == "petitioner"]


@pytest.mark.parametrize(
    "name",
    [
        "K&R WEAVING NETWORKS, INC.",
        "DEPARTMENT OF FISH AND GAME",
        "Orrin Savings and Loan Association",
        "BIRCH COUNTY SCHOOL DIST. NO. 4",
        "Tarn, Velde & Oakhurst, P.C.",
        "Pell, Marrow and Finch Railway Company",
        "CITY OF ELMSTEAD, OREGON",
        "Dock Workers Union, Local 417, AFL-CIO",
        "Milo T. Garrity, Jr.",
        "Casey V. Underhill",
        "41-09 88th St. Holdings, LLC",
        "Official Committee of Unsecured Creditors",
        "Office of the Public Defender",
        "Harbor Bank, N.A.",
        "Lumen Drilling (US), Inc.",
        "J.K.",
        "Ben T. Ott and Company",
        "BUREAU OF GRAIN, SEED, TIMBER, AND MINES",
    ],
)
def test_one_name_stays_whole(name):
    assert [party.name for party in plaintiffs(name, "Plaintiff")] == [name]


def test_a_city_and_county_is_one_party_even_among_several():
    parties = plaintiffs("CITY AND COUNTY OF ELMSTEAD, and ADA VOLL")
    assert [party.name for party in parties] == ["CITY AND COUNTY OF ELMSTEAD", "ADA VOLL"]


@pytest.mark.parametrize(
    ("printed", "names"),
    [
        ("Ada Voll and Ben Voll", ["Ada Voll", "Ben Voll"]),
        ("Ada R. Voll & Ben T. Voll", ["Ada R. Voll", "Ben T. Voll"]),
        ("Ben Voll and His Wife Ada Voll", ["Ben Voll", "Ada Voll"]),
        ("Ben VOLL and Orca, L.P.", ["Ben VOLL", "Orca, L.P."]),
        ("Ben Voll, Elm Business Forms, Orca, Inc.", ["Ben Voll", "Elm Business Forms", "Orca, Inc."]),
        ("Ada R. and Ben VOLL", ["Ada R. VOLL", "Ben VOLL"]),
        ("Ada Voll, Ben Ott, and Cy Rusk", ["Ada Voll", "Ben Ott", "Cy Rusk"]),
        (
            "Ada Voll; Ott Land and Minerals, Ltd.; and Cy Rusk",
            ["Ada Voll", "Ott Land and Minerals, Ltd.", "Cy Rusk"],
        ),
        ("ORCA, INC., a Delaware corporation, and Ben Ott", ["ORCA, INC.", "Ben Ott"]),
        ("Orca, Inc., Pike Holdings, LLC, Tern Co.", ["Orca, Inc.", "Pike Holdings, LLC", "Tern Co."]),
        ("Ada Voll and Ben Voll, Her Husband", ["Ada Voll", "Ben Voll"]),
        ("Ada Voll, Secretary of Labor, and Ben Ott, Warden", ["Ada Voll", "Ben Ott"]),
        ("ADA VOLL and DEPARTMENT OF HEALTH AND WELFARE", ["ADA VOLL", "DEPARTMENT OF HEALTH AND WELFARE"]),
        ("Tern Power and Light Company and Ben Ott", ["Tern Power and Light Company", "Ben Ott"]),
        ("Orca Bank and the City of Elmstead", ["Orca Bank", "the City of Elmstead"]),
        ("Ada Voll, as Trustee of the Ott Trust, et al.", ["Ada Voll"]),
        ("Ada Voll, individually and on behalf of all others similarly situated", ["Ada Voll"]),
        ("A.V., a minor, by her mother and next friend, Ada Voll", ["A.V."]),
        ("Ada Voll; and DOES 1 through 20, inclusive", ["Ada Voll"]),
        ("Dr. Ada Voll and The Honorable Ben Ott", ["Ada Voll", "Ben Ott"]),
        ("ADA VOLL,¹ and BEN OTT*", ["ADA VOLL", "BEN OTT"]),
    ],
)
def test_a_list_is_cut_into_its_parties(printed, names):
    assert [party.name for party in plaintiffs(printed)] == names


@pytest.mark.parametrize(
    ("printed", "name", "aliases"),
    [
        ("ORCA, INC., d/b/a Blue Gull Motel", "ORCA, INC.", ("Blue Gull Motel",)),
        ("ORCA, INC. (doing business as Blue Gull)", "ORCA, INC.", ("Blue Gull",)),
        ("Ben Ott, a/k/a “Slim,” a/k/a Ben Otter", "Ben Ott", ("Slim", "Ben Otter")),
        ("Ada Voll, formerly known as Ada Rusk", "Ada Voll", ("Ada Rusk",)),
        ("UNITED STATES ex rel. ADA VOLL", "UNITED STATES ex rel. ADA VOLL", ("UNITED STATES", "ADA VOLL")),
        ("Elmstead Power Authority (EPWA)", "Elmstead Power Authority", ("EPWA",)),
    ],
)
def test_another_name_is_an_alias_and_no_second_party(printed, name, aliases):
    assert [(party.name, party.aliases) for party in plaintiffs(printed, "Plaintiff")] == [(name, aliases)]


@pytest.mark.parametrize(
    "description",
    [
        "Warden",
        "Acting Secretary of Health and Human Services",
        "Director, Oregon Department of Corrections, Institutional Division",
        "in her official capacity as Governor of Oregon",
        "Personal Representative of the Estate of Ben Ott, Deceased",
    ],
)
def test_an_office_is_kept_apart_from_the_name(description):
    (party,) = plaintiffs(f"ADA VOLL, {description}", "Plaintiff")
    assert (party.name, party.description) == ("ADA VOLL", description)


def test_et_al_opens_only_its_own_group():
    caption = caption_of("ADA VOLL, Appellant, v. ORCA, INC., et al., Appellees.")
    assert caption.open_groups == {caption.parties[1].group}


def test_a_wrapped_name_has_a_span_on_each_line():
    text = "ADA VOLL,\nPlaintiff,\nv.\nELMSTEAD MUTUAL\nINSURANCE COMPANY,\nDefendant."
    spans = caption_of(text).parties[1].spans
    assert [document(text).quote(span) for span in spans] == ["ELMSTEAD MUTUAL", "INSURANCE COMPANY"]


def test_addresses_are_no_parties():
    assert (
        summary(
            """IN THE HIGH COURT OF JUDICATURE AT MADRAS
        WRIT PETITION NO. 118 OF 2019
        Kavya Textiles Ltd.,
        having its registered office at
        14 Mill Road, Erode – 638 001
        ...Petitioner
        Versus
        1. Union of India,
        North Block, New Delhi – 110 001
        2. The Collector of Customs, Harbour Estate,
        Chennai – 600 001
        ...Respondents"""
        )
        == "P Kavya Textiles Ltd. | D Union of India | D The Collector of Customs"
    )
