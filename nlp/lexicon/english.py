"""Closed classes of English words. None is the name of a person or a company."""

from nlp.lexicon.lists import word_set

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

# The small words within a name.
CONNECTIVES = word_set("of the for and & in on at to by a an")
LITIGATION_WORDS = word_set(
    """court courts judge justice jury trial appeal appeals appealed certiorari petition motion complaint
    judgment verdict sued suit lawsuit convicted conviction sentence indictment statute affirm
    affirmed reverse reversed vacate remand remanded testified evidence hearing findings opinion
    curiam"""
)
# A capitalised phrase that ends in one of these names a law or a paper, not a possible party.
INSTRUMENTS = word_set(
    """act acts agreement amendment amendments article chapter clause clauses code complaint constitution
    convention count counts exhibit guidelines law laws motion order ordinance part policy program regulation
    regulations report restatement rule rules section statute statutes title treaty brief"""
)


def is_verb(word: str) -> bool:
    """Or an adverb, which a verb soon follows."""
    return word in VERBS or (word.islower() and word.endswith(("ed", "ly")) and len(word) > 3)
