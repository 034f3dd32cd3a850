"""Decides which rows each entry of a list finds, and by which of its stretches."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from accounts.models import Team
from cases.conflicts import excerpts, lookups
from cases.conflicts.lookups import Row
from cases.conflicts.stretches import Reach, Stretch, stretches, whole_names
from cases.index.phrases import Phrase
from cases.names import nearness, parse, term_kinds, terms

_SAMPLED = 20  # cases, to tell whether words in lower case are a name

Rows = Mapping[str, list[Row]]  # by the text of a stretch
Attributed = dict[Row, str]  # each with the likeliest stretch that finds it


class EntryRows(NamedTuple):
    matches: Attributed
    near: Attributed
    mentions: Attributed
    in_text: Attributed


class Sought(NamedTuple):
    among_parties: terms.Pattern
    among_all_names: terms.Pattern
    in_text: list[Phrase]


def search(team: Team, entries: Sequence[str], *, follows_pieces: bool = True) -> list[EntryRows]:
    """Unless it `follows_pieces`, a piece of a name finds only `matches`, and those stay the same."""
    every = [stretches(entry) for entry in entries]
    parties = _parties(team, _texts(every, Reach.NAMES))
    in_known = [_inside_known_names(own, parties) for own in every]
    kept = [
        [one for one in own if one.stands_apart or one.reach == Reach.EVERYWHERE or one not in inside]
        for own, inside in zip(every, in_known, strict=True)
    ]
    leads = kept if follows_pieces else list(map(whole_names, entries, kept))
    similar = lookups.parties_of_profiles(team, {_near_key(one): _near(one) for own in leads for one in own})
    named = _non_parties(team, leads)
    in_text = _in_text(team, entries, leads, known={name for name in named if parties[name] or named[name]})

    def rows(own: list[Stretch], followed: list[Stretch], inside: set[Stretch]) -> EntryRows:
        found = EntryRows({}, {}, {}, {})
        for one in own:
            if one.reach == Reach.EVERYWHERE and one not in inside:
                _add(found.matches, one, parties[one.text])
        for one in followed:
            as_party, as_other = (parties[one.text], named[one.text]) if one.reach else ([], [])
            near = _together(*(_less(rows, found.matches) for rows in (as_party, similar[_near_key(one)])))
            _add(found.near, one, near)
            # The last two lists leave out the cases that an earlier one has under the same words.
            _add(found.mentions, one, _in_other_cases(as_other, as_party))
            if one.reach:
                _add(found.in_text, one, _in_other_cases(in_text.get(one.text, []), as_party + as_other))
        return found

    return list(map(rows, kept, leads, in_known))


def sought(entry: str) -> Sought:
    """All by which the entry could find a row, whatever the library holds, if no piece is followed."""
    own = stretches(entry)
    whole = whole_names(entry, own)
    names = _texts([whole], Reach.EVERYWHERE)
    return Sought(
        tuple(chain(*map(terms.matching, _texts([own], Reach.EVERYWHERE)), *map(_near, whole))),
        tuple(chain(*map(terms.matching, names), *map(nearness.shorter, names))),
        [phrase for one in whole if not one.is_running_text for phrase in excerpts.phrases(one.text)],
    )


def _texts(every: Iterable[list[Stretch]], least: Reach) -> set[str]:
    return {one.text for own in every for one in own if one.reach >= least}


def _parties(team: Team, names: set[str]) -> Rows:
    """Those that bear each name, and any that the team has merged with one that does."""
    patterns = {name: terms.matching(name) for name in names}
    merged = lookups.parties_of_profiles(team, patterns, only_merged=True)
    return {name: _together(rows, merged[name]) for name, rows in lookups.parties(team, patterns).items()}


def _inside_known_names(own: list[Stretch], parties: Rows) -> set[Stretch]:
    """Where Pizza Hut is a party, "Pizza" is a piece of its name and no lead to anyone else.

    A piece that could be a name itself is still searched for, and its parties are listed as near.
    """
    covering: dict[int, list[Stretch]] = {}
    for known in (one for one in own if one.reach == Reach.EVERYWHERE and parties[one.text]):
        for place in range(known.start, known.end):
            covering.setdefault(place, []).append(known)
    return {one for one in own if any(map(one.is_inside, covering.get(one.start, ())))}


def _is_likely_name(one: Stretch) -> bool:
    return one.reach == Reach.EVERYWHERE and not one.is_running_text


def _near_key(one: Stretch) -> tuple[str, bool]:
    return one.text, _is_likely_name(one)


def _near(one: Stretch) -> terms.Pattern:
    if _is_likely_name(one):
        return nearness.near(one.text)
    return terms.way(term_kinds.whole_name(parse(one.text).whole)), *terms.same(one.text)


def _non_parties(team: Team, every: list[list[Stretch]]) -> Rows:
    named = lookups.non_parties(team, {name: terms.matching(name) for name in _texts(every, Reach.NAMES)})
    # Courts often give a judge or counsel only a surname.
    shorter = {name: nearness.shorter(name) for name in _texts(every, Reach.EVERYWHERE)}
    in_record = lookups.non_parties(team, shorter, only_in_record=True)
    return {name: _together(rows, in_record.get(name, [])) for name, rows in named.items()}


def _in_text(team: Team, entries: Sequence[str], every: list[list[Stretch]], known: set[str]) -> Rows:
    """The opinions' capitals tell whether doubtful words are a name: "former tenant" has none.

    One word cut from a longer name is looked for here only as a last resort, when nobody is `known` by it.
    """
    sought = [one for own in every for one in own if one.reach and not one.is_running_text]
    likely = {
        one.text for one in sought if one.reach == Reach.EVERYWHERE or len(parse(one.text).full_words) > 1
    }
    cut = {one.text for one in sought} - likely - known
    found = lookups.texts(team, {name: excerpts.phrases(name) for name in likely | cut})
    doubtful = cut | {name for name in likely - {*entries} if name.islower()}
    has_capital = defaultdict[str, list[bool]](list)
    sample = ((name, row.case) for name in doubtful for row in found[name][:_SAMPLED])
    for (name, _), excerpt in excerpts.in_texts(sample).items():
        has_capital[name].append(not (excerpt and excerpt.words.islower()))
    no_names = {name for name in doubtful if not (all if name in cut else any)(has_capital[name])}
    return {name: rows for name, rows in found.items() if name not in no_names}


def _add(found: Attributed, stretch: Stretch, rows: Iterable[Row]) -> None:
    for row in rows:
        found.setdefault(row, stretch.text)


def _together(rows: list[Row], others: list[Row]) -> list[Row]:
    """Each is in order, and one is most often empty."""
    return sorted({*rows, *others}) if rows and others else rows or others


def _less(rows: list[Row], listed: Attributed) -> list[Row]:
    return [row for row in rows if row not in listed]


def _in_other_cases(rows: list[Row], listed: list[Row]) -> list[Row]:
    cases = {row.case for row in listed} if rows else ()
    return [row for row in rows if row.case not in cases]
