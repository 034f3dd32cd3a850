import pytest

from nlp.arabic.judgment import analyze_arabic
from tests.arabic.helpers import BENCH, document, found, judgment

OTHER_SIDE = "\nالمستأنف عليه: جميل توفيق العقاد"


def names(parties, side="petitioner"):
    return [party.name.text for party in found(parties=parties).parties if party.side == side]


@pytest.mark.parametrize(
    ("brings", "answers"),
    [
        ("المستأنفة:", "المستأنف عليهما:"),
        ("المستأنفون :-", "المستأنف ضدهم :-"),
        ("الجهة الطاعنة:", "الجهة المطعون ضدها:"),
        ("الطاعنتان:\n", "المطعون عليهن:\n"),
        ("المميز /", "المميز عليه /"),
        ("المستأنف (المدعى عليه):", "المستأنف عليه (المدعي):"),
        ("المستأنف / المدعى عليه:", "المستأنف عليه / المدعي:"),
        ("المدعي:", "المدعى عليه:"),
        ("المستدعي:", "المستدعى ضده:"),
        ("الملتمس:", "الملتمس ضده:"),
        ("المرفوع من:\n", "ضد\n"),
    ],
)
def test_each_pair_of_labels_gives_the_sides(brings, answers):
    parties = found(parties=f"{brings} سامر خليل البرغوثي\n{answers} جميل توفيق العقاد").parties
    assert [(p.name.text, p.side) for p in parties] == [
        ("سامر خليل البرغوثي", "petitioner"),
        ("جميل توفيق العقاد", "defendant"),
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("سامر خليل عودة / رام الله - شارع الإرسال", ["سامر خليل عودة"]),
        ("سامر خليل عودة من رام الله", ["سامر خليل عودة"]),
        ("سامر خليل عودة، هوية رقم 901234567، نابلس", ["سامر خليل عودة"]),
        ("سامر خليل عودة / بني نعيم", ["سامر خليل عودة"]),
        ("زكاء طهبوب شاور / الخليل", ["زكاء طهبوب شاور"]),
        ("1) سامر خليل عودة 2) هبة وليد قفيشة", ["سامر خليل عودة", "هبة وليد قفيشة"]),
        ("سامر خليل عودة وهبة وليد قفيشة", ["سامر خليل عودة", "هبة وليد قفيشة"]),
        ("سامر وليد عودة و أحمد وائل عودة", ["سامر وليد عودة", "أحمد وائل عودة"]),
        ("سامر خليل عودة، أحمد خليل عودة", ["سامر خليل عودة", "أحمد خليل عودة"]),
        ("شركة سامر وأحمد للتجارة والنقل", ["شركة سامر وأحمد للتجارة والنقل"]),
        ("سامر خليل عودة وشركاه", ["سامر خليل عودة وشركاه"]),
        ("شركة النورس م.خ.م ممثلة بمديرها سامر خليل عودة", ["شركة النورس"]),
        ("سامر خليل ب رغوث", ["سامر خليل ب رغوث"]),  # a stray space does not lose the party
        ("بلدية نابلس / نابلس", ["بلدية نابلس"]),
        ("بنك القدس (بنك الريف (سابقاً))", ["بنك القدس"]),
        ("الدكتور سامر خليل عودة بصفته الشخصية", ["سامر خليل عودة"]),
        ("سامر خليل عودة وكيله المحامي هشام نمر جرار", ["سامر خليل عودة"]),
        ("ليلى حسن عودة بالولاية عن ابنتها هند سامر عودة", ["ليلى حسن عودة", "هند سامر عودة"]),
        (
            "سامر خليل عودة ومحمد خليل\nالعزي وأحمد خليل العزي",
            ["سامر خليل عودة", "محمد خليل العزي", "أحمد خليل العزي"],
        ),
    ],
)
def test_a_row_gives_names_without_addresses_titles_or_agents(rows, expected):
    assert names(f"المستأنف: {rows}{OTHER_SIDE}") == expected


