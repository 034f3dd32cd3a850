"""What the court orders, by rule: the paper's six verdict types, and the outcome that they amount to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from nlp.analysis import Outcome, Side
from nlp.arabic.normalise import pattern


class Verdict(StrEnum):
    ACCEPT = "accept"
    REJECT = "reject"
    REVOKE = "revoke"
    RATIFY = "ratify"
    REMAND = "remand"
    FEES = "fees"


@dataclass(frozen=True, slots=True)
class ArabicOrder:
    verdict: Verdict
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class ArabicOutcome:
    outcome: Outcome
    winner: Side | None
    start: int
    end: int


_CLITICS = r"\b[وف]?[بل]?"
_IT = r"(?:هما|ها|ه)\b"
_APPEAL = (
    r"(?:هذا |كلا |أسباب )?(?:ال)?(?:طعن|طعون|استئناف|التماس|تمييز|تعقيب|اعتراض)(?:ين|ات|ان)?\b"
    r"|الثاني\b|الفرعي\b"
)
_DEPOSIT = "(?:ال)?(?:كفالة|مبلغ|أمانة|تأمين|رسم)"
_CLAIM = r"(?:هذه |هذا )?(?:ال)?(?:دعوى|طلب)\b"
_JUDGMENT = r"(?:(?:ال)?(?:حكم|قرار|أمر)(?:ين|ي)?\b(?! وقف)|ما قضى|ما عدا|الفقرة|البند)"
_PAPERS = r"(?:ال)?(?:أوراق|ملف|قضية|دعوى|إضبارة|عريضة|موضوع|خصومة|أطراف)"
_COSTS = r"(?:مصاريف|مصروفات|رسوم|رسم|نفقات|أتعاب|مخاسير|صائر|أغرام)"

_ALLOWS = f"{_CLITICS}(?:قبول|يقبل|تقبل|قبلت)"
_REFUSES = f"{_CLITICS}(?:رفض|يرفض|ترفض|رفضت|رد|يرد|ترد|عدم قبول|عدم جواز|لا يقبل|سقوط)"
# "The dismissal of the claim" by a court of appeal is a result on the merits, not of the appeal.
_PHRASES = {
    is_appeal: {
        Verdict.ACCEPT: pattern(f"{_ALLOWS}(?:{_IT}|(?: المحكمة)? (?:{subject}))"),
        Verdict.REJECT: pattern(
            f"{_REFUSES}(?:{_IT}|(?: المحكمة)? (?:{subject}))"
            rf"|^رفض$|\bغير (?:مقبول|جائز)|\bبالرفض\b|{_CLITICS}عدم اختصاص(?= المحاكم| المحكمة| هذه|ها\b)"
        ),
        Verdict.REVOKE: pattern(
            rf"{_CLITICS}(?:نقض|ينقض|نقضت|إلغاء|يلغى|ألغت|فسخ|يفسخ|سحب|تمييز|إبطال)"
            rf"(?:{_IT}|(?: المحكمة)? {_JUDGMENT})|(?:^|\bب)نقض(?= (?:و|دون|بدون|جزئي)|$)"
        ),
        Verdict.RATIFY: pattern(
            rf"{_CLITICS}(?:تأييد|يؤيد|أيدت|تصديق|إقرار|المصادقة على)(?:{_IT}|(?: المحكمة)? {_JUDGMENT})"
        ),
        Verdict.REMAND: pattern(
            rf"{_CLITICS}(?:إعادة|تعاد|يعاد|أعادت|إحالة|تحال|أحالت|إرجاع|إرسال)(?:{_IT}| {_PAPERS})"
            rf"|\b(?:و ?|مع )(?:ال)?(?:إعادة|إحالة)\b(?! (?:{_DEPOSIT}|{_PAPERS}|(?:ال)?نظر))"
            rf"|{_CLITICS}(?:إعادت|إحالت){_IT}|\bوإعادة النظر في"
        ),
        Verdict.FEES: pattern(
            rf"{_CLITICS}(?:[يت]?تحمل|تحميل|إلزام|ألزمت|[يت]لزم|تضمين|الحكم على|حملت)(?:{_IT})? "
            rf"[^.]{{0,120}}?\b[وب]{{0,2}}(?:ال)?{_COSTS}\b"
            rf"|\b(?:مع|و?جعل|وإبقاء) ال{_COSTS}\b|\bال{_COSTS}(?: القضائية)? على (?:عاتق )?الط"
            r"|\b(?:مصاريف قضائية|نفقات محاكمة) (?:وأتعاب|لصالح|مبلغ)"
        ),
    }
    for is_appeal, subject in ((True, f"{_APPEAL}|طلب النقض|الطلب\\b"), (False, _CLAIM))
}

_NOT_ORDERED = pattern(
    r"\b(?:[وبل]{0,2}عدم|و?دون|و?لا|و?طلب)(?: حاجة| داعي| محل| وجه)? \Z"
    r"|\b(?:قضى(?: به)?|قضت|قضائه|القاضي|المتضمن|الصادر|والقاضي)(?: من)? \Z"
)
_CLAUSE_END = pattern(
    r"(?<!\d)\.(?!\d)|\bو ?(?:في|من حيث) (?:ال)?موضوع|\bو ?ب?(?:رفض|رد|نقض|إلغاء|فسخ|تأييد)"
)
_IN_FORM = pattern(r"\b(?:شكلا|الشكل|الشكلية)\b(?!,? و ?موضوعا| والموضوع)")
_FORM_FIRST = pattern(r"(?:شكلا|الشكل) ?[:،]? \Z")
_QUASHED = pattern(rf"{_CLITICS}(?:نقض|نقضت|تمييز)(?:{_IT}|(?: المحكمة)? {_JUDGMENT})")
_APPEAL_BELOW = pattern(r"\bالاستئناف\b")
_TO_HEAR_AGAIN = pattern(
    r"معاودة|\b(?:[ولب]|لل|إعادة |إعادة ال|موالاة )نظر\b|\b[ولب]?نظرها|\b(?:و?ال|لل|لت)فصل\b|مجددا|من جديد"
    r"|\b(?:وال|لل)سير (?!في (?:إجراءات )?(?:ال)?تنفيذ)|لتحكم|والحكم في|استيفاء"
    r"|إصدار (?:ال)?(?:حكم|قرار)|بهيئة (?:أخرى|مغايرة)"
)
_ONLY_TO_NOTIFY = pattern(r"إعلان|إبلاغ|بنسخة|تبليغ")
_OWN_COSTS = pattern(r"\bكل (?:طرف|من الطرفين|فريق|خصم|منهما)|الخزينة|الخزانة")
_IN_PART = pattern(r"\b(?:جزئيا|جزئي)\b(?! المقدم| المرفوع)|\b(?:فيما|ما) عدا ذلك")
_VARIED = pattern(f"{_CLITICS}تعديل {_JUDGMENT}")
_INADMISSIBLE = pattern("عدم|غير|لا يقبل|سقوط")
_RELIEF = pattern(rf"{_CLITICS}(?:إلزام|ألزمت|يلزم|إخلاء)(?: المحكمة)? المدعى علي{_IT}")


def find_orders(text: str, start: int, end: int, *, is_appeal: bool) -> list[ArabicOrder]:
    """The orders in `text[start:end]`, which is the verdict section."""
    section = text[start:end]
    found = sorted(_orders(section, is_appeal), key=lambda order: order.start)
    return [ArabicOrder(order.verdict, start + order.start, start + order.end) for order in found]


def verdict_phrases(section: str, *, is_appeal: bool) -> Iterator[tuple[Verdict, re.Match[str]]]:
    """Every phrase that can express a verdict, whether or not it does here."""
    for verdict, phrase in _PHRASES[is_appeal].items():
        yield from ((verdict, match) for match in phrase.finditer(section))


def _orders(section: str, is_appeal: bool) -> Iterator[ArabicOrder]:
    sets_aside = False
    for verdict, match in verdict_phrases(section, is_appeal=is_appeal):
        before = section[max(0, match.start() - 24) : match.start()]
        if _NOT_ORDERED.search(before) and not match[0].startswith("و"):
            continue
        if verdict is Verdict.ACCEPT and (_FORM_FIRST.search(before) or _is_in_form(section, match.end())):
            continue
        if verdict in (Verdict.ACCEPT, Verdict.REJECT) and _decides_the_appeal_below(section, match):
            continue
        if verdict is Verdict.REMAND and not _is_remand(section, match, sets_aside):
            continue
        if verdict is Verdict.FEES and _OWN_COSTS.search(section, match.start(), match.end() + 30):
            continue
        sets_aside |= verdict is Verdict.REVOKE
        yield ArabicOrder(verdict, *match.span())


def _is_in_form(section: str, start: int) -> bool:
    """An appeal that is admitted in form has only been found to be in time and in order."""
    clause = section[start : start + 120]
    clause_end = _CLAUSE_END.search(clause)
    return bool(_IN_FORM.search(clause[: clause_end.start()] if clause_end else clause))


def _decides_the_appeal_below(section: str, match: re.Match[str]) -> bool:
    """Having quashed, a court of cassation may itself allow or dismiss the appeal that was heard below."""
    quashed = _QUASHED.search(section, 0, match.start())
    return bool(
        quashed and _APPEAL_BELOW.search(section, max(quashed.end(), match.start() - 80), match.end())
    )


def _is_remand(section: str, match: re.Match[str], sets_aside: bool) -> bool:
    """Every file goes back down; only some go back to be decided."""
    purpose = section[match.start() : match.end() + 320]
    return bool(_TO_HEAR_AGAIN.search(purpose)) or (sets_aside and not _ONLY_TO_NOTIFY.search(purpose))


def result_of(
    text: str, start: int, end: int, orders: Sequence[ArabicOrder], *, is_appeal: bool
) -> ArabicOutcome | None:
    first = {order.verdict: (order.start, order.end) for order in reversed(orders)}
    success = first.get(Verdict.REVOKE) or first.get(Verdict.ACCEPT)
    refusal = first.get(Verdict.REJECT)
    if not is_appeal and (relief := _RELIEF.search(text, start, end)):
        success = relief.span()
    if varied := _VARIED.search(text, start, end):
        return ArabicOutcome(Outcome.MIXED, None, *varied.span())
    if success and (refusal or _IN_PART.search(text, start, end)):
        return ArabicOutcome(Outcome.MIXED, None, *success)
    if success and Verdict.REVOKE in first:
        return ArabicOutcome(
            Outcome.VACATED if Verdict.REMAND in first else Outcome.REVERSED, Side.PETITIONER, *success
        )
    if success:
        return ArabicOutcome(Outcome.GRANTED, Side.PETITIONER, *success)
    if refusal and (_INADMISSIBLE.search(text, *refusal) or _is_in_form(text, refusal[1])):
        return ArabicOutcome(Outcome.DISMISSED, Side.DEFENDANT, *refusal)
    if stands := first.get(Verdict.RATIFY) or refusal:
        return ArabicOutcome(Outcome.AFFIRMED if is_appeal else Outcome.DENIED, Side.DEFENDANT, *stands)
    return None
