"""Splits a judgment into the paper's six sections by their keywords (Table 2.1)."""

import re
from dataclasses import dataclass
from enum import StrEnum

from nlp.arabic.normalise import pattern
from nlp.arabic.roles import ORDINAL, ROLE


class Part(StrEnum):
    JUDGES = "judges"
    PARTIES = "parties"
    FACTS = "facts"
    REASONING = "reasoning"
    VERDICT = "verdict"
    CONCLUSION = "conclusion"
    # What the paper's judgments did not have.
    TITLE = "title"
    HEADNOTES = "headnotes"
    DISSENT = "dissent"


@dataclass(frozen=True, slots=True)
class SectionRange:
    part: Part
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Sections:
    """Passages in order, covering the whole normalised text."""

    passages: tuple[SectionRange, ...]

    def bounds(self, part: Part) -> tuple[int, int]:
        """Of the first such passage; empty when the judgment has none."""
        return next(((p.start, p.end) for p in self.passages if p.part is part), (0, 0))

    @property
    def is_header_cut_short(self) -> bool:
        return self.bounds(Part.PARTIES)[1] == _LONGEST_HEADER

    def part_at(self, offset: int) -> Part:
        return next((p.part for p in self.passages if offset < p.end), Part.CONCLUSION)


# A PDF or a wrapped file may have run a paragraph into the one before.
_OPENING = r"(?:^|(?<=\. ))"


def _heading(words: str) -> str:
    """Alone on its line, or opening a sentence before a colon."""
    return rf"{_OPENING}[^\w\n]{{0,4}}(?:{words})(?:[^\w\n.]{{0,4}}$| ?:)"


def _loosely(phrase: str) -> str:
    """Justified lines come out of a PDF with spaces inside their words."""
    return " ?".join(phrase)


# In characters.
_LONGEST_HEADER = 12_000
_LONGEST_ORDER = 8_000
_LAST_WORDS = 1_200
_PROSE_LINE = 250

