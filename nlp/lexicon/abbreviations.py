"""What the abbreviations in names stand for, and which words keep their full stop."""

from nlp.lexicon.folding import fold
from nlp.lexicon.lists import readings, word_set
from nlp.lexicon.months import MONTHS, SHORT_MONTHS
from nlp.lexicon.places import SHORT_STATES, SHORT_STATES_WITH_STOP, STATE_INITIALS
from nlp.lexicon.titles import SHORT_HONORIFICS

SHORT_WORDS = readings(
    """acad=academy admin=administration/administrative/administrator admr=administrator admx=administratrix
    agric=agriculture/agricultural assn=association assoc=association/associates/associated
    assocs=associates assur=assurance atl=atlantic atty=attorney auth=authority ave=avenue bd=board
    bhd=brotherhood bldg=building bros=brothers chem=chemical/chemicals cmty=community cnty=county
    co=company comm=committee/commission commn=commission commr=commissioner commrs=commissioners
    commcns=communications consol=consolidated constr=construction contl=continental coop=cooperative
    corp=corporation corr=corrections/correctional cos=companies ctr=center/centre cty=county/city
    dept=department dev=development dir=director dist=district
    distrib=distributing/distributors/distribution div=division econ=economic educ=education/educational
    elec=electric/electrical/electronics engg=engineering enters=enterprises entmt=entertainment
    envtl=environmental equip=equipment exch=exchange exr=executor exx=executrix fedn=federation
    govt=government grp=group guar=guaranty hosp=hospital hous=housing hwy=highway inc=incorporated
    indem=indemnity indep=independent indus=industries/industrial/industry ins=insurance
    inst=institute/institution intl=international inv=investment/investments/investors invs=investments
    liab=liability ltd=limited mach=machine/machinery mech=mechanical med=medical meml=memorial
    mfg=manufacturing mfr=manufacturer mfrs=manufacturers mgmt=management mkt=market mktg=marketing
    mortg=mortgage mtg=mortgage mun=municipal mut=mutual natl=national org=organization pac=pacific
    pharm=pharmaceutical/pharmaceuticals/pharmacy pharms=pharmaceuticals prods=products
    pship=partnership publg=publishing regl=regional rehab=rehabilitation rr=railroad ry=railway
    sav=savings sch=school/schools schs=schools secy=secretary serv=service/services servs=services
    socy=society svc=service svcs=services sys=systems/system techs=technologies tel=telephone/telegraph
    transp=transportation/transport twp=township univ=university util=utility/utilities utils=utilities
    chas=charles jas=james jno=john robt=robert thos=thomas wm=william"""
)
ABBREVIATIONS = SHORT_WORDS | SHORT_STATES
# These are also words or names of their own, so one counts only with its full stop.
ABBREVIATIONS_WITH_STOP = SHORT_STATES_WITH_STOP | readings(
    """am=american/america auto=automobile/automotive broad=broadcasting bus=business cas=casualty
    cent=central coll=college def=defense emp=employment/employees/employers enter=enterprise est=estate
    fed=federal fid=fidelity fin=financial/finance found=foundation ft=fort gen=general geo=george
    info=information lab=laboratory/labor labs=laboratories metro=metropolitan mt=mount nat=national/natural
    prod=products/production prop=property props=properties prot=protection pub=public/publishing
    res=resources ret=retirement sec=securities/security soc=social/society st=saint/street sur=surety
    tech=technology/technologies/technical tr=trust/trustee vill=village"""
)
# These are also someone's initials, so they count only beside two more words: "N.Y. Times Co.".
ABBREVIATIONS_IN_LONG_NAMES = STATE_INITIALS | readings(
    """n=north/northern s=south/southern e=east/eastern w=west/western ne=northeast/northeastern
    nw=northwest/northwestern se=southeast/southeastern sw=southwest/southwestern"""
)

# A full stop after one of these belongs to it, even at the end of a name.
ABBREVIATIONS_ENDING_NAMES = frozenset({*SHORT_WORDS, "jr", "sr", "st"})

# Ranks, addresses and the words of citations.
_IN_TEXT = word_set(
    """drs sgt lt capt col det gen gov sen rep ste mt ft blvd rd no nos art arts sec secs ch cl pt pts pp para
    paras vol ed eds cf id ibid al rel ex exh exs app supp cir ct stat stats ann reg regs fed civ crim
    proc evid const amend subd subds pub cong sess doc dkt tr br pet cert resp mot mem op fn aff decl
    dep compl def defs pl pls fin bankr super sup misc ore"""
)
_IN_LOWER_CASE = word_set("v vs al rel id ibid cf seq p pp n nn op cert ch cl ed subd para etc")
_CAPITALISED = frozenset(
    {
        *ABBREVIATIONS_ENDING_NAMES,
        *SHORT_HONORIFICS,
        *_IN_TEXT,
        *SHORT_STATES,
        *SHORT_STATES_WITH_STOP.keys() - {"haw", "miss", "or"},
        *(month.lower() for month in SHORT_MONTHS if month not in {*MONTHS, "Jun", "Jul"}),
    }
)


def is_abbreviation(word: str) -> bool:
    """Whether a full stop after the word is its own. In lower case "no." and "art." are ordinary words."""
    return word in _IN_LOWER_CASE or (word[0].isupper() and fold(word) in _CAPITALISED)
