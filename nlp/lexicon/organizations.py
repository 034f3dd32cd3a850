"""The words by which a name is an organization's and not a person's."""

from nlp.lexicon.arabic import fold_arabic
from nlp.lexicon.companies import COMPANY_FORMS
from nlp.lexicon.lists import word_set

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
# What an organization is. Most names end in one of these, so an "and" after it starts another name.
ORGANIZATION_KINDS = COMPANY_FORMS | word_set(
    """administration agency america assn association associates authority bank board bureau center church
    clinic club college commission committee council county department district division foundation fund
    group hospital institute league office partnership plan railroad railway school society states system
    tribe trust union university"""
)
# What an organization does. No person's name holds one of these.
TRADE_WORDS = word_set(
    """associates brothers capital communications construction electric energy enterprises financial group
    holdings industries insurance international management manufacturing motors mutual national partners
    products properties realty services solutions stores systems technologies transport"""
)
ARABIC_TRADE_WORDS = word_set(fold_arabic("مؤسسة بنك وزارة"))
# Every word that makes an organization likelier, though some are surnames too.
ORGANIZATION_WORDS = (
    ORGANIZATION_KINDS
    | TRADE_WORDS
    | word_set(
        """academy affairs airlines airways alliance american aqueduct army assurance auto automobile bancorp
    banking bar borough bros brotherhood builders business cab care casualty centre chapter chemical
    city class classification coalition commerce commonwealth community companies condominium conference
    congress consulting contractors cooperative correction correctional corrections court credit dairy
    data defense dept descendants development diagnostic dist drilling education electronics employees
    enforcement engineering entertainment environmental equipment estate exchange express facility
    factory farm farms federal federation finance fire foods freight funding garage gas global
    government guaranty health healthcare holding home homes hotel housing human immigration indemnity
    industrial ins institution institutions investment investments investors jail justice labor
    laboratories land leasing liability life line lines loan local lodge lumber machine marine market
    marketing materials media medical mfg mills minerals mining ministry mortgage motor municipal
    municipality music nation naturalization navy network oil operations organization pacific paper
    parish party penitentiary pension people petroleum pharmaceuticals police power press prison program
    project property protection public publishing records recreation region regional rehabilitation
    relations republic research resources restaurant retirement revenue royalty safety sales savings
    schools securities security service sewer shipping sons state station steel store supply surety
    technology telephone tire title town township trade trading transit transportation treasury tribes
    trucking underwriters unit united utilities ventures village water welfare wildlife workers works"""
    )
)