_BENCH = pattern(
    "الهيئة الحاكمة|هيئة المحكمة|القضاة الذين اشتركوا في المداولة والحكم|عقدت (?:الدائرة|المحكمة) جلستها"
    rf"|\bبرئاسة|\bبرياسة|{_heading('الهيئة|القاضي|القضاة|الرئيس')}"
)
_PARTIES = pattern(
    rf"(?:الجهة )?(?<!الحكم )(?<!القرار )\bال{ROLE}(?: {ORDINAL})? ?(?:\([^\n()]{{1,30}}\) ?)?:"
    rf"|^(?:الجهة )?ال{ROLE}(?: ?[/-]|$)"
    rf"|(?:المرفوع|المقام|المقدم)ة? من ?(?:[:/(]|$)|فيما بين ?:|{_heading('الأطراف|بين')}"
)
_HISTORY = pattern(
    r"^[^\n]{0,60}?(?:على|في|ضد) (?:الحكم|القرار) الصادر|^[^\n]{0,40}?المسبوق ب"
    r"|^(?:الحكم|القرار) (?:المستأنف|المطعون فيه|المميز|الطعين)|^(?:ال)?موضوع(?: \w+)? ?:(?![^\n]*\nالأطراف)"
)
_HEADNOTES = pattern(
    _heading("المبادئ القانونية|المبدأ|المبادئ|الموجز") + r"|(?:الكلمات الأساسية|المرجع القانوني) ?:"
)
# A law report names neither bench nor parties, and its headnotes follow the docket unannounced.
_REPORTED_DOCKET = pattern(r"^الطعن رقم [^\n]{1,60}$(?:\n(?:تاريخ|جلسة)[^\n]{1,40}$)?")
_FACTS_HEADING = pattern(
    _heading(r"الوقائع(?: و ?الإجراءات)?|الإجراءات(?: و ?الوقائع)?|(?:ملخص |موجز )?وقائع (?:الدعوى|القضية)")
    + "|^وجه الطعن المثار"
)
_NARRATIVE = pattern(
    r"^(?:تتلخص|تتحصل|تجمل) (?:ال)?وقائع|^بناء على (?:العريضة|مقال|عريضة)|^(?:و ?)?حيث (?:إن|أن|يستفاد)"
    r"|^بتاريخ [^\n]{0,40}(?:تقدم|قدم|أقام)|^(?:تقدمت?|قدمت?|أقامت?) (?:وكيل |الجهة )?ال"
)
_REASONS_HEADING = pattern(
    _heading("(?:حيثيات|أسباب) (?:الحكم و ?(?:منطوقه|المنطوق)|ومنطوق الحكم)|الحيثيات|الأسباب|المحكمة|التسبيب")
    + rf"|\(حيثيات الحكم ومنطوقه|{_OPENING}رد المحكمة العليا"
)
_DELIBERATION = pattern(rf"{_OPENING}[وف]?(?:بالتدقيق|(?:بعد|لدى) (?:التدقيق|المداولة|الاطلاع على الأوراق))")
_REASONED_ORDER = pattern(rf"\bف?لهذه الأسباب|{_heading('ف?لذلك')}")
_ORDER_HEADING = pattern(
    _heading("ف?لهذا|لذا|(?:ال)?منطوق(?: الحكم| القرار)?|نص الحكم")
    + f"|{_REASONED_ORDER.pattern}"
    + r"|(?:^[^\w\n]{0,2}الحكم|\b[تن]\w+ (?:حكمها|حكمنا|قرارها)) (?:بعد المداولة )?بالآتي"
    rf"|\b(?:[يتن] ?ص ?د ?ر|لصدور|[تن]حكم|[تن]قرر)(?: [\w/]+){{0,5}}? "
    rf"(?:ب?{_loosely('الآتي')}|ب?{_loosely('التالي')}|ب?ما يلي|ب?ما يأتي|بما هو آت)\b(?! فيما بين)"
)
_ORDER_VERB = pattern(
    r"\b[وف]?(?:نقرر|نحكم|(?:تقرر|تحكم|تقضي) (?:المحكمة|الدائرة)|(?:المحكمة|الدائرة) (?:تقرر|تحكم|تقضي))\b"
    r"|(?:^|\b(?:لذا|لذلك|لهذا|وعليه|تقدم),? )[وف]?(?:(?:حكمت|قررت|قضت|نقضت) (?:المحكمة|الدائرة|محكمة)|قرر)\b"
)
# Egyptian and Gulf law reports leave out the order: the last sentences say what the reasons require.
_REQUIRES = (
    r"\b[وف]?(?:يتعين|المتعين|متعينا?|[يت]وجب|[يت]ستوجب|متوجبا|يقتضي|يكون (?:معه )?الطعن|الطعن يكون)\b"
)
_REQUIRED_RESULT = pattern(
    rf"{_REQUIRES}(?=[^.]{{0,80}}(?:رفض|نقض|تمييز|قبول|إلغاء|تأييد|جواز|جائز|فسخ|\bرد))"
)
_REQUIRED_QUASHING = pattern(rf"{_REQUIRES}(?: معه)? (?:نقض|تمييز)")
_CLOSING = pattern(
    r"\b(?:(?:حكم|قرار)ا? (?:\w+ ){0,6}?)?(?:صدر|صادر)"
    r" (?:\w+ ){0,4}?(?:تحت توقيع|وتلي|تدقيقا|وأفهم|علنا|باسم|بالاتفاق|بالإجماع)"
    rf"|{_OPENING}(?:(?:حكما|قرارا) |صدر (?:هذا )?(?:الحكم |القرار )?(?:في|بتاريخ|بجلسة))"
    r"|\bوبه صدر|\bوبالله التوفيق"
    r"|^(?:القاضي ?/|(?:ال)?رئيس$|الكاتب\b|أمين السر)|رئيس الدائرة(?= القضائية|$)"
)
_DISSENT = pattern(
    r"\b(?:الرأي المخالف|رأي مخالف|(?:ال)?قرار (?:ال)?مخالفة?|المخالفة (?:المعطاة|الصادرة))\b"
    r"|\b(?:أخالف|نخالف) (?:رأي )?(?:الأغلبية|الأكثرية)"
)


_AFTER_THE_HEADER = (
    (_HEADNOTES, Part.HEADNOTES),
    (_FACTS_HEADING, Part.FACTS),
    (_NARRATIVE, Part.FACTS),
    (_REASONS_HEADING, Part.REASONING),
    (_DELIBERATION, Part.REASONING),
    (_REASONED_ORDER, Part.VERDICT),
)


