"""The parties, by rule, as in the paper: a role label opens a side, and each row under it names a party."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from nlp.analysis import EntityKind, Evidence, Side
from nlp.arabic.counsel import Line, separate_counsel
from nlp.arabic.gazetteer import OFFICIALS, ORGANISATION_HEADS
from nlp.arabic.names import ArabicName, name_from, person_in_prose, without_honorifics
from nlp.arabic.normalise import NormalisedText, pattern, vocabulary
from nlp.arabic.roles import ORDINAL, ROLE, TRIAL, ProceedingRole, RoleWord, role_of
from nlp.arabic.rows import ET_AL, read_rows
from nlp.arabic.sections import Part, Sections
from nlp.arabic.tokens import Token, tokenize
from nlp.lexicon.arabic import normalise


@dataclass(frozen=True, slots=True)
class LabelledLines:
    """The lines under one label of the header, without the label."""

    side: Side
    role: ProceedingRole | None = None
    label: tuple[int, int] | None = None
    is_counsel: bool = False  # "وكيل المستأنف:"
    lines: list[Line] = field(default_factory=list)

    def parties_and_counsel(self, text: str) -> tuple[list[Line], list[Line]]:
        return ([], self.lines) if self.is_counsel else separate_counsel(text, self.lines)


@dataclass(frozen=True, slots=True)
class ArabicParty:
    name: ArabicName
    side: Side
    role: str | None
    evidence: Evidence
    is_named: bool = True

    @property
    def kind(self) -> EntityKind:
        words = [word.text for word in self.name.words]
        is_body = words[0] in ORGANISATION_HEADS | OFFICIALS or not _TRADES.isdisjoint(words)
        return EntityKind.ORGANIZATION if is_body else EntityKind.PERSON


_RANK = rf"(?: (?:{ORDINAL}|أولا|ثانيا|ثالثا|رابعا))?"
_EARLIER_ROLE = rf"(?: ?\([^\n()]{{1,30}}\)| ?[/-] ?ال{ROLE})?"
_LABEL = pattern(
    rf"(?P<counsel>^(?:وكيل[ةا]?|وكلاء|محامي) )?(?:\bالجهة )?\b(?P<word>ال(?P<role>{ROLE}))"
    rf"{_RANK}{_EARLIER_ROLE}(?: ?:-?|$|(?<=\w) ?[/-](?! ?ال{ROLE})|(?(counsel)\b|(?!)))"
    r"|(?P<versus>^\W{0,3}(?:ضد|وبين)(?: ?[:/]|\W{0,3}$))"
    r"|(?P<from>(?:(?:المرفوع|المقام|المقدم)ة? من|فيما بين|^بين) ?(?:[:/(]|$))"
    r"|^الأطراف ?:|^الموطن الصفة الاسم$|(?P<half>\bالمطعون$|\bضد(?:ه|ها|هما|هم) ?:)"
)
_ANSWERS_TOO = pattern(rf"\bو ?\(?(?:طاعن|مطعون ضد|مستأنف)|\(و ?{ROLE}")
_MOST_INTRODUCTIONS = 200  # a party is named early if at all
_TRADES = vocabulary("بنك للتجارة للمقاولات للصناعة للاستثمار للتأمين المحدودة وشركاه وشركائه")
_BODY_IN_PROSE = vocabulary("شركة مؤسسة بنك مصرف وزارة جمعية مصنع ورثة")
_END_OF_BODY_NAME = pattern(
    r"\W|\d+|ي\w{2,}ون|شركة|سجل|رقم|هوية|ذات|ب?أن|مبلغا?"
    r"|ضد|في|من|إلى|عن|لدى|أمام|بموجب|وذلك|وبين|ب(?:ال)?دعوى"
)


def find_blocks(text: str, sections: Sections) -> list[LabelledLines]:
    start, end = sections.bounds(Part.PARTIES)
    blocks: list[LabelledLines] = []
    while start < end:
        line_end = min(end, text.index("\n", start))
        labels = list(_LABEL.finditer(text, start, line_end))
        if not labels and blocks:
            blocks[-1].lines.append((start, line_end))
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            _open_block(blocks, label)
            after = label.end(), following.start() if following else line_end
            if blocks:
                blocks[-1].lines.append(after)
                # A row read from the wrong end has its name, its address or a further item before the label.
                is_last = not text[slice(*after)].strip(" .")
                if len(labels) == 1 and (is_last or (label["role"] and text[start].isdigit())):
                    blocks[-1].lines.append((start, label.start()))
        start = line_end + 1
    return blocks


def _open_block(blocks: list[LabelledLines], label: re.Match[str]) -> None:
    if label["role"]:
        role = role_of(label["role"])
        if role.proceeding == TRIAL and any(b.role and b.role.proceeding != TRIAL for b in blocks):
            return
        blocks.append(LabelledLines(role.side, role, label.span("word"), is_counsel=bool(label["counsel"])))
    elif label["from"]:
        blocks.append(LabelledLines(Side.PETITIONER))
    elif label["versus"] or (label["half"] and blocks and blocks[-1].side is Side.PETITIONER):
        blocks.append(LabelledLines(Side.DEFENDANT))


def parties_in_header(judgment: NormalisedText, blocks: list[LabelledLines]) -> list[ArabicParty]:
    """Someone listed under both sides, as in joined appeals, is one party on both."""
    parties: dict[str, ArabicParty] = {}
    for block in blocks:
        role = judgment.quote(*block.label) if block.label else None
        for name in read_rows(judgment, block.parties_and_counsel(judgment.text)[0]):
            known = parties.setdefault(name.key, ArabicParty(name, block.side, role, Evidence.CAPTION))
            if known.side is not block.side:
                parties[name.key] = ArabicParty(known.name, Side.BOTH, known.role, Evidence.CAPTION)
    return list(parties.values())


def sides_with_unnamed_parties(text: str, blocks: list[LabelledLines]) -> tuple[Side, ...]:
    return tuple(dict.fromkeys(b.side for b in blocks if any(ET_AL.search(text, *line) for line in b.lines)))


def has_cross_appeal(text: str, sections: Sections, parties: list[ArabicParty]) -> bool:
    is_marked = _ANSWERS_TOO.search(text, *sections.bounds(Part.PARTIES))
    return bool(is_marked) or any(party.side is Side.BOTH for party in parties)


def parties_in_text(
    judgment: NormalisedText, role_words: list[RoleWord], role: ProceedingRole
) -> list[ArabicParty]:
    """For a side that no header names: the names printed straight after its role word.

    Law reports remove the names. The role word then stands for the party, so that it can be coloured.
    """
    words = [word for word in role_words if word.role == role]
    parties: dict[str, ArabicParty] = {}
    for word, tokens in _names_after(judgment, words):
        name = name_from(judgment, tokens)
        if not any(key.startswith(name.key) or name.key.startswith(key) for key in parties):
            parties[name.key] = ArabicParty(name, role.side, _bare_role(judgment, word).text, Evidence.TEXT)
    if parties or not words:
        return list(parties.values())
    names = [_bare_role(judgment, word) for word in words]
    [(commonest, _)] = Counter(name.key for name in names).most_common(1)
    name = next(name for name in names if name.key == commonest)
    return [ArabicParty(name, role.side, name.text, Evidence.TEXT, is_named=False)]


def _names_after(
    judgment: NormalisedText, role_words: list[RoleWord]
) -> Iterator[tuple[RoleWord, list[Token]]]:
    for word in role_words[:_MOST_INTRODUCTIONS]:
        tokens = tokenize(judgment.text, word.end, word.end + 120)
        is_introduced = bool(tokens) and tokens[0].text in "/:("
        tokens = without_honorifics(tokens[is_introduced:])
        if tokens and tokens[0].text in _BODY_IN_PROSE:
            ends = (n for n, token in enumerate(tokens) if n and _END_OF_BODY_NAME.fullmatch(token.text))
            name = tokens[: next(ends, 0)]
        else:
            name = person_in_prose(judgment, tokens)
        if len(name) > (1 if is_introduced else 2):
            yield word, name


def _bare_role(judgment: NormalisedText, word: RoleWord) -> ArabicName:
    """The role word without the clitics before it or the ordinal after it."""
    printed = "ال" + judgment.quote(*word.stem)
    return ArabicName(printed, (Token(normalise(printed), word.start, word.end),))
