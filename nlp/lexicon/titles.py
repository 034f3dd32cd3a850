"""What stands before or after a person's name: honorifics, ranks, offices, degrees and judges' titles."""

from nlp.lexicon.arabic import fold_arabic
from nlp.lexicon.lists import word_set

SHORT_HONORIFICS = word_set("mr mrs ms messrs dr hon prof rev")
HONORIFICS = SHORT_HONORIFICS | word_set("miss sir honorable honourable")
ARABIC_HONORIFICS = word_set(fold_arabic("السيد السيدة الدكتور الأستاذ"))
MALE_TITLES = word_set("mr sir messrs")
FEMALE_TITLES = word_set("ms mrs miss madam mme")
JUDICIAL_TITLES = word_set("judge judges justice justices magistrate chancellor hon honorable honourable")
# What one judge calls another, after "my" or "our": "my Brothers Ott and Tern".
FELLOW_JUDGES = word_set("Brother Brothers BROTHER BROTHERS Brethren Sister Sisters")
# Whatever running text puts before a name.
TITLES = (
    HONORIFICS
    | MALE_TITLES
    | FEMALE_TITLES
    | JUDICIAL_TITLES
    | word_set(
        """drs doctor professor reverend officer officers agent agents detective detectives det sergeant sgt
    lieutenant lt captain capt colonel col trooper deputy sheriff inspector investigator patrolman chief
    senator sen representative rep congressman governor gov mayor president warden attorney nurse dean
    corporal cpl pvt marshal pastor secretary commissioner superintendent"""
    )
)

COMMON_DEGREES = word_set("esq md phd dds cpa")
# In running text the others are as often words or initials.
DEGREES_IN_TEXT = COMMON_DEGREES | word_set("psyd edd")
DEGREES = DEGREES_IN_TEXT | word_set("do dmd dvm dpm esquire rn lpn mph od jd qc kc")

# An official who is sued by name is then called by the office: "the Warden".
OFFICES_AS_NAMES = word_set(
    """administrator administratrix collector commissioner comptroller director executor executrix governor
    judge mayor receiver secretary sheriff superintendent treasurer trustee warden"""
)
# Every office or capacity by which a caption describes a party.
OFFICES = OFFICES_AS_NAMES | word_set(
    """supt secy commissioners commr dir administrators admr admx executors exr exrs trustees receivers
    guardian guardians conservator liquidator assignee representative representatives attorney atty
    president chairman chairwoman chair chairperson chief judges justice magistrate clerk controller
    auditor assessor officer officers agent agents marshal postmaster prosecutor solicitor inspector
    examiner manager supervisor member members principal detective sergeant sgt lieutenant lt captain
    capt deputy trooper commander commandant custodian registrar coroner minister speaker senator
    chancellor regent ranger jailer constable owner owners partner partners copartners widow widower
    friends minor minors infant deceased decedent incompetent parent parents father mother husband wife
    spouse heir heirs friend successor subrogee employee employer insurer carrier head"""
)
# These may stand before an office: "Acting Assistant Secretary".
OFFICE_MODIFIERS = word_set(
    """acting assistant asst associate interim former special general personal independent executive
    regional district circuit county city state states united us chapter field office area unit senior vice
    co legal natural next surviving ancillary temporary public prosecuting police tax insurance bankruptcy
    presiding the correctional corrections parole hearing probation medical plan liquidating standing"""
)

PER_CURIAM = "Per Curiam"
THE_CHIEF_JUSTICE = "The Chief Justice"

# Patterns, to be matched without regard to case.
JUDGE_RANK = (
    r"chief|senior|associate|presiding|president|acting|special|circuit|district|magistrate|bankruptcy"
    r"|appellate|administrative|vice|retired|resident|trial|united states|u\. ?s\."
)
_JUDGE_LETTERS = (
    r"U\. ?S\. ?[DM]\. ?J\.|Js\.|(?:[CPAVS]\. ?){0,3}JJ?\.(?: ?[AS]\.| ?[DCJP]\.){0,2}"
    r"|(?:[CPAV]|A[CP])?JJ?A?\b(?!['’-]|\.\w)"
)
JUDGE_TITLE = (
    rf"(?:(?:{JUDGE_RANK}) ){{0,5}}(?:judges?|justices?|chancellor|commissioner|magistrate)\b"
    rf"(?: pro tem(?:pore)?\b)?|(?-i:{_JUDGE_LETTERS})"
)
STOOD_ASIDE = (
    r"took no part|(?:did|does) not (?:participate|sit|take part)"
    r"|not participating|not sitting|recuse[sd]|disqualified"
)
