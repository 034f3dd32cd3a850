"""Closed classes of English and legal words. None is the name of a person or a company."""

from nlp.vocabulary import MONTHS, STATE_NAMES, word_set

CALENDAR = frozenset({*MONTHS, "Sept.", *(f"{month[:3]}." for month in MONTHS)})

MALE_TITLES = word_set("mr sir messrs")
FEMALE_TITLES = word_set("ms mrs miss madam mme")
JUDICIAL_TITLES = word_set("judge judges justice justices magistrate chancellor hon honorable")
TITLES = (
    MALE_TITLES
    | FEMALE_TITLES
    | JUDICIAL_TITLES
    | word_set(
        """dr drs doctor professor prof rev reverend officer officers agent agents detective detectives det
        sergeant sgt lieutenant lt captain capt colonel col trooper deputy sheriff inspector investigator
        patrolman chief senator sen representative rep congressman governor gov mayor president warden
        attorney nurse dean corporal cpl pvt marshal pastor secretary commissioner superintendent"""
    )
)

# Words that end in a full stop without ending the sentence.
ABBREVIATIONS = word_set(
    """inc co cos corp ltd bros jr sr mr mrs ms messrs dr drs hon prof rev sgt lt capt col det gen gov
    sen rep st ste mt ft ave blvd rd no nos art arts sec secs ch cl pt pts pp para paras vol ed eds cf id
    ibid al rel ex exh exs app supp cir ct dist div stat stats ann reg regs fed civ crim proc evid
    const amend subd subds pub cong sess doc dkt tr br pet cert resp mot mem op fn aff decl dep compl def
    defs pl pls jan feb mar apr aug sep sept oct nov dec assn assoc dept comm natl intl mfg ins mut bd univ
    hosp elec indus servs serv sys educ transp admin auth sav fin tel ry pac atl sch cnty twp cty bankr
    super sup misc ala ariz ark cal colo conn del fla ga ill ind kan ky la md mass mich minn mo mont neb nev
    okla ore pa tenn tex va vt wash wis wyo"""
)
# In lower case "no." and "art." are ordinary words, so only these count.
LOWER_CASE_ABBREVIATIONS = word_set("v vs al rel id ibid cf seq p pp n nn op cert ch cl ed subd para etc")

ARTICLES = word_set("the a an")
PREPOSITIONS = word_set(
    """about above across after against along among around as at before behind below between beyond by
    concerning despite during for from in including inside into like near of off on onto outside over per
    regarding since through throughout to toward towards under unlike until upon via with within without"""
)
CONJUNCTIONS = word_set(
    """and or but nor so yet although though because if unless when whenever where whereas whether while
    once that which who whom whose what why how"""
)
AUXILIARIES = word_set(
    """is are was were has have had do does did can cannot could may might must shall should will would"""
)
MALE_PRONOUNS = word_set("he him his himself")
FEMALE_PRONOUNS = word_set("she her hers herself")
NEUTER_PRONOUNS = word_set("it its itself")
PLURAL_PRONOUNS = word_set("they them their themselves")
PRONOUNS = MALE_PRONOUNS | FEMALE_PRONOUNS | NEUTER_PRONOUNS | PLURAL_PRONOUNS
QUANTIFIERS = word_set("a an any every each no another other some such all many most one either neither")

# Words that are capitalised only because they open a sentence or a citation.
OPENERS = (
    ARTICLES
    | PREPOSITIONS
    | CONJUNCTIONS
    | PRONOUNS
    | QUANTIFIERS
    | (AUXILIARIES - {"may", "will"})
    | word_set(
        """we our i my you your this these those there here thus then however moreover furthermore further
        accordingly therefore thereafter also finally indeed instead nevertheless nonetheless see compare
        accord cf e.g. both not only even rather still consequently subsequently similarly likewise
        additionally specifically meanwhile later next now given having citing quoting relying applying
        following pursuant according hence nothing none otherwise id. ibid. cf. yes absent based"""
    )
)

_REGULAR_VERBS = word_set(
    """accept acknowledge admit advance agree allege answer appeal appear argue ask assert assign assume
    attack attempt aver bear believe bring challenge characterize charge cite claim complain concede conclude
    contend contest continue correctly counter defend demand dispute emphasize explain fail file insist
    intend invoke lack maintain make move need note object offer operate oppose own pay petition point posit
    present propose protest prove provide raise read recognize refer reject request respond seek show stress
    submit sue suggest take urge use want"""
)
# Enough of English to tell "Ohio argues" from "Ohio law". Past tenses in -ed are recognised by their form.
VERBS = (
    AUXILIARIES
    | {f"{verb}s" for verb in _REGULAR_VERBS}
    | word_set(
        """says said relies denies replies tries states brought sought made took gave got went told knew paid
        sold bought won lost became began left found held met ran saw sent spoke wrote chose drove fell kept
        put thought withdrew also then now never further first again instead later thus nevertheless
        argue contend assert allege maintain urge insist rely seek concede"""
    )
)

STATES = frozenset(map(str.lower, STATE_NAMES))

MUNICIPALITIES = word_set("borough city county municipality parish town township village")
PUBLIC_BODIES = MUNICIPALITIES | word_set(
    """administration agency authority board bureau commission commissioner committee council department
    director district division government office secretary service attorney comptroller administrator"""
)
# What a text may call an organization whose name holds the word: "the Board", "the bank".
INSTITUTIONS = PUBLIC_BODIES | word_set(
    """academy airline airlines association band bank center church clinic club college company cooperative
    corporation estate federation foundation fund hospital hotel institute league library nation partnership
    plan railroad railway republic school society tribe tribes trust union university"""
)
# An official who is sued by name is then called by the office.
OFFICES = word_set(
    """secretary commissioner director administrator comptroller warden superintendent governor sheriff mayor
    trustee receiver executor executrix administratrix treasurer collector judge"""
)
# Capitalised, these are a court's own labels for the people in a case.
NICKNAMES = word_set(
    "husband wife mother father child employer employee worker insurer landlord tenant buyer seller"
)
# A capitalised phrase that ends in one of these names a law or a paper, not a possible party.
INSTRUMENTS = word_set(
    """act acts agreement amendment amendments article chapter clause clauses code complaint constitution
    convention count counts exhibit guidelines law laws motion order ordinance part policy program regulation
    regulations report restatement rule rules section statute statutes title treaty brief"""
)
COURTS = word_set("court courts circuit circuits congress senate legislature jury")
