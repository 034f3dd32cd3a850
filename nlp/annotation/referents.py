"""What the annotator gives: the things that an opinion talks about, and the tokens that refer to them."""

from dataclasses import dataclass
from enum import Enum, auto

from nlp.analysis import EntityKind
from nlp.annotation.name_keys import NameKey
from nlp.annotation.tokens import Tokens


class Form(Enum):
    NAME = auto()
    DESCRIPTION = auto()  # "the Board", "the State", "Wife"
    ROLE = auto()
    PRONOUN = auto()


class Gender(Enum):
    MALE = auto()
    FEMALE = auto()


@dataclass(frozen=True, slots=True)
class KnownParty:
    """A name to look for, from outside the text."""

    name: str
    aliases: tuple[str, ...] = ()
    description: str | None = None  # "Warden"
    roles: frozenset[str] = frozenset()  # they tell apart parties who share a surname


@dataclass(frozen=True, slots=True, kw_only=True)
class Referent:
    """An entity, or a role word that has yet to be given to one."""

    name: str
    key: NameKey
    kind: EntityKind
    aliases: tuple[str, ...] = ()
    gender: Gender | None = None
    role: str | None = None  # set on a role word alone
    known: int | None = None  # its place among the known parties
    is_judge: bool = False
    is_institution: bool = False  # by the words of its name, whatever the tagger thought
    is_cited_case: bool = False


@dataclass(frozen=True, slots=True)
class Reference:
    start: int
    stop: int
    form: Form
    referents: tuple[int, ...]  # several for "the Taylors"
    as_place: bool = False  # "in Ohio" and "Ohio law", as against "Ohio appeals"


@dataclass(frozen=True, slots=True)
class Annotations:
    tokens: Tokens
    referents: tuple[Referent, ...]
    references: tuple[Reference, ...]  # in order and apart
