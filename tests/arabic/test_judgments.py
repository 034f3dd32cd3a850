"""Whole judgments, from a file's bytes through the shipped models."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.arabic.judgment import analyze_arabic
from nlp.lexicon.arabic import fold_arabic
from nlp.reading import read
from tests.arabic.helpers import JUDGMENTS, analysed, document

NAMES = sorted(path.stem for path in JUDGMENTS.glob("*.txt"))
LINES = [line for name in NAMES for line in (JUDGMENTS / f"{name}.txt").read_text("utf-8").splitlines()]


def side(analysis, wanted):
    return "، ".join(entity.name for entity in analysis.entities if entity.side == wanted)


@pytest.mark.parametrize(
    ("name", "court", "date", "docket"),
    [
        ("algeria", "المحكمة العليا", "2019-11-07", "9912345"),
        ("egypt", "محكمة النقض", "2018-04-01", "5127 لسنة 81 ق"),
        ("jordan", "محكمة التمييز", "2020-09-22", "3120/2020"),
        ("morocco", "محكمة النقض", "2016-06-14", "318"),
        ("palestine-appeal", "محكمة استئناف رام الله", "2018-11-12", "412/2018"),
        ("palestine-cassation", "محكمة النقض", "2021-03-07", "958/2019"),
        ("qatar", None, "2006-01-09", "940 لسنة 2005"),
        ("saudi", None, None, None),
        ("yemen", "المحكمة العليا", "2007-02-10", "91234"),
    ],
)
def test_the_heading_is_this_courts_own(name, court, date, docket):
    analysis = analysed(name)
    assert (analysis.language, analysis.court, analysis.date, analysis.docket) == ("ar", court, date, docket)


@pytest.mark.parametrize(
    ("name", "petitioners", "defendants"),
    [
        ("algeria", "(س.ل)", "(ك.ن)، النيابة العامة"),
        ("egypt", "مدحت عبد العظيم الجمل", "نادية حلمي مرقص، وزير المالية"),
        ("jordan", "خالد سليمان عبد الكريم العبادي", "شركة البادية للنقل"),
        ("morocco", "إدريس بن عمر الفاسي", "شركة الأطلس للعقار"),
        (
            "palestine-appeal",
            "سامر خليل يوسف البرغوثي، شركة الزيتونة للتجارة والمقاولات",
            "فاطمة إبراهيم مصطفى زيدان",
        ),
        (
            "palestine-cassation",
            "شركة الأفق الأهلية للتأمين",
            "مريم عادل رشيد حمدان، يوسف عادل رشيد حمدان، الصندوق الفلسطيني لتعويض المصابين",
        ),
        ("qatar", "الطاعن", ""),
        ("saudi", "مشعل سعد ناصر الدوسري", "شركة واحة النخيل التجارية"),
        ("yemen", "ورثة قائد ردمان الأهدل", "فيصل مهيوب الزريقي، مؤسسة الساحل للتجارة والتوكيلات"),
    ],
)
def test_parties(name, petitioners, defendants):
    analysis = analysed(name)
    assert (side(analysis, "petitioner"), side(analysis, "defendant")) == (petitioners, defendants)
    parties = [entity for entity in analysis.entities if entity.side]
    assert all(party.reason and party.evidence and party.petitioner is None for party in parties)


@pytest.mark.parametrize(
    ("name", "judges"),
    [
        ("algeria", "بلعيد مراد، زروقي ليلى"),
        ("egypt", "رفعت السيد عبد المجيد، مجدي فتحي الشناوي، حسام الدين عزت، أشرف سمير درويش"),
        ("jordan", "مازن عوض الطراونة، ناصر فالح التل، باسم عيسى المبيضين، زهير نايف الروسان"),
        ("morocco", "العربي العلوي، مليكة بامي، محمد أسراج، سعاد سحتوت"),
        ("palestine-appeal", "نزار فهمي الدجاني، وائل عبد الرؤوف شاهين، رشا كمال حمّاد"),
        (
            "palestine-cassation",
            "إيمان راغب السقا، بسام وديع حجاوي، محمد السيد الحاج ياسين، عماد سليم مسودة، كمال جبر أبو صفية",
        ),
        ("qatar", ""),
        ("saudi", "تركي بن فهد العتيق"),
        ("yemen", "حمود ناشر السنباني، عبد الله مرشد الكميم، طاهر غيلان الوصابي"),
    ],
)
def test_the_bench_leaves_out_lower_judges_clerks_and_prosecutors(name, judges):
    assert "، ".join(analysed(name).judges) == judges


@pytest.mark.parametrize(
    ("name", "for_petitioners", "for_defendants"),
    [
        ("palestine-appeal", ["هشام نمر عودة", "لينا سعيد الخطيب"], ["غسّان توفيق العقاد"]),
        (
            "palestine-cassation",
            ["نضال طه جرار", "موسى وليد الصياد", "هبة عصام قفيشة"],
            ["سناء فؤاد عرار", "فراس عمر الشوا"],
        ),
        ("jordan", ["رائد مفلح الحياري"], ["طارق هاني حدادين"]),
        ("morocco", ["رشيد بنجلون"], []),
        ("yemen", ["نبيل قاسم الحكيمي"], []),
        ("qatar", [], []),
    ],
)
def test_counsel_act_for_the_side_that_they_are_listed_under(name, for_petitioners, for_defendants):
    expected = [(n, "petitioner") for n in for_petitioners] + [(n, "defendant") for n in for_defendants]
    assert [(lawyer.name, lawyer.side) for lawyer in analysed(name).counsel] == expected


@pytest.mark.parametrize(
    ("name", "verdict", "outcome", "winner"),
    [
        ("algeria", "revoke remand", "vacated", "petitioner"),
        ("egypt", "revoke remand fees", "vacated", "petitioner"),
        ("jordan", "reject ratify", "affirmed", "defendant"),
        ("morocco", "reject fees", "affirmed", "defendant"),
        ("palestine-appeal", "reject ratify fees", "affirmed", "defendant"),
        ("palestine-cassation", "accept revoke remand", "vacated", "petitioner"),
        ("qatar", "reject", "affirmed", "defendant"),
        ("saudi", "", "granted", "petitioner"),
        ("yemen", "revoke remand", "vacated", "petitioner"),
    ],
)
def test_the_verdict_is_not_the_lower_courts_a_partys_or_a_dissents(name, verdict, outcome, winner):
    analysis = analysed(name)
    assert (" ".join(analysis.verdict), analysis.outcome, analysis.winner) == (verdict, outcome, winner)


def test_sections_come_in_order_and_a_dissent_is_marked():
    analysis = analyze_arabic(document((JUDGMENTS / "palestine-cassation.txt").read_text("utf-8").strip()))
    assert list(dict.fromkeys((p.section, p.opinion) for p in analysis.paragraphs)) == [
        ("caption", None),
        ("facts", "lead"),
        ("reasoning", "lead"),
        ("disposition", "lead"),
        ("reasoning", "dissent"),
    ]
    assert analysis.paragraphs[analysis.opinions[1].paragraph].text.startswith("الرأي المخالف")


def test_each_fact_links_to_its_printed_words():
    analysis = analysed("palestine-appeal")
    quoted = {
        (s.field, s.value): analysis.paragraphs[s.paragraph].text[s.start : s.end] for s in analysis.sources
    }
    assert quoted["date", "2018-11-12"] == "١٢/١١/٢٠١٨"
    assert quoted["judges", "رشا كمال حمّاد"] == "رشا كمال حمّاد"
    assert quoted["verdict", "ratify"] == quoted["outcome", "affirmed"] == "وتأييد الحكم"
    fields = {"title", "court", "date", "docket", "judges", "counsel", "verdict", "outcome", "winner"}
    assert {field for field, _ in quoted} == fields


def test_the_ner_tree_finds_people_who_are_not_parties():
    others = [entity.name for entity in analysed("palestine-appeal").entities if not entity.side]
    assert "محمود أحمد حسن النابلسي" in others


def test_only_a_judgment_with_something_missing_needs_review():
    assert {name for name in NAMES if analysed(name).needs_review} == {"qatar", "saudi"}
    assert analysed("yemen").unnamed_parties == ("defendant",)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-16"),
        lambda text: text.translate(str.maketrans("٠١٢٣٤٥٦٧٨٩", "0123456789")).encode("cp1256"),
        lambda text: re.sub("(?<=[بتسعفقلمن])(?=[ا-ي])", "ـ", text).encode(),
        lambda text: text.translate(str.maketrans("أإةي", "ااهی")).encode(),
        lambda text: text.replace("\n", "\u200f\n\u202b").encode(),
    ],
    ids=["utf-16", "windows-1256", "tatweel", "letter variants", "direction marks"],
)
def test_another_way_of_typing_gives_the_same_record(retype):
    def record(analysis):
        names = [*analysis.judges, *(c.name for c in analysis.counsel), analysis.title, analysis.court]
        return [fold_arabic(name) for name in names], analysis.date, analysis.docket, analysis.verdict

    retyped = retype((JUDGMENTS / "palestine-appeal.txt").read_text("utf-8"))
    assert record(analyze_arabic(read(retyped))) == record(analysed("palestine-appeal"))


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    st.lists(
        st.tuples(st.sampled_from(LINES), st.integers(0, 12), st.integers(1, 200)), min_size=1, max_size=14
    )
)
def test_any_jumble_of_lines_keeps_its_text_and_has_sound_offsets(cuts):
    lines = [line[start : start + length] for line, start, length in cuts]
    analysis = analyze_arabic(document("\n".join(lines)))
    assert [paragraph.text for paragraph in analysis.paragraphs] == lines
    for paragraph in analysis.paragraphs:
        edges = [0, *(edge for m in paragraph.mentions for edge in (m.start, m.end)), len(paragraph.text)]
        assert edges == sorted(edges)
        assert all(analysis.entities[m.entity].id == m.entity for m in paragraph.mentions)
    assert all(0 <= s.start < s.end <= len(lines[s.paragraph]) for s in analysis.sources)
