"""The deciding bench, by rule: in a list of judges, whatever is not a title or an office is a name."""

from collections.abc import Iterator, Sequence

from nlp.arabic.gazetteer import HONORIFICS, NAME_LINKS
from nlp.arabic.names import LONGEST_NAME, ArabicName, spell, split_at_conjunctions
from nlp.arabic.normalise import NormalisedText, pattern, vocabulary
from nlp.arabic.sections import Part, Sections
from nlp.arabic.tokens import Token, tokenize

JUDGE_TITLES = vocabulary(
    """القاضي القاضية القاضيين القاضيان القاضيتين القضاة المستشار المستشارة المستشارين المستشاران المستشارون
    برئاسة برياسة عضوية بعضوية"""
)
_OFFICES = vocabulary(
    """رئيس رئيسا رئيسة الرئيس نائب نائبة نائبي نواب النائب عضو عضوا عضوين أعضاء الأعضاء العضو المقرر مقررا
    مقررة المنتدب منتدبا المنتدبين المترئس الهيئة بالهيئة هيئة الحاكمة المشكلة المؤلفة المكونة
    متركبة كل من الأول"""
)
_COURTS = vocabulary("المحكمة بالمحكمة محكمة بمحكمة الدائرة بالدائرة الغرفة القسم الشعبة")
_NOT_NAMES = JUDGE_TITLES | _OFFICES | _COURTS | HONORIFICS
_ALSO_FAMILY_NAMES = vocabulary("السيد الشيخ الحاج القاضي")

_BENCH_OPENING = pattern("القضاة الذين اشتركوا في المداولة والحكم|عقدت (?:الدائرة|المحكمة) جلستها")
_AFTER_THE_BENCH = pattern(
    r"\b(?:و?ب?حضور|و?بمحضر|و?أمين (?:ال)?سر|و?أمانة (?:ال)?سر|و?سكرتير|الكاتب|و?كاتب"
    r"|و?بمساعدة|لنظر|[يت]صدر|أصدرت"
    r"|المأذون|في الجلسة|في الطعن|في الاستئناف|في الدعوى|في القضية|في يوم|بتاريخ|نظرت)"
    r"|^[^\n]{0,30}\bرقم\b|^[^\n]{0,20}التاريخ"
)
_TITLE_BEFORE_NAME = pattern("ال ?ق ?ا ?ض ?ي ?/|/ ?القاضي$")
_SIGNATURE = pattern(
    r"(?:^الرئيس$|^المستشار المقرر$|(?:رئيس|عضو) الدائرة القضائية|العضو (?:الأول|الثاني)|^القاضي ?/)"
    r"|(?:الهيئة الحاكمة|الهيئة) (?:متركبة|مكونة|المتركبة) من"
)
_RUN_IN_TITLE = pattern(r"(?:رئيس|عضو) الدائرة(?: القضائية)?|العضو (?:الأول|الثاني)|عضو فرعي")


def find_judges(judgment: NormalisedText, sections: Sections) -> list[ArabicName]:
    """From the header; failing that, from the signatures."""
    start, end = sections.bounds(Part.JUDGES)
    if opening := _BENCH_OPENING.match(judgment.text, start, end):
        start = opening.end()
    names = _read_bench(judgment, start, end)
    if not names and (signature := _SIGNATURE.search(judgment.text, *sections.bounds(Part.CONCLUSION))):
        names = _read_bench(judgment, signature.start(), sections.bounds(Part.CONCLUSION)[1])
    return list({name.key: name for name in names}.values())


def _read_bench(judgment: NormalisedText, start: int, end: int) -> list[ArabicName]:
    text = judgment.text
    if others := _AFTER_THE_BENCH.search(text, start, end):
        end = others.start()
    names: list[list[Token]] = []
    is_table = len(_TITLE_BEFORE_NAME.findall(text, start, end)) > 2
    for line in text[start:end].split("\n"):
        line_end = start + len(line)
        titles = list(_TITLE_BEFORE_NAME.finditer(text, start, line_end))
        if is_table and len(titles) == 1:
            # A table cell that wraps leaves the end of its name before the title, or on a line below.
            after, before = _runs(text, titles[0].end(), line_end), _runs(text, start, titles[0].start())
            names.append([word for run in [*after, *before] for word in run])
        elif is_table and not titles and names:
            names[-1] += [word for run in _runs(text, start, line_end) for word in run]
        else:
            names += [name for run in _runs(text, start, line_end) for name in split_at_conjunctions(run)]
        start = line_end + 1
    mended = (_mend(judgment, words) for words in names if 1 < len(words) <= 2 * LONGEST_NAME)
    return [name for name in mended if 1 < len(name.text.split()) <= LONGEST_NAME]


def _runs(text: str, start: int, end: int) -> Iterator[list[Token]]:
    """Stretches of words with no title, office or punctuation among them."""
    words = _tokens_apart_from_titles(text, start, end)
    run: list[Token] = []
    in_court_name = False
    for word, following in zip(words, [*words[1:], None], strict=False):
        bare = word.text.removeprefix("و")
        qualifies = word.text.startswith(("ال", "بال", "است")) and word.text not in HONORIFICS
        in_court_name = bare in _COURTS or (in_court_name and qualifies)
        introduces = following is not None and (following.text in JUDGE_TITLES or following.text == "/")
        is_family_name = bool(run) and word.text in _ALSO_FAMILY_NAMES and not introduces
        is_title = in_court_name or (not is_family_name and not _NOT_NAMES.isdisjoint({word.text, bare}))
        is_broken_off = bare == "د" and bool(run) and (following is None or following.text not in "./")
        if word.text.isalpha() and (not is_title or is_broken_off):
            run.append(word)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _tokens_apart_from_titles(text: str, start: int, end: int) -> list[Token]:
    """Saudi signatures run each name into the titles around it."""
    words = []
    for title in _RUN_IN_TITLE.finditer(text, start, end):
        words += tokenize(text, start, title.start()) + tokenize(text, *title.span())
        start = title.end()
        if title[0].endswith(("القضاييه", "فرعي", "الثاني")):
            words[-1] = Token(":", start, start)
    return words + tokenize(text, start, end)


def _mend(judgment: NormalisedText, words: Sequence[Token]) -> ArabicName:
    """Repair a name that a PDF broke up ("محم د") or reversed, guided by how the signatures spell them."""
    signatures = judgment.text[max(words[-1].end, len(judgment.text) - 2000) :]
    signed = {word.text for word in tokenize(signatures)}
    if len(words) > 2 and " ".join(word.text for word in reversed(words)) in signatures:
        words = words[::-1]
    letters: list[str] = []
    shown: list[str] = []
    for word, following in zip(words, [*(word.text for word in words[1:]), ""], strict=True):
        is_stray = len(word.text) == 1 and word.text + following not in signed
        if letters and (is_stray or (letters[-1] + word.text in signed and letters[-1] not in NAME_LINKS)):
            letters[-1] += word.text
            shown[-1] += spell(judgment, word)
        else:
            letters.append(word.text)
            shown.append(spell(judgment, word))
    return ArabicName(" ".join(shown), tuple(words))
