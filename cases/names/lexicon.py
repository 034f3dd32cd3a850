"""The words that matter to how names match. All are as `names.words` gives them."""

from nlp.lexicon.arabic import fold_arabic
from nlp.lexicon.roles import APPELLATE_ROLES, NICKNAMES, TRIAL_ROLES


def _words(listed: str) -> frozenset[str]:
    return frozenset(fold_arabic(listed).split())


def _table(listed: str) -> dict[str, tuple[str, ...]]:
    pairs = (entry.split("=") for entry in listed.split())
    return {short: tuple(long.replace("+", " ").split("/")) for short, long in pairs}


COMPANY_WORDS = _words(
    """co cos company companies corp corporation inc incorporated ltd limited llc llp lllp lp pllc plc pc pa
    na fsb sa ag nv bv gmbh pty شركة المحدودة ذمم شمع شمم"""
)
TRADE_WORDS = _words(
    """associates brothers capital communications construction electric energy enterprises financial group
    holdings industries insurance international management manufacturing motors mutual national partners
    products properties realty services solutions stores systems technologies transport مؤسسة بنك وزارة"""
)
FILLER = _words("the and of بن بنت ابن")
TITLES = _words("mr mrs ms messrs dr hon prof rev السيد السيدة الدكتور الأستاذ")
DEGREES = _words("esq md phd dds cpa")

# What an opinion calls a party whose name it does not give.
_LABELS = {*APPELLATE_ROLES, *TRIAL_ROLES, *NICKNAMES, "doe", "johndoe", "janedoe", "minor", "juvenile"}
PLACEHOLDERS = frozenset(
    {*_LABELS, *(f"{label}s" for label in _LABELS), "same", "state", "people", "commonwealth", "government"}
    | _words("الطاعن الطاعنة المدعي المدعية المتهم المستأنف المطعونضده المطعونضدها المدعىعليه")
)

# The abbreviations of case names, with the likeliest reading first.
ABBREVIATIONS = _table(
    """acad=academy admin=administration/administrative/administrator admr=administrator admx=administratrix
    agric=agriculture/agricultural assn=association assoc=association/associates/associated
    assocs=associates assur=assurance atl=atlantic atty=attorney auth=authority ave=avenue bd=board
    bhd=brotherhood bldg=building bros=brothers chem=chemical/chemicals cmty=community cnty=county
    co=company comm=committee/commission commn=commission commr=commissioner commrs=commissioners
    commcns=communications consol=consolidated constr=construction contl=continental coop=cooperative
    corp=corporation corr=corrections/correctional cos=companies ctr=center/centre cty=county/city
    dept=department dev=development dir=director dist=district distrib=distributing/distributors/distribution
    div=division econ=economic educ=education/educational elec=electric/electrical/electronics
    engg=engineering enters=enterprises entmt=entertainment envtl=environmental equip=equipment
    exch=exchange exr=executor exx=executrix fedn=federation govt=government grp=group guar=guaranty
    hosp=hospital hous=housing hwy=highway inc=incorporated indem=indemnity indep=independent
    indus=industries/industrial/industry ins=insurance inst=institute/institution intl=international
    inv=investment/investments/investors invs=investments liab=liability ltd=limited mach=machine/machinery
    mech=mechanical med=medical meml=memorial mfg=manufacturing mfr=manufacturer mfrs=manufacturers
    mgmt=management mkt=market mktg=marketing mortg=mortgage mtg=mortgage mun=municipal mut=mutual
    natl=national org=organization pac=pacific pharm=pharmaceutical/pharmaceuticals/pharmacy
    pharms=pharmaceuticals prods=products pship=partnership publg=publishing regl=regional
    rehab=rehabilitation rr=railroad ry=railway sav=savings sch=school/schools schs=schools secy=secretary
    serv=service/services servs=services socy=society svc=service svcs=services sys=systems/system
    techs=technologies tel=telephone/telegraph transp=transportation/transport twp=township univ=university
    util=utility/utilities utils=utilities
    ariz=arizona calif=california colo=colorado fla=florida mich=michigan minn=minnesota okla=oklahoma
    tenn=tennessee wyo=wyoming chas=charles jas=james jno=john robt=robert thos=thomas wm=william"""
)
# These are also words or names of their own, so a court's use of one counts only with its full stop.
ABBREVIATIONS_WITH_STOP = _table(
    """am=american/america auto=automobile/automotive broad=broadcasting bus=business cas=casualty
    cent=central coll=college def=defense emp=employment/employees/employers enter=enterprise est=estate
    fed=federal fid=fidelity fin=financial/finance found=foundation ft=fort gen=general geo=george
    info=information lab=laboratory/labor labs=laboratories metro=metropolitan mt=mount nat=national/natural
    prod=products/production prop=property props=properties prot=protection pub=public/publishing
    res=resources ret=retirement sec=securities/security soc=social/society st=saint/street
    sur=surety tech=technology/technologies/technical tr=trust/trustee vill=village
    ala=alabama ark=arkansas cal=california conn=connecticut del=delaware ga=georgia haw=hawaii
    ill=illinois ind=indiana kan=kansas ky=kentucky la=louisiana md=maryland mass=massachusetts
    miss=mississippi mo=missouri mont=montana neb=nebraska nev=nevada or=oregon pa=pennsylvania tex=texas
    va=virginia vt=vermont wash=washington wis=wisconsin"""
)
# These end many a company's name, so they count only at the start or after a small word.
COUNTRIES = _table("us=united+states usa=united+states+america uk=united+kingdom")
# These are also someone's initials, so they count only beside two more words: "N.Y. Times Co.".
ABBREVIATIONS_IN_LONG_NAMES = _table(
    """nh=new+hampshire nj=new+jersey nm=new+mexico ny=new+york nc=north+carolina nd=north+dakota
    pr=puerto+rico ri=rhode+island sc=south+carolina sd=south+dakota dc=district+columbia
    n=north/northern s=south/southern e=east/eastern w=west/western ne=northeast/northeastern
    nw=northwest/northwestern se=southeast/southeastern sw=southwest/southwestern"""
)

_GIVEN_NAMES = """alexander/alex andrew/andy/drew anthony/tony barbara/barb benjamin/ben charles/charlie/chuck
    christopher/chris daniel/dan/danny david/dave deborah/debbie/deb donald/don douglas/doug
    edward/ed/eddie/ted elizabeth/liz/beth/betty/betsy frederick/fred gerald/jerry gregory/greg
    henry/hank/harry james/jim/jimmy jeffrey/jeff jennifer/jenny/jen john/jack/johnny/jon joseph/joe
    katherine/catherine/kate/kathy/cathy kenneth/ken lawrence/larry margaret/peggy/maggie/meg matthew/matt
    michael/mike nicholas/nick patricia/pat/patty patrick/pat raymond/ray rebecca/becky
    richard/rick/dick/rich robert/bob/bobby/rob ronald/ron samuel/sam stephen/steven/steve susan/sue
    theodore/ted thomas/tom/tommy timothy/tim william/bill/billy/will"""
FAMILIAR_NAMES = [frozenset(forms.split("/")) for forms in _GIVEN_NAMES.split()]
