import pytest

from nlp.arabic.dates import find_date
from nlp.arabic.findings import apply_rules
from nlp.arabic.judgment import analyze_arabic
from nlp.lexicon.arabic import normalise
from tests.arabic.helpers import document, found, judgment


def summary(findings):
    verdicts = " ".join(dict.fromkeys(order.verdict for order in findings.orders))
    return verdicts, findings.result and findings.result.outcome


@pytest.mark.parametrize(
    ("order", "verdicts", "outcome"),
    [
        ("قبول الاستئناف شكلاً وفي الموضوع برفضه.", "reject", "affirmed"),
        ("في الشكل: قبول الاستئناف. وفي الموضوع: رده.", "reject", "affirmed"),
        ("قبول الاستئناف شكلاً وموضوعاً وفسخ القرار ورد الدعوى.", "accept revoke", "reversed"),
        ("قبول الاستئناف موضوعاً.", "accept", "granted"),
        ("عدم قبول الاستئناف.", "reject", "dismissed"),
        ("رد الاستئناف شكلاً مع الرسوم والمصاريف.", "reject fees", "dismissed"),
        ("تصديق القرار وإلزام المستأنف بالرسوم.", "ratify fees", "affirmed"),
        ("رد الاستئناف دون إلزام أحد بالمصاريف.", "reject", "affirmed"),
        ("رفض الطعن ومصادرة الكفالة، ويتحمل كل طرف مصاريفه.", "reject", "affirmed"),
        ("رفض الطعن وتعاد الأوراق لإعلان كل طرف بنسخة من الحكم.", "reject", "affirmed"),
        ("رفض الطعن وتعاد الأوراق للسير في إجراءات التنفيذ.", "reject", "affirmed"),
        ("نقض الحكم وإعادة الكفالة.", "revoke", "reversed"),
        ("نقض القرار وإعادة الأوراق إلى مصدرها.", "revoke remand", "vacated"),
        ("سحب الحكم وإحالة موضوع الالتماس إلى الشعبة للفصل فيه.", "revoke remand", "vacated"),
        ("نقض الحكم جزئياً.", "revoke", "mixed"),
        ("رد الاستئناف الأول وقبول الثاني.", "reject accept", "mixed"),
        ("قبول الاستئناف موضوعاً وتعديل الحكم المستأنف.", "accept", "mixed"),
        ("إلغاء الحكم القاضي برفض الاستئناف.", "revoke", "reversed"),
        ("رفض الطعن وإلغاء قرار وقف التنفيذ.", "reject", "affirmed"),
        ("نقض الحكم، وفي موضوع الاستئناف برفضه وتأييد الحكم المستأنف.", "revoke ratify", "reversed"),
        ("نقض حكمي الشعبة.", "revoke", "reversed"),
        ("تأجيل الجلسة.", "", None),
    ],
)
def test_orders(order, verdicts, outcome):
    assert summary(found(order=order)) == (verdicts, outcome)


@pytest.mark.parametrize(
    ("order", "verdicts", "outcome"),
    [
        ("رفض الدعوى.", "reject", "denied"),
        ("عدم قبول هذه الدعوى.", "reject", "dismissed"),
        ("إلزام المدعى عليه بدفع المبلغ ورفض ما عدا ذلك.", "", "mixed"),
    ],
)
def test_at_first_instance_the_claim_is_what_is_decided(order, verdicts, outcome):
    parties = "المدعي: سامر خليل عودة\nالمدعى عليه: جميل توفيق العقاد"
    assert summary(found(title="محكمة الصلح", parties=parties, order=order)) == (verdicts, outcome)


def test_the_closing_words_date_the_decision_even_when_run_into_the_order():
    assert analyze_arabic(judgment(order="رد الاستئناف. قراراً صدر بتاريخ 22/9/2020م")).date == "2020-09-22"


def test_no_winner_is_given_when_the_seeming_winner_pays_the_costs():
    analysis = analyze_arabic(judgment(order="فسخ الحكم، وفي الموضوع رد الدعوى وتضمين المستأنف الرسوم."))
    assert (analysis.outcome, analysis.winner, analysis.needs_review) == ("reversed", None, True)


@pytest.mark.parametrize(
    ("ending", "verdicts", "outcome"),
    [
        ("فإن الدائرة تورد حكمها بالآتي:\n١- رفض الطعن.", "reject", "affirmed"),
        ("يص در الحك م الآت ي:-\n. نقض الحكم-١", "revoke", "reversed"),
        ("ولما تقدم يتعين رفض الطعن.", "reject", "affirmed"),
        ("فيكون الطعن غير مقبول، إذ التوكيل يتعين أن يكون ثابتاً.", "reject", "dismissed"),
        ("بما يوجب نقضه. ولما تقدم يتعين رفض الاستئناف وتأييد الحكم المستأنف.", "revoke ratify", "reversed"),
        ("وقد أخذ الطاعن بالرأي المخالف الصادر عن أحد قضاة الاستئناف. نقرر رد الطعن.", "reject", "affirmed"),
        ("وهذا ما لا نراه.", "", None),
    ],
)
def test_the_order_is_found_however_it_is_announced(ending, verdicts, outcome):
    history = "الطعن رقم 1 لسنة 2005\nالوقائع\nقضت محكمة الاستئناف بإلغاء الحكم، فطعن الطاعن.\nالمحكمة\n"
    assert summary(apply_rules(document(history + ending))) == (verdicts, outcome)


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("صدر في ٣/٤/٢٠١٨", "2018-04-03"),
        ("صدر في 2018/4/3م", "2018-04-03"),
        ("جلسة 15 / 5 / 1991", "1991-05-15"),
        ("صدر في 3 تشرين الثاني سنة 2018", "2018-11-03"),
        ("في ١٤٣٤/٧/٤ه الموافق ٢٠١٣/٥/١٤م", "2013-05-14"),
        ("في ٢٢ محرم ١٤٢٨ه الموافق ٢/١٠ /٢٠٠٧م", "2007-02-10"),
        ("في ٢١ ربيع أول ١٤٢٨ه الموافق ٨/٢٠٠٧/٤م", "2007-04-08"),
        ("صدر في ٢/١٠ /٢٠٠٧م", None),
        ("صدر في ١٤٤٣/٨/٥هـ", None),
        ("صدر في 31/2/2018", None),
    ],
)
def test_dates(line, day):
    text = normalise(line)
    printed = find_date(text, 0, len(text))
    assert (printed and printed.day.isoformat()) == day
