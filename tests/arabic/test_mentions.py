"""Each text marks what must be coloured as {party number|words}; nothing else may be."""

import re

import pytest

from nlp.arabic.judgment import analyze_arabic
from tests.arabic.helpers import judgment

PARTIES = """المستأنفان: 1- سامر عبد الله خليل البرغوثي
2- الشركة الأهلية للتأمين
المستأنف عليه: سامر يوسف زيدان"""


@pytest.mark.parametrize(
    "marked",
    [
        "دفع {2|المستأنف عليه} {2|وللمستأنف عليه} حق {2|فبالمستأنف عليه} يبدأ.",
        "قال {2|المستـــأنَف عليهِ} ذلك.",
        "أقر {0|المستأنف الأول} ولم تقر {1|المستأنفة الثانية} ثم اتفق {0,1|المستأنفان}.",
        "جاء الحكم المستأنف والقرار المستأنف فيه صحيحين، وطلب المدعي العام المبلغ المدعى به.",
        "وقع {0|سامر عبدالله البرغوثى} العقد {2|وسامر زيدان} شاهد {1|للشركة الأهلية للتأمين}.",
        "شهد سامر يوسف الحلبي وأحمد سامر زيدان وسامر وحده.",
        "حكم على {2|سامر زيدان} بالدفع.",
        "أقام {2|المدعي} ({2|المستأنف عليه}) دعواه على {0,1|المدعى عليهما} وطالب {2|المدعي} بالأجرة.",
        "أقام {0|المدعي} /{0|سامر البرغوثي} دعواه فأنكر {2|المدعى عليه}، ثم رد المدعي فرعياً.",
        "أقام المدعي دعواه على المدعى عليه.",
    ],
)
def test_mentions(marked):
    plain = re.sub(r"\{[\d,]+\||\}", "", marked)
    analysis = analyze_arabic(judgment(parties=PARTIES, facts=plain))
    [paragraph] = [paragraph for paragraph in analysis.paragraphs if paragraph.text == plain]
    for m in reversed(paragraph.mentions):
        if analysis.entities[m.entity].side:
            parties = ",".join(map(str, (m.entity, *m.others)))
            plain = f"{plain[: m.start]}{{{parties}|{plain[m.start : m.end]}}}{plain[m.end :]}"
    assert plain == marked


def test_short_names_become_aliases_without_their_clitics():
    analysis = analyze_arabic(judgment(parties=PARTIES, facts="قال سامر البرغوثي لسامر زيدان."))
    assert [entity.aliases for entity in analysis.entities] == [("سامر البرغوثي",), (), ()]
