"""Each American state and territory as citations abbreviate it."""

import re

from nlp.lexicon.folding import fold

# The name, its form in a citation, and its postal code, which neutral citations use.
_STATES = [
    row.split("|")
    for row in re.split(
        r";\s+",
        """Alabama|Ala.|AL; Alaska|Alaska|AK; Arizona|Ariz.|AZ; Arkansas|Ark.|AR; California|Cal.|CA;
        Colorado|Colo.|CO; Connecticut|Conn.|CT; Delaware|Del.|DE; District of Columbia|D.C.|DC;
        Florida|Fla.|FL; Georgia|Ga.|GA; Guam|Guam|GU; Hawaii|Haw.|HI; Idaho|Idaho|ID; Illinois|Ill.|IL;
        Indiana|Ind.|IN; Iowa|Iowa|IA; Kansas|Kan.|KS; Kentucky|Ky.|KY; Louisiana|La.|LA; Maine|Me.|ME;
        Maryland|Md.|MD; Massachusetts|Mass.|MA; Michigan|Mich.|MI; Minnesota|Minn.|MN; Mississippi|Miss.|MS;
        Missouri|Mo.|MO; Montana|Mont.|MT; Nebraska|Neb.|NE; Nevada|Nev.|NV; New Hampshire|N.H.|NH;
        New Jersey|N.J.|NJ; New Mexico|N.M.|NM; New York|N.Y.|NY; North Carolina|N.C.|NC;
        North Dakota|N.D.|ND; Northern Mariana Islands|N. Mar. I.|MP; Ohio|Ohio|OH; Oklahoma|Okla.|OK;
        Oregon|Or.|OR; Pennsylvania|Pa.|PA; Puerto Rico|P.R.|PR; Rhode Island|R.I.|RI;
        South Carolina|S.C.|SC; South Dakota|S.D.|SD; Tennessee|Tenn.|TN; Texas|Tex.|TX; Utah|Utah|UT;
        Vermont|Vt.|VT; Virgin Islands|V.I.|VI; Virginia|Va.|VA; Washington|Wash.|WA;
        West Virginia|W. Va.|WV; Wisconsin|Wis.|WI; Wyoming|Wyo.|WY; American Samoa|Am. Samoa|AS""",
    )
]
CITED_STATES = {name: cited for name, cited, _ in _STATES}
POSTAL_STATES = {code: name for name, _, code in _STATES}

_FORMS = {
    **{form: name for name, cited in CITED_STATES.items() for form in (name, cited)},
    **{"Calif.": "California", "Ore.": "Oregon", "Washington, D.C.": "District of Columbia"},
}
_BY_LETTERS = {fold(form): name for form, name in _FORMS.items()}


def _pattern(form: str) -> str:
    spaced = re.sub(r"\. ?(?=\w)", r"\\. ?", form.removesuffix(".")).replace(",", ",?")
    # "Or" and "Me" are words unless they have their stop.
    return spaced + (r"\." if len(form) == len("Or.") else r"\b\.?")


NAMED_STATE = re.compile(
    rf"\b(?:{'|'.join(map(_pattern, sorted(_FORMS, key=len, reverse=True)))}|Hawai[‘ʻ'’]i)", re.I
)


def state_named(form: str) -> str | None:
    """Of what `NAMED_STATE` matches."""
    return _BY_LETTERS.get(fold(form.replace("ʻ", "")))
