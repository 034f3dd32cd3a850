"""The case's name as a lawyer cites it: "Hale v. United States"."""

import re
from collections.abc import Sequence

from nlp.analysis import Entity, EntityKind
from nlp.document import Document
from nlp.parties.caption import Caption, CaptionParty
from nlp.parties.caption.shapes import bare_words, is_person
from nlp.parties.caption.vocabulary import DEGREES, GENERATIONS, PARTICLES, STATE_NAMES, bare
from nlp.record.casing import recase
from nlp.record.model import Fact

_STATE = re.compile(
    rf"(?P<kind>state|people|commonwealth) of (?:the state of )?(?P<state>{STATE_NAMES})", re.I
)
_RELATOR = re.compile(r",? (?:ex rel\.?|on (?:the )?relation of),? ", re.I)
_SECOND_FORM = re.compile(r"(?:(?<=\bCo\.)|(?<=Corp\.)|(?<=Company)),? (?:Inc|Ltd)\.?$")
_SPELLING = 20_000  # characters of the opinion that are searched for the spelling of a name


def find_title(
    document: Document, caption: Caption, court: str | None, decided: Sequence[Entity]
) -> Fact[str] | None:
    texts = (
        p.text[:_SPELLING]
        for index, p in enumerate(document.paragraphs[:120])
        if index not in caption.front_matter
    )
    spelling = " ".join(texts)[:_SPELLING]
    heads = [
        next((party for party in caption.parties if party.group == group), None)
        for group in caption.versus or ()
    ]
    names = [_short_name(party, court or "", spelling, decided) for party in heads if party]
    span = next((party.spans[0] for party in (*heads, *caption.parties) if party and party.spans), None)
    if len(names) == 2:
        return Fact(" v. ".join(names), span)
    if caption.matter:
        return Fact(_matter(caption, spelling), span)
    sides = {party.side: party for party in reversed(caption.parties) if party.side}
    if len(sides) == 2:
        first, second = sorted(sides.values(), key=lambda party: party.group)
        return Fact(
            " v. ".join(_short_name(party, court or "", spelling, decided) for party in (first, second)), span
        )
    return None


def _matter(caption: Caption, spelling: str) -> str:
    opening = r"(?:in re:? |in the matters? of:? |matter of )+(?:the )?"
    matter = re.sub(opening, "In re ", recase(caption.matter or "", spelling), count=1, flags=re.I)
    subject = caption.parties[0] if caption.parties and caption.parties[0].group == 0 else None
    if subject and (at := matter.lower().find(subject.name.lower().split()[0])) > 0:
        name = re.sub(
            r"^estate of (.*)", lambda found: f"Estate of {_surname(found[1])}", subject.name, flags=re.I
        )
        return matter[:at] + recase(_surname(name) if is_person(name) else name, spelling)
    return matter.rstrip(".")


def _short_name(party: CaptionParty, court: str, spelling: str, decided: Sequence[Entity]) -> str:
    entity = next((e for e in decided if party.name in (e.printed_name, e.name)), None)
    halves = _RELATOR.split(party.name, maxsplit=1)
    is_organization = entity is not None and entity.kind is not EntityKind.PERSON and not party.description
    names = [_shorten(half, court, is_organization=is_organization and len(halves) == 1) for half in halves]
    return _SECOND_FORM.sub("", " ex rel. ".join(recase(name, spelling) for name in names))


def _shorten(name: str, court: str, *, is_organization: bool) -> str:
    name = re.sub(r"^the (?!king$|queen$)|(?<=united states) of america$| \(\w+\)$", "", name, flags=re.I)
    if state := _STATE.fullmatch(name):
        is_own_court = state["state"].lower() in court.lower() and not re.search("united states", court, re.I)
        return state["kind"] if is_own_court or not court else state["state"]
    if estate := re.fullmatch(r"(estate of) (.+)", name, re.I):
        return f"Estate of {_surname(estate[2]) if is_person(estate[2]) else estate[2]}"
    name = re.sub(rf", (?:{STATE_NAMES})$", "", name, flags=re.I)
    is_place = re.fullmatch(STATE_NAMES, name, re.I)
    return _surname(name) if is_person(name) and not is_organization and not is_place else name


def _surname(name: str) -> str:
    words = [word.rstrip(",") for word in name.split() if bare(word) not in GENERATIONS | DEGREES]
    if len(bare_words(words[-1])[0] if bare_words(words[-1]) else "") < 2 or "." in words[-1]:
        return " ".join(words)  # a child's initials
    # Reporters print the surname alone in capitals.
    capitals = [
        word for word in words if len(bare(word)) > 1 and word[2:].upper() == word[2:] and "." not in word
    ]
    if capitals and capitals[0] != words[0] and words[0][1:].islower():
        return " ".join(words[words.index(capitals[0]) :])
    start = len(words) - 1
    while start > 1 and bare(words[start - 1]) in PARTICLES:
        start -= 1
    return " ".join(words[start:])
