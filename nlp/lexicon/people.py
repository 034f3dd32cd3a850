"""The parts of a person's name."""

from nlp.lexicon.arabic import fold_arabic
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set

GENERATIONS = word_set("jr sr ii iii iv")
PARTICLES = word_set("de del della der den di da du la las le los van von y el al bin ibn")
NAME_PARTICLES = PARTICLES | {"ben", "st", "mc"}  # in running text these are other words as often
ARABIC_PARTICLES = word_set(fold_arabic("بن بنت ابن"))

_GIVEN_NAMES = """alexander/alex andrew/andy/drew anthony/tony barbara/barb benjamin/ben charles/charlie/chuck
    christopher/chris daniel/dan/danny david/dave deborah/debbie/deb donald/don douglas/doug
    edward/ed/eddie/ted elizabeth/liz/beth/betty/betsy frederick/fred gerald/jerry gregory/greg
    henry/hank/harry james/jim/jimmy jeffrey/jeff jennifer/jenny/jen john/jack/johnny/jon joseph/joe
    katherine/catherine/kate/kathy/cathy kenneth/ken lawrence/larry margaret/peggy/maggie/meg matthew/matt
    michael/mike nicholas/nick patricia/pat/patty patrick/pat raymond/ray rebecca/becky
    richard/rick/dick/rich robert/bob/bobby/rob ronald/ron samuel/sam stephen/steven/steve susan/sue
    theodore/ted thomas/tom/tommy timothy/tim william/bill/billy/will"""
FAMILIAR_NAMES = [frozenset(forms.split("/")) for forms in _GIVEN_NAMES.split()]


def surname(name: str) -> str:
    words = [word for word in map(bare, name.split()) if word and word not in GENERATIONS]
    return words[-1] if words else ""
