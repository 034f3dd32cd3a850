"""The case's name as a lawyer cites it: "Hale v. United States"."""

import re
from collections.abc import Sequence

from nlp.analysis import Entity, EntityKind
from nlp.caption import Caption, CaptionParty
from nlp.caption.shapes import is_person
from nlp.document import Document
from nlp.lexicon.casing import recase
from nlp.lexicon.folding import bare
from nlp.lexicon.people import GENERATIONS, NAME_PARTICLES
from nlp.lexicon.places import STATE, STATE_PATTERN
from nlp.lexicon.titles import DEGREES
from nlp.record.model import Fact

_STATE = re.compile(
    rf"(?P<kind>state|people|commonwealth) of (?:the state of )?(?P<state>{STATE_PATTERN})", re.I
)
_RELATOR = re.compile(r",? (?:ex rel\.?|on (?:the )?relation of),? ", re.I)
_SECOND_FORM = re.compile(r"(?:(?<=\bCo\.)|(?<=Corp\.)|(?<=Company)),? (?:Inc|Ltd)\.?$")
_OPENS_MATTER = re.compile(r"(?:in re:? |in the matters? of:? |matter of )+(?:the )?", re.I)
_NEEDLESS = re.compile(
    rf"^the (?!king$|queen$)|(?<=united states) of america$| \(\w+\)$|, (?:{STATE_PATTERN})$", re.I
)
_FEDERAL = re.compile(r"united states|U\. ?S\.", re.I)
_ON_APPLICATION = re.compile(r".{1,200} \(on the application of (?P<applicant>.{1,300})\)", re.I)
_CROWN = re.compile(r"crown|regina|rex|(?:h[ie][sr] majesty )?the (?:king|queen)", re.I)
_ESTATE = re.compile(r"estate of (?P<decedent>.+)", re.I)
_SPELLING_PARAGRAPHS = 120
_SPELLING = 20_000  # characters of the opinion that are searched for the spelling of a name


def find_title(
    document: Document, caption: Caption, court: str | None, decided: Sequence[Entity]
) -> Fact[str] | None:
    opening = enumerate(document.paragraphs[:_SPELLING_PARAGRAPHS])
    spelling = " ".join(p.text[:_SPELLING] for i, p in opening if i not in caption.front_matter)[:_SPELLING]
    span = caption.parties[0].spans[0] if caption.parties else None
    if opponents := _opponents(caption):
        names = (_cited_name(party, court or "", spelling, decided) for party in opponents)
        return Fact(" v. ".join(names), opponents[0].spans[0])
    return Fact(_matter(caption, spelling), span) if caption.matter else None


def _opponents(caption: Caption) -> list[CaptionParty]:
    """The first party on either side of the "v.", or of the appeal where none is printed."""
    heads = {party.group: party for party in reversed(caption.parties)}
    if caption.versus and all(group in heads for group in caption.versus):
        return [heads[group] for group in caption.versus]
    by_side = {party.side: party for party in reversed(caption.parties) if party.side}
    is_contest = len(by_side) == 2 and (caption.versus or not caption.matter)
    return sorted(by_side.values(), key=lambda party: party.group) if is_contest else []


def _matter(caption: Caption, spelling: str) -> str:
    """The heading up to its subject, and then the subject as it is cited: "In re Marriage of Lee"."""
    matter = _OPENS_MATTER.sub("In re ", recase(caption.matter or "", spelling), count=1).replace(":", "")
    subject = caption.parties[0].name if caption.parties else ""
    at = matter.lower().find(subject.split()[0].lower(), len("In re")) if subject else -1
    if at < 0:
        return matter.rstrip(".")
    return matter[:at] + recase(_shorten(subject, "", is_organization=False), spelling)


def _cited_name(party: CaptionParty, court: str, spelling: str, decided: Sequence[Entity]) -> str:
    halves = _RELATOR.split(party.name, maxsplit=1)
    kinds = {entity.kind for entity in decided if party.name in (entity.printed_name, entity.name)}
    is_organization = bool(kinds - {EntityKind.PERSON}) and not party.description and len(halves) == 1
    names = (recase(_shorten(half, court, is_organization=is_organization), spelling) for half in halves)
    return _SECOND_FORM.sub("", " ex rel. ".join(names))


def _shorten(name: str, court: str, *, is_organization: bool) -> str:
    if review := _ON_APPLICATION.fullmatch(name):
        return f"R ({_shorten(review['applicant'], court, is_organization=False)})"
    name = _NEEDLESS.sub("", name)
    if _CROWN.fullmatch(name):
        return "R"
    if state := _STATE.fullmatch(name):
        return state["state"] if _FEDERAL.search(court) else state["kind"]
    if estate := _ESTATE.fullmatch(name):
        return f"Estate of {_shorten(estate['decedent'], court, is_organization=False)}"
    return _surname(name) if is_person(name) and not is_organization and not STATE.fullmatch(name) else name


def _surname(name: str) -> str:
    words = [word.rstrip(",") for word in name.split() if bare(word) not in GENERATIONS | DEGREES] or [name]
    if len(bare(words[-1])) < 2 or "." in words[-1]:
        return " ".join(words)  # a child's initials
    # Reporters print the surname alone in capitals.
    capitals = [index for index, word in enumerate(words) if word[-2:].isupper() and "." not in word]
    if capitals and words[0][1:].islower():
        return " ".join(words[capitals[0] :])
    start = len(words) - 1
    while start > 1 and bare(words[start - 1]) in NAME_PARTICLES:
        start -= 1
    return " ".join(words[start:])
