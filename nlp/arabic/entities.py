"""The entities of a judgment: its parties, from the rules, and the other people in it, from the NER tree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from nlp.analysis import Entity, EntityKind, Evidence, Side
from nlp.arabic.findings import ArabicFindings
from nlp.arabic.gazetteer import NAME_LINKS, is_personal_name
from nlp.arabic.mentions import EntityMention
from nlp.arabic.names import LONGEST_NAME, ArabicName, is_preposition, name_from, person_in_prose
from nlp.arabic.ner import SectionWords, tag_names
from nlp.arabic.normalise import NormalisedText
from nlp.arabic.parties import ArabicParty
from nlp.arabic.sections import Part
from nlp.arabic.tokens import Token, in_batches, tokenize
from nlp.arabic.tree import chunks

_RUNNING_TEXT = (Part.FACTS, Part.REASONING)


def gather_entities(found: ArabicFindings) -> tuple[tuple[Entity, ...], list[EntityMention]]:
    """The entities, parties first, and the mentions of them all in order."""
    entities = list(_parties(found))
    mentions = list(found.mentions)
    others: dict[str, int] = {}
    for name in _other_people(found):
        if name.key not in others:
            others[name.key] = len(entities)
            entities.append(Entity(id=len(entities), name=name.text, kind=EntityKind.PERSON))
        mentions.append(EntityMention(*name.bounds, others[name.key], is_name=True))
    return tuple(entities), sorted(mentions)


def _parties(found: ArabicFindings) -> Iterator[Entity]:
    forms: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for mention in (mention for mention in found.mentions if mention.is_name):
        name = name_from(found.judgment, tokenize(found.judgment.text, mention.start, mention.end))
        has_clitic = name.words[0].text[:2] != found.parties[mention.entity].name.words[0].text[:2]
        if not has_clitic:
            forms[mention.entity].setdefault(name.key, name.text)
    for number, party in enumerate(found.parties):
        aliases = tuple(form for key, form in forms[number].items() if key != party.name.key)
        yield Entity(
            id=number,
            name=party.name.text,
            kind=party.kind,
            side=party.side,
            role=party.role,
            aliases=aliases if len(party.name.words) > 1 else (),
            evidence=(party.evidence,),
            reason=_reason(party),
            uncertain=party.is_named and party.evidence is Evidence.TEXT,
        )


def _reason(party: ArabicParty) -> str:
    if party.side is Side.BOTH:
        return "Listed on both sides."
    if not party.is_named:
        return "The judgment prints no name for this side, only its role."
    if party.evidence is Evidence.TEXT:
        return f"The text gives this name after “{party.role}”."
    if party.role:
        return f"Listed as “{party.role}”."
    place = "before" if party.side is Side.PETITIONER else "after"
    return f"Listed {place} “ضد” (against)."


def _other_people(found: ArabicFindings) -> Iterator[ArabicName]:
    """The tree says where a person is named. It is poor at a name's ends, which the word lists set."""
    judgment = found.judgment
    passages = [p for p in found.sections.passages if p.part in _RUNNING_TEXT]
    taken = {offset for mention in found.mentions for offset in range(mention.start, mention.end)}
    for words in (batch for p in passages for batch in in_batches(judgment.text, p.start, p.end)):
        [tags] = tag_names([SectionWords([token.text for token in words], Part.FACTS)])
        for start in (start for kind, start, _ in chunks(tags) if kind == "PER"):
            first = _first_word(judgment, words, start)
            name = person_in_prose(judgment, words[first : first + LONGEST_NAME])
            if _is_full_name(name) and not any(word.start in taken for word in name):
                taken.update(range(name[0].start, name[-1].end))
                yield name_from(judgment, name)


def _first_word(judgment: NormalisedText, words: Sequence[Token], at: int) -> int:
    for first in range(at, max(0, at - LONGEST_NAME), -1):
        before = words[first - 1]
        is_linked = first > 1 and words[first - 2].text.removeprefix("و") in NAME_LINKS
        if not is_linked and (not is_personal_name(before.text) or is_preposition(judgment, before)):
            return first
    return at


def _is_full_name(words: Sequence[Token]) -> bool:
    """Many names are also ordinary words, so two of them count only when the second is a family name."""
    parts = [word.text for word in words if word.text not in NAME_LINKS]
    has_family_name = len(parts) == 2 and parts[1].startswith("ال") and parts[1].endswith("ي")
    return (len(parts) > 2 or has_family_name) and words[0].text not in ("بن", "بنت")
