"""The words by which a name in a caption is told from a title, a place or the next name."""

import re

from nlp.vocabulary import COMPANY_SUFFIXES, PARTICLES, STATE_NAMES, word_set


def bare(word: str) -> str:
    """The form in which the lists below hold a word: "L.L.C.," is "llc"."""
    return re.sub(r"[^\w&]", "", word.casefold())


STATE_PATTERN = "|".join([*STATE_NAMES, "Hawai[‘ʻ'’]i", "Guam", "District of Columbia", "Virgin Islands"])
STATE_ABBREVIATIONS = (
    r"Ala|Ariz|Ark|Cal|Calif|Colo|Conn|Del|Fla|Ga|Haw|Ill|Ind|Kan|Ky|La|Me|Md|Mass|Mich|Minn|Miss|Mo|Mont|Neb"
    r"|Nev|N\. ?[HJMYCD]|Okla|Ore?|Pa|R\. ?I|S\. ?[CD]|Tenn|Tex|Vt|W\. ?Va|Va|Wash|Wis|Wyo|D\. ?C|P\. ?R"
)
STATE = re.compile(rf"(?:{STATE_PATTERN})\.?|(?:{STATE_ABBREVIATIONS})\.?|U\.? ?S\.? ?A\.?", re.I)
SOVEREIGN = re.compile(
    r"(?:the )?(?:united states(?: of america)?|u\. ?s\.(?: ?a\.)?|crown|r\.?|regina|rex"
    r"|(?:h[ie][sr] majesty )?the (?:king|queen)"
    rf"|(?:people|state|commonwealth)(?: of (?:the state of )?(?:{STATE_PATTERN}))?)",
    re.I,
)

COMPANY_FORMS = (COMPANY_SUFFIXES - {"cos", "companies"}) | word_set(
    "lllp psc lpa fa ssb sau sas sarl srl unlimited ab asa oy kg kk pte pvt ulc lc sc se cv ltda"
)
# These keep their full stop at the end of a name.
ABBREVIATIONS = word_set(
    """inc co corp ltd jr sr bros assn dist dept mfg ins ry st bd educ div cty univ hosp commn"""
)
DEGREES = word_set("md do dds dmd dvm dpm phd esq esquire rn lpn cpa mph psyd od jd qc kc")
HONORIFICS = word_set("mr mrs ms miss dr hon honorable honourable rev sir prof")
NAME_PARTICLES = PARTICLES | {"ben", "st", "mc"}  # in running text these are other words as often
CONNECTIVES = word_set("of the for and & in on at to by a an")

OFFICES = word_set(
    """warden superintendent supt secretary secy commissioner commissioners commr director dir administrator
    administrators administratrix admr admx executor executors executrix exr exrs trustee trustees receiver
    receivers guardian guardians conservator liquidator assignee representative representatives governor
    mayor sheriff attorney atty president chairman chairwoman chair chairperson chief judge judges justice
    magistrate clerk collector treasurer comptroller controller auditor assessor officer officers agent
    agents marshal postmaster prosecutor solicitor inspector examiner manager supervisor member members
    principal detective sergeant sgt lieutenant lt captain capt deputy trooper commander commandant
    custodian registrar coroner minister speaker senator chancellor regent ranger jailer constable owner
    owners partner partners copartners widow widower friends minor minors infant deceased decedent
    incompetent parent parents father mother husband wife spouse heir heirs friend successor subrogee
    employee employer insurer carrier head"""
)
# These may stand before an office: "Acting Assistant Secretary".
OFFICE_MODIFIERS = word_set(
    """acting assistant asst associate interim former special general personal independent executive
    regional district circuit county city state states united us chapter field office area unit senior vice
    co legal natural next surviving ancillary temporary public prosecuting police tax insurance bankruptcy
    presiding the correctional corrections parole hearing probation medical plan liquidating standing"""
)
ORGANIZATION_WORDS = COMPANY_FORMS | word_set(
    """academy administration affairs agency airlines airways alliance america american army assn
    association associates assurance authority auto automobile bancorp bank banking bar board borough bros
    brothers brotherhood builders bureau business cab capital care casualty center centre chapter chemical
    church city class clinic club coalition college commerce commission committee commonwealth
    communications community companies condominium conference congress construction consulting contractors
    cooperative correction correctional corrections council county court credit dairy data defense
    department dept development dist district division drilling education electric electronics employees
    energy engineering enterprises entertainment environmental equipment estate exchange express facility
    factory farm farms federal federation finance financial fire foods foundation freight fund funding gas
    global government group guaranty health healthcare holding holdings home homes hospital hotel housing
    human immigration indemnity industrial industries institute institution institutions insurance ins
    international investment investments investors jail justice laboratories labor league leasing liability
    life line lines loan local lodge lumber machine management manufacturing marine market marketing
    materials media medical mfg mills mining ministry mortgage motor motors municipal municipality music
    mutual nation national naturalization navy network office oil operations organization pacific paper
    parish partners partnership party penitentiary pension people petroleum pharmaceuticals plan police
    power press prison products program project properties property protection public publishing railroad
    railway realty records recreation regional rehabilitation relations republic research resources
    restaurant retirement revenue royalty minerals descendants land tire safety sales savings school schools
    securities security service services shipping society solutions sons state states station steel store
    stores supply surety system systems technologies technology telephone title town township trade trading
    transit transport transportation treasury tribe tribes trucking trust underwriters union unit united
    university utilities ventures village aqueduct classification diagnostic enforcement garage region sewer
    water welfare wildlife workers works"""
)
# What an organization is. Most names end in one of these, so an "and" after it starts another name.
ORGANIZATION_KINDS = COMPANY_FORMS | word_set(
    """administration agency america assn association associates authority bank board bureau center church
    clinic club college commission committee council county department district division foundation fund
    group hospital institute league office partnership plan railroad railway school society states system
    tribe trust union university"""
)
