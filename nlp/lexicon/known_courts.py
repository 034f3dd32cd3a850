"""The courts that have an identity: American ones from the Free Law Project's courts-db, and some others."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

from courts_db.utils import load_courts_db

from nlp.lexicon.court_names import FEDERAL, NUMERALS, ORDINALS, QUARTERS, CourtName, read_court_name
from nlp.lexicon.folding import fold
from nlp.lexicon.state_names import CITED_STATES

# Where courts-db does not have the form that lawyers cite.
_OWN_FORMS = {
    **{"scotus": "U.S.", "tax": "T.C.", "cit": "Ct. Int'l Trade", "bia": "B.I.A.", "cma": "C.M.A."},
    **{"acca": "A. Ct. Crim. App.", "afcca": "A.F. Ct. Crim. App.", "nmcca": "N-M. Ct. Crim. App."},
    **{"uscgcoca": "C.G. Ct. Crim. App.", "ny": "N.Y.", "dc": "D.C."},
    **{"coloctapp": "Colo. App.", "hawapp": "Haw. Ct. App.", "wvactapp": "W. Va. Ct. App."},
    **{"delfamct": "Del. Fam. Ct.", "nyappterm": "N.Y. App. Term", "guam": "Guam", "prsupreme": "P.R."},
    **{"virginislands": "V.I.", "nmi": "N. Mar. I.", "indsuperct": "Ind. Super. Ct."},
}
# The names that these courts print. The first is the one to show.
_OWN_NAMES = {
    "armfor": ("United States Court of Appeals for the Armed Forces",),
    "bia": ("Board of Immigration Appeals",),
    "calctapp": ("California Court of Appeal",),
    "cavc": ("United States Court of Appeals for Veterans Claims",),
    "ccpa": ("United States Court of Customs and Patent Appeals",),
    "connappct": ("Connecticut Appellate Court",),
    "fladistctapp": ("Florida District Court of Appeal", "Florida Court of Appeal"),
    "hawapp": ("Hawaii Intermediate Court of Appeals", "Hawaii Court of Appeals"),
    "mass": ("Massachusetts Supreme Judicial Court", "Massachusetts Supreme Court"),
    "md": ("Supreme Court of Maryland",),
    "me": ("Maine Supreme Judicial Court", "Maine Supreme Court"),
    "nmi": ("Supreme Court of the Northern Mariana Islands",),
    "nyappdiv": ("New York Supreme Court, Appellate Division", "New York Appellate Division"),
    "nyappterm": ("New York Supreme Court, Appellate Term", "New York Appellate Term"),
    "pactcompl": ("Pennsylvania Court of Common Pleas",),
    "texapp": ("Texas Court of Appeals",),
    "va": ("Supreme Court of Virginia", "Supreme Court of Appeals of Virginia"),
    "washsuperct": ("Washington Superior Court",),
    "wva": ("Supreme Court of Appeals of West Virginia",),
}
# Each of these stands for many courts, or is another court under the same words.
_LEFT_OUT = ("uscirct", "usdistct", "mdcirctct", "cosuperct")
# The id, its mark in a neutral citation, and its names.
_ABROAD = r"""
    uksc    \] UKSC         Supreme Court of the United Kingdom
    ukhl    \] UKHL         House of Lords
    ukpc    \] UKPC         Judicial Committee of the Privy Council; Privy Council
    ewca    \] EWCA         Court of Appeal of England and Wales
    ewhc    \] EWHC         High Court of England and Wales
    ewfc    \] EWFC         Family Court of England and Wales
    ewcop   \] EWCOP        Court of Protection
    ukut    \] UKUT         Upper Tribunal
    ukftt   \] UKFTT        First-tier Tribunal
    iesc    \] IESC         Supreme Court of Ireland
    ieca    \] IECA         Court of Appeal of Ireland
    iehc    \] IEHC         High Court of Ireland
    scc     \d SCC          Supreme Court of Canada
    cafca   \d FCA          Federal Court of Appeal of Canada
    cafct   \d FC           Federal Court of Canada
    tcc     \d TCC          Tax Court of Canada
    onca    \d ONCA         Court of Appeal for Ontario
    onsc    \d ONSC         Ontario Superior Court of Justice
    oncj    \d ONCJ         Ontario Court of Justice
    bcca    \d BCCA         Court of Appeal for British Columbia
    bcsc    \d BCSC         Supreme Court of British Columbia
    abca    \d ABCA         Court of Appeal of Alberta
    hca     \] HCA          High Court of Australia
    fca     \] FCA(?:FC)?   Federal Court of Australia
    nswca   \] NSWCA        New South Wales Court of Appeal
    nswcca  \] NSWCCA       New South Wales Court of Criminal Appeal
    nzsc    \] NZSC         Supreme Court of New Zealand
    nzca    \] NZCA         Court of Appeal of New Zealand
    nzhc    \] NZHC         High Court of New Zealand
    insc    \d INSC         Supreme Court of India
    sgca    \] SGCA         Court of Appeal of Singapore
    sghc    \] SGHC         High Court of Singapore
    zacc    \] ZACC         Constitutional Court of South Africa
    zasca   \] ZASCA        Supreme Court of Appeal of South Africa
