"""Finds each mention of a party: its name, a shortened name, or a role word."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from nlp.analysis import SIDES, Side
from nlp.arabic.gazetteer import HEIRS, NAME_LINKS, ORGANISATION_HEADS, has_conjunction, is_personal_name
from nlp.arabic.normalise import pattern
from nlp.arabic.parties import ArabicParty
from nlp.arabic.roles import RoleWord
from nlp.arabic.tokens import Token, in_batches, tokenize
from nlp.lexicon.arabic import fold_arabic

_CLITICS = ("", "و", "ف", "ب", "ل", "وب", "ول")
_APPOSITION = pattern(r"[ /:()-]{0,4}(?:(?:السيد|السيدة|الأخ|الحاج|الشيخ)[ /]{1,3})?")
_BRACKETED_ROLE = pattern(r" ?[(-] ?")
_COUNTERCLAIM = pattern(" ?(?:فرعيا|الفرعي|تقابلا|بالتقابل)")
_LEAST_AGREEMENT = 0.8


@dataclass(frozen=True, slots=True, order=True)
class EntityMention:
    start: int
    end: int
    entity: int
    is_name: bool = False
    others: tuple[int, ...] = ()  # the rest of the side, when a role word means them all


def find_mentions(
    text: str, role_words: Sequence[RoleWord], parties: Sequence[ArabicParty], proceeding: str | None
) -> list[EntityMention]:
    """In order and never overlapping. A party's own row of the header outranks any other reading of it."""
    listed = [EntityMention(*party.name.bounds, n, party.is_named) for n, party in enumerate(parties)]
    names = _name_mentions(text, parties)
    taken = bytearray(len(text))
    kept = []
    for mention in [*listed, *names, *_role_mentions(text, role_words, names, parties, proceeding)]:
        if not any(taken[mention.start : mention.end]):
            taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
            kept.append(mention)
    return sorted(kept)


def _name_mentions(text: str, parties: Sequence[ArabicParty]) -> list[EntityMention]:
    """In order. A shortened name counts only when it can mean one party alone."""
    by_opening: defaultdict[str, list[tuple[int, list[str]]]] = defaultdict(list)
    for number, party in enumerate(parties):
        parts = [part.text for part in _name_parts(tokenize(fold_arabic(party.name.text)))]
        if party.is_named and len(parts) > 1:
            for opening in _with_clitics(parts[0]):
                by_opening[opening].append((number, parts))
    batches = map(_name_parts, in_batches(text, 0, len(text)))
    return [mention for words in batches for mention in _names_among(words, by_opening)]


def _names_among(
    words: Sequence[Token], by_opening: Mapping[str, list[tuple[int, list[str]]]]
) -> Iterator[EntityMention]:
    at = 0
    while at < len(words):
        matches = [(_matched(words, at, parts), n) for n, parts in by_opening.get(words[at].text, ())]
        best = max((match for match, _ in matches), default=(0, False))
        meant = [number for match, number in matches if match == best]
        if best[0] and len(meant) == 1:
            yield EntityMention(words[at].start, words[at + best[0] - 1].end, meant[0], is_name=True)
        at += best[0] or 1


def _name_parts(words: Sequence[Token]) -> list[Token]:
    """Folded words, with "عبد الله" as one whether or not it is printed with a space."""
    parts: list[Token] = []
    for word in words:
        plain = fold_arabic(word.text).replace(" ", "")
        if parts and parts[-1].text in _OPEN_COMPOUNDS and word.text.isalpha():
            parts[-1] = Token(parts[-1].text + plain, parts[-1].start, word.end)
        else:
            parts.append(Token(plain, word.start, word.end))
    return parts


def _with_clitics(word: str) -> Iterator[str]:
    yield from (clitic + word for clitic in _CLITICS)
    if word.startswith("ال"):
        yield from ("ل" + word[1:], "ول" + word[1:])


_OPEN_COMPOUNDS = frozenset(form for word in ("عبد", "ابو") for form in _with_clitics(word))


