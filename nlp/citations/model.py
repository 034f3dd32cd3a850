"""An authority and the places that cite it, while they are being gathered."""

from dataclasses import dataclass, field

from nlp.analysis import ReferenceKind
from nlp.document import Span


@dataclass(eq=False, slots=True)
class Cited:
    citations: list[str]  # its own, and then the parallel ones
    is_case: bool
    source: Span  # the citation where it is first named, as printed
    title: str | None = None
    year: int | None = None
    court: str | None = None
    times: int = 0  # that it is cited, and not only named
    nickname: str | None = None  # as in "(Briggs-Stratton)" after its citation


@dataclass(slots=True)
class Cite:
    """`start` and `end` count in the text of a `Passage`."""

    kind: ReferenceKind
    start: int
    end: int
    cited: Cited | None  # None where it is not known what is meant
    pin: str | None = None
    pin_in: str | None = None
    is_sure: bool = True  # an unsure name is no reference, but "we overrule" before it settles what it means
    citations: list[str] = field(default_factory=list)  # those that a full one prints