def split_sections(text: str) -> Sections:
    starts = _header_starts(text)
    body = max(starts.values())
    dissent = _find_dissent(text, body)
    end = dissent.start() if dissent else len(text)
    facts = _FACTS_HEADING.search(text, body, end) or _NARRATIVE.search(text, body, end)
    reasons = _REASONS_HEADING.search(text, body, end) or _DELIBERATION.search(text, body, end)
    order = _order_start(text, reasons.start() if reasons else body, end)
    closing = _CLOSING.search(text, order, end) if order is not None else _last_closing(text, body, end)
    found = {Part.REASONING: reasons, Part.CONCLUSION: closing, Part.DISSENT: dissent}
    if facts and not (reasons and reasons.start() < facts.start()):
        starts.setdefault(Part.FACTS, facts.start())
    starts |= {part: match.start() for part, match in found.items() if match}
    if order is not None:
        starts[Part.VERDICT] = order
    ordered = sorted(starts.items(), key=lambda item: item[1])
    ends = [start for _, start in ordered[1:]] + [len(text)]
    passages = (SectionRange(part, start, end) for (part, start), end in zip(ordered, ends, strict=True))
    return Sections(tuple(passage for passage in passages if passage.start < passage.end))


def _find_dissent(text: str, start: int) -> re.Match[str] | None:
    """One with a heading, or after the court's closing words. Any other is a dissent in a court below."""
    for match in _DISSENT.finditer(text, start):
        is_heading = text[match.start() - 1] == "\n" and "\n" in text[match.end() : match.end() + 80]
        if is_heading or _CLOSING.search(text, max(start, match.start() - 400), match.start()):
            return match
    return None


def _header_starts(text: str) -> dict[Part, int]:
    """Only the header is searched for a bench and parties: the history quotes those of lower courts."""
    limit = min(len(text), _LONGEST_HEADER)
    ends = [
        (match.start(), part)
        for keyword, part in _AFTER_THE_HEADER
        if (match := keyword.search(text, 0, limit))
    ]
    end, following = min([*ends, (limit, Part.FACTS)])
    parties = _PARTIES.search(text, 0, end)
    if history := _HISTORY.search(text, parties.end() if parties else 0, end):
        end, following = history.start(), Part.FACTS
    if (prose := _first_prose_line(text, end)) is not None:
        end, following = prose, Part.FACTS
    starts = {Part.TITLE: 0}
    bench = _BENCH.search(text, 0, end)
    if not bench and not parties and ends and (docket := _REPORTED_DOCKET.search(text, 0, end)):
        end, following = docket.end() + 1, Part.HEADNOTES
    if bench:
        starts[Part.JUDGES] = bench.start()
    if parties and parties.start() < end:
        starts[Part.PARTIES] = parties.start()
    return starts | {following: end} if end < len(text) else starts


def _first_prose_line(text: str, end: int) -> int | None:
    start = 0
    for line in text[:end].split("\n"):
        is_list = _BENCH.search(line, 0, 200) or _PARTIES.search(line, 0, 200) or line[:1].isdigit()
        if len(line) > _PROSE_LINE and not is_list and not line.startswith(("وعضوي", "وكيل", "وكلا")):
            return start
        start += len(line) + 1
    return None


def _order_start(text: str, start: int, end: int) -> int | None:
    """The last order in the judgment, since earlier ones are quoted from the courts below."""
    start = max(start, end - _LONGEST_ORDER)
    heading, verb = _last(_ORDER_HEADING, text, start, end), _last(_ORDER_VERB, text, start, end)
    if heading and (not verb or verb.start() - heading.start() < _LAST_WORDS):
        return heading.start()
    last_words = max(start, end - _LAST_WORDS)
    if verb and (verb.start() >= last_words or _CLOSING.search(text, verb.start(), end)):
        first_verb = _ORDER_VERB.search(text, max(start, text.rfind("\n", 0, verb.start())), end) or verb
        return (first_verb if verb.start() - first_verb.start() < _LAST_WORDS / 4 else verb).start()
    # A court that quashes may go on to decide the appeal below, so the quashing is not the last word.
    required = (
        _last(_REQUIRED_QUASHING, text, last_words, end)
        or _REQUIRED_RESULT.search(text, max(last_words, text.rfind(".", last_words, end - 20)), end)
        or _last(_REQUIRED_RESULT, text, last_words, end)
    )
    return required.start() if required else None


def _last_closing(text: str, start: int, end: int) -> re.Match[str] | None:
    return _CLOSING.search(text, max(start, end - 600), end)


def _last(keyword: re.Pattern[str], text: str, start: int, end: int) -> re.Match[str] | None:
    return max(keyword.finditer(text, start, end), key=re.Match.start, default=None)
