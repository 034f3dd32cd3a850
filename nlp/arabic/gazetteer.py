"""What kind of name a word can begin. No list here holds a judge's or a party's name."""

import json
from dataclasses import dataclass
from functools import cache

from nlp import version
from nlp.arabic.normalise import vocabulary
from nlp.lexicon.titles import ARABIC_HONORIFICS

WEIGHTS = version.WEIGHTS / "arabic"
LEXICON_FILE = "lexicon.json"

_BODIES = vocabulary(
    """شركة مؤسسة بنك مصرف وزارة جمعية صندوق هيئة مكتب محلات مصنع وكالة إدارة مصلحة بلدية جامعة مجلس لجنة
    مستشفى نقابة اتحاد مجموعة سلطة نيابة حكومة فندق مدرسة مركز معرض مطعم غرفة دائرة ديوان معهد كلية صيدلية
    مطابع مصانع خطوط تعاونية منظمة نادي"""
)
ORGANISATION_HEADS = _BODIES | {"ال" + body for body in _BODIES} | vocabulary("أمانة الدولة الحق")
OFFICIALS = vocabulary("وزير رئيس مدير محافظ النائب مأمور الممثل وكيل")
HEIRS = vocabulary("ورثة ورثاء تركة")
HONORIFICS = ARABIC_HONORIFICS | vocabulary(
    """السيدين السيدان السيدتين السادة الأستاذة الأستاذين الأستاذان الأساتذة
    الدكتورة د الشيخ الحاج الحاجة المهندس الأخ المرحوم المرحومة فضيلة سعادة معالي عطوفة المدعو"""
)
# A name cannot end on one of these.
NAME_LINKS = vocabulary("بن ابن بنت أبو أبي أم عبد آل ولد")
ADDRESS_HEADS = vocabulary(
    """شارع ش م حي محافظة مديرية مدينة قرية مخيم عمارة مفرق طريق ميدان منطقة قضاء بيت دير كفر خربة سكان
    العنوان عنوانه عنوانها وعنوانه وعنوانها المقيم المقيمة الكائن الكائنة ومقرها مقرها"""
)
TOWNS = vocabulary(
    """صنعاء عدن تعز الحديدة حضرموت المكلا إب أبين لحج ذمار حجة صعدة مأرب شبوة المهرة البيضاء الضالع سيئون
    الأمانة العاصمة القدس نابلس الخليل جنين طولكرم قلقيلية أريحا سلفيت طوباس غزة رفح البيرة رام خانيونس عمان
    إربد الزرقاء العقبة السلط الكرك القاهرة الإسكندرية الجيزة طنطا المنصورة أسيوط الرياض جدة الدمام مكة
    الدوحة دبي أبوظبي الشارقة المنامة مسقط بغداد البصرة الموصل دمشق حلب حمص بيروت طرابلس بنغازي الخرطوم
    صفاقس وهران قسنطينة الرباط فاس مراكش"""
)
# Elsewhere a first waw is the conjunction.
_WAW_NAMES = vocabulary(
    """وليد وائل وسيم وسام وفاء وداد وديع وهيب وهيبة وهبة وهبي وحيد وجدي وجيه وجدان وصفي وضاح وردة ورود وئام
    وفيق واصف وازع وهدان وزير وزارة وكالة وكيل ورثة ورثاء ولد ولاء وعد واصل وادي وافي"""
)


@dataclass(frozen=True, slots=True)
class Gazetteer:
    """Words by the tag that the public name corpora mostly give them. `common` words are mostly no name."""

    people: frozenset[str]
    places: frozenset[str]
    organisations: frozenset[str]
    common: frozenset[str]


@cache
def load_lexicon() -> Gazetteer:
    lists = json.loads((WEIGHTS / LEXICON_FILE).read_text(encoding="utf-8"))
    return Gazetteer(**{kind: frozenset(words.split()) for kind, words in lists.items()})


def is_personal_name(word: str) -> bool:
    is_compound = word.startswith(("عبد", "ابوبكر"))
    return is_compound or word in NAME_LINKS or word in load_lexicon().people


def has_conjunction(word: str) -> bool:
    return len(word) > 3 and word[0] == "و" and word not in _WAW_NAMES and word not in load_lexicon().people
