"""Words that match a party's name or description, but mean something else."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from nlp.analysis import EntityKind
from nlp.annotation.gender import word_gender
from nlp.annotation.name_keys import is_sovereign, key_of
from nlp.annotation.phrases import is_place, litigates, phrase_start, role_beside
from nlp.annotation.referents import Annotations, Form, Reference, Referent
from nlp.annotation.tokens import CITATION, POSSESSIVES, Tokens
from nlp.lexicon.courts import COURTS
from nlp.lexicon.folding import fold
from nlp.lexicon.lists import word_set

_VERSUS = word_set("v. vs vs. Vs Vs. versus Versus")
_OF_A_LAND = COURTS | word_set("constitution law laws code statutes act treaty territory citizen citizens")
_OF_THE_STATE = word_set("government prosecution")
_BEFORE_AN_EVENT = word_set("in during after before throughout bar bars barred")
_AFTER_AN_EVENT = word_set("of for under")
_DEAD = word_set("decedent deceased")
_BEFORE_THE_DEAD = (["the", "late"], ["death", "of"], ["estate", "of"])


def find_lookalikes(annotations: Annotations, parties: Collection[int]) -> dict[int, tuple[int, ...]]:
    """By their first token, with the entity that they do mean, if that is known."""
    tokens, referents = annotations.tokens, annotations.referents
    uses: defaultdict[int, list[Reference]] = defaultdict(list)
    for reference in annotations.references:
        uses[reference.referents[0]].append(reference)
    namesakes: defaultdict[str, list[int]] = defaultdict(list)
    for number, referent in enumerate(referents):
        if number not in parties and _has_a_surname(referent) and not referent.is_judge:
            namesakes[referent.key[-1]].append(number)
    dead = {n for alike in namesakes.values() for n in alike if any(_is_dead(tokens, use) for use in uses[n])}
    found: dict[int, tuple[int, ...]] = {}
    for number in parties:
        party, names = referents[number], [use for use in uses[number] if use.form is Form.NAME]
        found |= {use.start: () for use in _generic_descriptions(tokens, uses[number])}
        found |= {use.start: () for use in names if _is_in_a_case_title(tokens, use)}
        found |= {use.start: () for use in uses[number] if _is_another(tokens, use)}
        if party.kind is not EntityKind.PERSON:
            found |= {use.start: () for use in names if _is_a_land(tokens, use, party)}
        elif _has_a_surname(party) and (relatives := namesakes.get(party.key[-1])):
            relative = max(relatives, key=dead.__contains__)
            found |= _shared_surnames(tokens, names, party, uses[relative], has_died=relative in dead)
            if relative in dead:
                found |= {
                    use.start: () for use in _titled_surnames(tokens, names, party, referents[relative])
                }
    return found


def _is_in_a_case_title(tokens: Tokens, use: Reference) -> bool:
    """Of a case that is cited without a report, as in "Orr Ltd. Vs. Union of India"."""
    earlier, before = tokens.words[use.start - 2 : use.start]
    beside = {earlier if before == "." else before, tokens.words[use.stop]}
    return not _VERSUS.isdisjoint(beside)


def _is_another(tokens: Tokens, use: Reference) -> bool:
    """True of "this Court", "during the prosecution", and "the State" in the summary of a cited case."""
    word, start = tokens.words[use.start].lower(), phrase_start(tokens, use.start)
    if use.form is Form.NAME:
        return use.stop - use.start == 1 and word in COURTS
    is_an_event = (
        tokens.words[start - 1].lower() in _BEFORE_AN_EVENT or tokens.words[use.stop] in _AFTER_AN_EVENT
    )
    if word == "prosecution" and is_an_event and tokens.words[use.stop] not in POSSESSIVES:
        return True
    before = tokens.words[tokens.sentence_at(start).start : start]
    cited = before[before.index(CITATION) :] if CITATION in before else []
    return cited[1:2] == ["("] and cited.count("(") > cited.count(")")


def _is_a_land(tokens: Tokens, use: Reference, party: Referent) -> bool:
    """As in "the Constitution of India" and "exported from India", where the Union of India is a party."""
    start = phrase_start(tokens, use.start)
    owned, before = tokens.words[start - 2 : start]
    if before == "of" and fold(owned) in _OF_A_LAND and tokens.words[use.stop] not in POSSESSIVES:
        return owned.istitle() or is_sovereign(party.key)
    is_its_place = party.name.lower().endswith(f" of {tokens.quote(use.start, use.stop).lower()}")
    return is_its_place and is_place(tokens, use.start, use.stop, is_named=True)


def _generic_descriptions(tokens: Tokens, own: Sequence[Reference]) -> Iterator[Reference]:
    """In lower case, "the company" is the party only if it litigates, or the party has just been named."""
    described = [use for use in own if use.form is Form.DESCRIPTION]
    litigants = _OF_THE_STATE | {
        tokens.words[use.start].lower() for use in described if litigates(tokens, use.stop)
    }
    latest = None
    for use in own:
        word = tokens.words[use.start]
        if use.form is Form.DESCRIPTION and word.islower() and word not in litigants:
            if latest is None or tokens.paragraphs[latest] != tokens.paragraphs[use.start]:
                yield use
        else:
            latest = use.start


def _has_a_surname(referent: Referent) -> bool:
    return referent.kind is EntityKind.PERSON and len(referent.key) > 1


def _shared_surnames(
    tokens: Tokens,
    names: Sequence[Reference],
    party: Referent,
    relative: Sequence[Reference],
    *,
    has_died: bool,
) -> dict[int, tuple[int, ...]]:
    """A bare surname is the party's if it ever litigates. Otherwise a relative may have the better claim."""
    bare = [
        use
        for use in names
        if key_of(tokens.quote(use.start, use.stop)) == party.key[-1:]
        and phrase_start(tokens, use.start) == use.start
    ]
    if not any(litigates(tokens, use.stop) or role_beside(tokens, use.start, use.stop) for use in bare):
        if bare and len(bare) == len(names) and relative and relative[0].start < bare[0].start:
            return {use.start: relative[0].referents for use in bare}  # the text names only the relative
        if has_died:
            return {use.start: () for use in bare}
    return {use.start: () for use in bare if fold(tokens.words[use.start - 1]) in _DEAD}


def _titled_surnames(
    tokens: Tokens, names: Sequence[Reference], party: Referent, relative: Referent
) -> list[Reference]:
    """A "Mr. Bell" may be the dead father as well as the son, unless he somewhere argues or appeals."""
    titled = [
        use
        for use in names
        if key_of(tokens.quote(use.start, use.stop)) == party.key[-1:]
        and (gender := word_gender(fold(tokens.words[use.start - 1])))
        and relative.gender in (None, gender)
    ]
    is_the_party = any(litigates(tokens, u.stop) or role_beside(tokens, u.start, u.stop) for u in titled)
    return [] if is_the_party else titled


def _is_dead(tokens: Tokens, use: Reference) -> bool:
    before = [word.lower() for word in tokens.words[max(use.start - 5, 0) : use.start]]
    after = [word.lower() for word in tokens.words[use.stop : use.stop + 4]]
    is_apposed = not _DEAD.isdisjoint(before[-2:] + (after if after[0] in {",", "("} else []))
    is_mourned = any(before[at : at + 2] in _BEFORE_THE_DEAD for at in range(len(before)))
    is_killed = before[-1] == "killed" or after[:2] == ["was", "killed"]
    return is_apposed or is_mourned or is_killed or "died" in after[:2] or after[1] == "death"
