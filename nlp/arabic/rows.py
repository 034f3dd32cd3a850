"""Picks the names out of a header's rows, which also hold numbers, addresses, earlier roles and agents."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from nlp.arabic.gazetteer import (
    ADDRESS_HEADS,
    HEIRS,
    OFFICIALS,
    ORGANISATION_HEADS,
    TOWNS,
    is_personal_name,
    load_lexicon,
)
from nlp.arabic.names import ArabicName, name_from, split_at_conjunctions, without_honorifics
from nlp.arabic.normalise import NormalisedText, pattern, vocabulary
from nlp.arabic.roles import ROLE
from nlp.arabic.tokens import Token, tokenize
from nlp.lexicon.arabic import normalise

ET_AL = pattern(r"\bو ?(?:آخرون|آخرين|آخران|آخر|أخرى|أخريات|من إليه|من إليهم|من معه|رفاقه|رفقاؤه)\b")

_LONGEST_BODY_NAME = 14
_LONGEST_CELL = 60
_INITIALS = pattern(r"\( ?\w(?: ?[.،] ?\w{1,2}){1,3} ?\.? ?\)")
# What a party was at an earlier stage. A name may follow.
_STATUS = pattern(
    rf"\bو?(?:ال)?(?:{ROLE}|مدع(?: علي(?:هما|هم|ها|ه))?|مدعو"
    r"|(?:منفذ|محكوم|محتكم|مطلوب التنفيذ) (?:ضد|علي|ل)\w+"
    r"|طالبة? (?:ال)?تنفيذ|مت?دخل(?:ين|ة|ون)?|انضمامي|محتكم|(?<=^ال)(?:طالب|مطلوب)(?:ة|ين|ون)?$)\b"
    r"(?: (?:ثان|أول|فرعيا|أصليا|مع|في دعوى|ب?(?:ال)?بطلان|ل?حكم|(?:ال)?تحكيم)\b)*"
    r"|\b(?:بالولاية |بالوصاية )?(?:عن|على)(?: (?:القاصر\w*|ابن(?:ه|ها|ته|تها)|أولاد(?:ه|ها))){1,2}\b"
    r"|\b(?:ب?(?:ال)?بطلان|ل?حكم|(?:ال)?تحكيم|فرعيا|بعض|كل من)\b"
)
# What follows describes the party or names its agent.
_AGENT = pattern(
    r"\bو?(?:ممثل(?:ة|ا|ين|ها|ه)?|[يت]مثل(?:ها|ه|هم|هما)|عنها|عنهم|عنه"
    r"|بصفت\w+|بالأصالة|بالولاية|بالإضافة|إضافة|بواسطة"
    r"|[بل]?(?:صاحب|مالك|مدير)(?:ها|ه)|صاحب|المفوض|هوية|حامل|حاملة|سجل|رقم|عددهم|جميع(?:هم|ا)|كلاهما)\b"
    r"|\b(?:من|سكان|و?المقيم\w*|و?عنوان\w+)\b"
)
_AGENT_AFTER_NAME = pattern(r"/ ?[بل]?(?:صاحب|مالك|مدير|رئيس|ممثل|عن)(?:هم|ها|ه)\W{0,2}$")
_NAMED_HEIRS = pattern(r"\b(?:وهم|وهما|وهن)\b(?: كل من)?")
_ANOTHER_CASE = pattern(r"^\W{0,3}(?:و?في |\d+\) لنظر )?(?:ال)?(?:استئناف|طعن|نقض|دعوى)\b")
_BRACKETED = re.compile(r"\((?:[^()\d]|\([^()]{1,40}\)){1,80}\)")
_ITEM_NUMBER = re.compile(r"(?<![\d/])\d{1,3}(?![\d/])")
_BEFORE_A_NUMBER = vocabulary("عمارة شارع رقم شقة ب")
_NAME_HEADS = ORGANISATION_HEADS | HEIRS | OFFICIALS
_CAPITAL = normalise("أمانة العاصمة").split()  # an address in Yemen, and also a party


def read_rows(judgment: NormalisedText, lines: Sequence[tuple[int, int]]) -> list[ArabicName]:
    names: list[list[Token]] = []
    initials: list[ArabicName] = []
    for start, end in lines:
        row = judgment.text[start:end]
        if _ANOTHER_CASE.match(row) or _AGENT_AFTER_NAME.search(row):
            continue
        for match in _INITIALS.finditer(row):
            span = start + match.start(), start + match.end()
            initials.append(ArabicName(judgment.quote(*span).replace(" ", ""), (Token(match[0], *span),)))
        is_first = not names and not initials
        for is_listed, item in _items(_blank(_INITIALS, row), start):
            _read_item(item, names, is_expected=is_first or is_listed)
    found = [name_from(judgment, words) for words in names if _is_legible(words)]
    if any(_NAMED_HEIRS.search(judgment.text, *line) for line in lines) and len(found) > 1:
        found = [name for name in found if name.words[0].text not in HEIRS]
    return sorted([*initials, *found], key=lambda name: name.bounds)


def _is_legible(words: Sequence[Token]) -> bool:
    """A PDF can shatter a row into bits of words."""
    has_stray = any(len(word.text) == 1 for word in words) or (bool(words) and words[-1].text == "ال")
    is_shattered = has_stray and sum(len(word.text) for word in words) <= 3 * len(words)
    return 1 < len(words) <= _LONGEST_BODY_NAME and not is_shattered


def _blank(unwanted: re.Pattern[str], row: str, filler: str = "|") -> str:
    """Overwrite rather than remove, so that offsets hold."""
    return unwanted.sub(lambda match: filler * len(match[0]), row)


def _items(row: str, offset: int) -> Iterator[tuple[bool, list[list[Token]]]]:
    """Each numbered item of a row, as its cells, and whether a number or a status marks it as a party."""
    # "|" parts cells, "#" comes before a name and "@" before an agent.
    row = _blank(_NAMED_HEIRS, _blank(ET_AL, _blank(_BRACKETED, row)), "#")
    row = _blank(_AGENT, _blank(_STATUS, row, "#"), "@")
    is_listed = bool(_ITEM_NUMBER.search(row[-4:]))  # a row read from the wrong end
    cells: list[list[Token]] = [[]]
    previous, in_agent = "", False
    for text, start, end in tokenize(row):
        is_number = text.isdigit() and len(text) < 3 and previous not in _BEFORE_A_NUMBER
        if is_number or text == "#":
            # Whatever comes before a status is the table's address column.
            if any(cells) and ((is_number and is_listed) or _opens_a_name(next(filter(None, cells)))):
                yield is_listed, cells
            cells, is_listed, in_agent = [[]], True, False
        elif text == "@":
            in_agent = True
        elif text.isalpha() and not in_agent:
            cells[-1].append(Token(text, offset + start, offset + end))
        elif text == "،":
            cells += [[Token(text, offset + start, offset + end)], []]
        elif text not in "\"'«»“”":
            cells.append([])
        previous = text
    yield is_listed, cells


def _read_item(cells: list[list[Token]], names: list[list[Token]], *, is_expected: bool) -> None:
    """An item names one party, or several joined by "and" or commas; its other cells are an address."""
    if len(cells) > 1 and len(cells[-1]) == 1 and cells[-1][0].text in HEIRS:  # "X/ورثة", from the wrong end
        cells = [*cells[:-2], cells[-1] + cells[-2]]
    candidates = [c for c in map(_without_address, _apart_from_towns(cells)) if 0 < len(c) <= _LONGEST_CELL]
    listed = [cell for cell in candidates if _opens_a_name(cell)]
    if listed:
        after_comma = {cell[0] for before, cell in pairwise(candidates) if before[0].text == "،"}
        chosen = [cell for cell in listed if cell is listed[0] or cell[0] in after_comma or _is_body(cell)]
    elif is_expected:
        chosen = [cell for cell in candidates if len(cell) > 1 and cell[0].text not in ADDRESS_HEADS][:1]
    elif names and candidates and candidates[0][0].text.startswith(("ال", "وال", "لل")):
        # The previous row's name has wrapped onto this one.
        first, *others = split_at_conjunctions(candidates[0])
        names[-1] += candidates[0][: len(first)]
        names += others
        return
    else:
        return
    for cell in chosen:
        names += [without_honorifics(name) for name in split_at_conjunctions(cell)]


def _apart_from_towns(cells: list[list[Token]]) -> Iterator[list[Token]]:
    """The word after "م/" (governorate) or "ش/" (street) is a place, whatever follows it."""
    after_abbreviation = False
    for cell in filter(None, cells):
        ends_in_abbreviation = cell[-1].text in ("م", "ش")
        yield cell[after_abbreviation : len(cell) - ends_in_abbreviation]
        after_abbreviation = ends_in_abbreviation and len(cell) < 4 and cell[0].text not in _NAME_HEADS


def _without_address(cell: list[Token]) -> list[Token]:
    """Drop a town that shares the cell with the name after it."""
    if cell and cell[0].text in ADDRESS_HEADS:
        cell = cell[2:] if len(cell) > 3 else []
    words = [word.text for word in cell]
    if words == _CAPITAL:
        return cell
    head = next((n for n, word in enumerate(words) if word in _NAME_HEADS - {_CAPITAL[0]}), len(words))
    first_name = next((n for n, word in enumerate(words) if is_personal_name(word)), len(words))
    towns = [n for n, word in enumerate(words[: min(head, first_name)]) if word in TOWNS]
    cell = without_honorifics(cell[towns[-1] + 1 :] if towns else cell)
    if cell and is_personal_name(cell[0].text):
        cell = cell[: next((n for n, word in enumerate(cell) if n > 2 and word.text in TOWNS), len(cell))]
    return [] if all(word.text in load_lexicon().places or word.text == "الله" for word in cell) else cell


def _is_body(cell: list[Token]) -> bool:
    return len(cell) > 1 and not _NAME_HEADS.isdisjoint({cell[0].text, cell[0].text.removeprefix("و")})


def _opens_a_name(cell: list[Token]) -> bool:
    words = [word.text for word in cell if word.text != "و"]
    if len(words) < 2 or words[0] in TOWNS | ADDRESS_HEADS or (words[1] in TOWNS and len(words) == 2):
        return _is_body(cell) and words != _CAPITAL
    if not _NAME_HEADS.isdisjoint({words[0], words[0].removeprefix("و")}):
        return True
    return not words[0].startswith("ال") and any(is_personal_name(word) for word in words[:3])