@pytest.mark.parametrize(
    "row",
    [
        "م/تعز. الطاعن: سامر خليل عودة",
        "الطاعن:\nتعز مدعى عليه سامر خليل عودة",
        "المرفوع من:\nأمانة العاصمة طالب التنفيذ سامر خليل عودة الطاعن:",
        "المرفوع من:\nتعز مدعي سامر خليل عودة الطاعن:\nهشام نمر جرار/عنه",
        ": المرفوع من(123) لنظر الطعن التجاري رقم\nسامر خليل عودة تعز",
        "المرفوع من:\nرحمن عاب ال\nمحم د عب الطاعن:\nسامر خليل عودة",
        "المرفوع من:\nغيل باوزير – م/حضرموت سامر خليل عودة",
    ],
)
def test_a_table_row_read_from_the_wrong_end(row):
    assert names(f"{row}\nالمطعون ضده: جميل توفيق العقاد") == ["سامر خليل عودة"]


@pytest.mark.parametrize(
    "counsel",
    [
        "وكيلاه المحاميان: هشام نمر جرار ولينا سعيد الخطيب مجتمعين ومنفردين / نابلس",
        "وكلاؤه المحامون:\n1- هشام نمر جرار / نابلس\n2- لينا سعيد الخطيب / جنين",
        "وكيلاه المحامي هشام نمر جرار و/أو\nالمحامية لينا سعيد الخطيب",
        "وكيلاه المحاميان هشام نمر جرار،\nلينا سعيد الخطيب\nعمارة محمد حسن - نابلس",
        "وكيلا المستأنف: هشام نمر جرار ولينا سعيد الخطيب",
        "وكيلا المستأنف المحاميان هشام نمر جرار ولينا سعيد الخطيب",
    ],
)
def test_counsel_are_never_taken_for_parties(counsel):
    findings = found(parties=f"المستأنف: سامر خليل عودة\n{counsel}{OTHER_SIDE}")
    assert [party.name.text for party in findings.parties] == ["سامر خليل عودة", "جميل توفيق العقاد"]
    assert [(lawyer.name.text, lawyer.side) for lawyer in findings.lawyers] == [
        ("هشام نمر جرار", "petitioner"),
        ("لينا سعيد الخطيب", "petitioner"),
    ]


def test_joined_appeals_put_a_party_on_both_sides_and_name_no_winner():
    header = f"""الاستئناف الأول رقم 1/2020\nالمستأنف: سامر خليل عودة{OTHER_SIDE}
الاستئناف الثاني رقم 2/2020\nالمستأنف: جميل توفيق العقاد\nالمستأنف عليه: سامر خليل عوده"""
    analysis = analyze_arabic(judgment(parties=header, order="رد الاستئنافين."))
    assert [(e.name, e.side) for e in analysis.entities] == [
        ("سامر خليل عودة", "both"),
        ("جميل توفيق العقاد", "both"),
    ]
    assert (analysis.outcome, analysis.winner, analysis.needs_review) == ("affirmed", None, True)


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("وحضر المحامي /نبيل قاسم الحكيمي عن المستأنف عليها.", [("نبيل قاسم الحكيمي", "defendant")]),
        ("وردت على لسان محاميها الأستاذ بوقرة لخضر المعتمد لدينا.", [("بوقرة لخضر", None)]),
        ("واختار الطرفان المحامي أمين صالح الحاجبي محكماً.", []),
        ("وتقدم بواسطة محاميه بالعريضة المؤرخة أمس.", []),
        ("ورد محاميه على الدعوى.", []),
    ],
)
def test_a_lawyer_in_the_text_is_counsel_only_when_acting_for_someone(facts, expected):
    assert [(lawyer.name.text, lawyer.side) for lawyer in found(facts=facts).lawyers] == expected


def test_a_header_too_long_to_read_whole_says_so():
    listed = "\n".join(f"{number}- سامر خليل البرغوثي" for number in range(1, 700))
    text = f"{BENCH}\nالمستأنفون:\n{listed}\nالمستأنف عليها: فاطمة إبراهيم زيدان\nالوقائع"
    assert "caption_cut_short" in analyze_arabic(document(text)).review_codes