"""
_DISTRICT_KINDS = ({"district", "court"}, {"bankruptcy", "court"})
_CIRCUIT = re.compile(r"(B\.A\.P\. )?(\S+) Cir\.")
_CIRCUIT_NAMES = {"D.C.": "District of Columbia", "Fed.": "Federal"} | {
    numeral: ordinal.capitalize() for numeral, ordinal in zip(NUMERALS, ORDINALS, strict=True)
}
_RESPELLINGS = ((r"\b([23])[nr]d\b", r"\1d"), (r"^Oh\.", "Ohio"), (r"(.+ Cir\.) BAP", r"B.A.P. \1"))


@dataclass(frozen=True, slots=True)
class Court:
    id: str
    name: str
    state: str | None = None  # a federal district has the state where it sits, and a circuit has none
    cited: str | None = None  # as in "(9th Cir. 2017)"


Names = list[tuple[frozenset[str], Court]]  # each with the words of one of its names


@dataclass(frozen=True, slots=True)
class KnownCourts:
    by_id: dict[str, Court]
    by_cited_form: dict[str, Court]  # folded
    by_neutral_citation: list[tuple[re.Pattern[str], Court]]
    by_place: dict[str | None, Names]  # under a state, `FEDERAL`, or None for the courts of other countries


@cache
def known_courts() -> KnownCourts:
    known = KnownCourts({}, {}, [], defaultdict(list))
    for row in load_courts_db():
        if row["id"] not in _LEFT_OUT:
            _add_american(known, row)
    for line in _ABROAD.strip().splitlines():
        id, mark, names = re.split(r" {2,}", line.strip())
        known.by_id[id] = court = Court(id, names.partition(";")[0])
        known.by_neutral_citation.append((re.compile(rf"\d{{3}}{mark}\b"), court))
        known.by_place[None] += [(read_court_name(name).words, court) for name in names.split(";")]
    return known


def _add_american(known: KnownCourts, row: dict[str, Any]) -> None:
    """A court's districts and counties have rows of their own, but they are one court here."""
    names, cited = [*_OWN_NAMES.get(row["id"], ()), row["name"].strip()], row["citation_string"].strip()
    for pattern, usual in _RESPELLINGS:
        cited = re.sub(pattern, usual, cited)
    cited = _OWN_FORMS.get(row["id"], cited)
    state = "District of Columbia" if row["location"] == "Washington D.C." else row["location"]
    is_federal, read, place = row["system"] == "federal", read_court_name(names[0]), None
    if is_federal and (circuit := _CIRCUIT.fullmatch(cited)) and circuit[2] in _CIRCUIT_NAMES:
        kind = "Bankruptcy Appellate Panel" if circuit[1] else "Court of Appeals"
        name = f"United States {kind} for the {_CIRCUIT_NAMES[circuit[2]]} Circuit"
        court = Court(row["id"], name, None, cited)
    elif is_federal and read.state and read.kinds in _DISTRICT_KINDS:
        court = _district(row, read.state, read)
    elif row.get("parent") or (is_federal and read.state):
        return
    elif is_federal:
        court, place = Court(row["id"], names[0], None, cited or None), FEDERAL
    elif row["system"] == "state" and state in CITED_STATES:
        is_usual = cited.startswith(CITED_STATES[state])
        names[0] += "" if read.state else f", {state}"
        court, place = Court(row["id"], names[0], state, cited if is_usual else None), state
    else:
        return
    known.by_id[court.id] = court
    if court.cited and court.cited not in (*CITED_STATES.values(), "U.S."):  # "Ohio" alone is no court's name
        known.by_cited_form.setdefault(fold(court.cited), court)
    if place:
        known.by_place[place] += [(read_court_name(name).words - {FEDERAL}, court) for name in names]


def _district(row: dict[str, Any], state: str, read: CourtName) -> Court:
    """Made from the name, since courts-db gives some districts no cited form, and some another's."""
    quarter = next((word.capitalize() for word in QUARTERS if word in read.words), "")
    kind, prefix = ("Bankruptcy", "Bankr. ") if row["type"] == "bankruptcy" else ("District", "")
    where = f"{quarter} District of {state.removeprefix('District of ')}".strip()
    space = "" if re.match(r"[A-Z]\.[A-Z]|W\. ", CITED_STATES[state]) else " "
    cited = f"{prefix}{quarter and f'{quarter[0]}.'}D.{space}{CITED_STATES[state]}"
    return Court(row["id"], f"United States {kind} Court for the {where}", state, cited)
