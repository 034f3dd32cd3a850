"""Builds and reads the invented judgments that these tests use."""

from functools import cache
from pathlib import Path

from nlp.arabic.findings import apply_rules
from nlp.arabic.judgment import analyze_arabic
from nlp.document import Document, Paragraph
from nlp.reading import read

JUDGMENTS = Path(__file__).parent / "judgments"
BENCH = "الهيئة الحاكمة: برئاسة القاضي نزار فهمي الدجاني"
PARTIES = "المستأنف: سامر خليل البرغوثي\nالمستأنف عليها: فاطمة إبراهيم زيدان"


def document(text):
    return Document(tuple(Paragraph(line) for line in text.split("\n")))


@cache
def analysed(name):
    return analyze_arabic(read((JUDGMENTS / f"{name}.txt").read_bytes()))


def judgment(
    *, title="محكمة الاستئناف", bench=BENCH, parties=PARTIES, facts="لا خلاف.", order="رد الاستئناف."
):
    parts = [title, bench, parties, "الوقائع", facts, "المحكمة", "بعد التدقيق والمداولة.", "لذلك", order]
    return document("\n".join(parts))


def found(**parts):
    return apply_rules(judgment(**parts))