def _matched(words: Sequence[Token], at: int, parts: Sequence[str]) -> tuple[int, bool]:
    """How many words from `at` name this party, and whether they are the whole name.

    People drop their father's or grandfather's name; bodies drop the end of theirs.
    """
    is_body = parts[0] in ORGANISATION_HEADS
    length, next_part = 1, 1
    for word in words[at + 1 : at + len(parts)]:
        rest = parts[next_part : next_part + 1] if is_body else parts[next_part:]
        if word.text not in rest:
            break
        length, next_part = length + 1, next_part + rest.index(word.text) + 1
    length -= words[at + length - 1].text in NAME_LINKS
    if length < 2:
        return 0, False
    is_whole = length == len(parts)
    follows_a_name = at > 0 and words[at].text == parts[0] and _continues_a_name(words[at - 1].text)
    goes_on = at + length < len(words) and _looks_like_a_name(words[at + length].text)
    if is_body:
        is_other = not is_whole and length < 3 and parts[0].startswith("ال") and len(parts) > 3
    else:
        reaches_family = next_part == len(parts)
        is_other = (follows_a_name and parts[0] not in HEIRS) or (goes_on and not reaches_family)
    return (0, False) if is_other else (length, is_whole)


def _continues_a_name(word: str) -> bool:
    # "على" (on) is spelled like the name "علي" once normalised.
    bare = word[1:] if has_conjunction(word) else word
    return bare != "علي" and (bare in HEIRS or is_personal_name(bare))


def _looks_like_a_name(word: str) -> bool:
    is_family_name = word.startswith("ال") and word.endswith("ي") and word not in ("الذي", "التي", "المدعي")
    return is_family_name or is_personal_name(word)


def _role_mentions(
    text: str,
    role_words: Sequence[RoleWord],
    names: Sequence[EntityMention],
    parties: Sequence[ArabicParty],
    proceeding: str | None,
) -> list[EntityMention]:
    """A role word means its whole side, unless an ordinal or the name after it picks one party."""
    name_at = {name.start: name for name in names}
    named = {word: name_at.get(_after(text, word)) for word in role_words}
    petitioners_were = _earlier_sides(text, named, parties, proceeding)
    members = {
        side: [number for number, party in enumerate(parties) if party.side in (side, Side.BOTH)]
        for side in SIDES
    }
    mentions = []
    for word, name in named.items():
        was = petitioners_were.get(word.role.proceeding)
        if name and not word.is_plural:
            mentions.append(EntityMention(word.start, word.end, name.entity))
        elif was and not _COUNTERCLAIM.match(text, word.end):
            side = members[Side.PETITIONER if word.role.side is was else Side.DEFENDANT]
            # The parties of an earlier stage were numbered in another order.
            if word.role.proceeding == proceeding and word.position is not None:
                side = side[word.position : word.position + 1] or side
            if side:
                mentions.append(EntityMention(word.start, word.end, side[0], others=tuple(side[1:])))
    return mentions


def _after(text: str, word: RoleWord) -> int:
    gap = _APPOSITION.match(text, word.end)
    return gap.end() if gap else word.end


def _earlier_sides(
    text: str,
    named: dict[RoleWord, EntityMention | None],
    parties: Sequence[ArabicParty],
    proceeding: str | None,
) -> dict[str, Side]:
    """The side that today's petitioners took at each stage of the case, where the text makes it plain.

    The evidence is a role word beside a name ("المدعي سامي") or beside today's role ("المدعي (الطاعن)").
    """
    votes: defaultdict[str, Counter[Side]] = defaultdict(Counter)

    def vote(word: RoleWord, side_today: Side) -> None:
        if side_today is not Side.BOTH and not _COUNTERCLAIM.match(text, word.end):
            then = word.role.side
            votes[word.role.proceeding][then if side_today is Side.PETITIONER else then.opposite] += 1

    words = list(named)
    for word, following in zip(words, [*words[1:], None], strict=False):
        if name := named[word]:
            vote(word, parties[name.entity].side)
        elif following and _BRACKETED_ROLE.fullmatch(text, word.end, following.start):
            for earlier, today in ((word, following), (following, word)):
                if today.role.proceeding == proceeding:
                    vote(earlier, today.role.side)
    sides = {
        stage: side
        for stage, count in votes.items()
        for side, agreeing in count.items()
        if agreeing >= _LEAST_AGREEMENT * count.total()
    }
    return sides | {proceeding: Side.PETITIONER} if proceeding else sides
