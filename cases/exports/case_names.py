"""A case's name as American citations abbreviate it: "Ark. Valley Elec. Coop. Corp. v. Davis"."""

import re
from functools import cache

from reporters_db import CASE_NAME_ABBREVIATIONS

from nlp.lexicon.known_courts import Court
from nlp.lexicon.lists import one_of, word_set
from nlp.lexicon.state_names import CITED_STATES
from nlp.lexicon.versus import VERSUS

# Where the Free Law Project's table has two forms, or none.
_OWN_FORMS = {"Advertising": "Advert.", "County": "Cnty.", "Counties": "Cntys.", "Attorney": "Att'y"}
_BETWEEN_PARTIES = re.compile(rf"( {VERSUS} | ex rel\. |^(?:In re|Ex parte) )")
# A place that is the whole party is spelled out.
_PLACE = re.compile(
    r"(?:City|County|Town|Township|Village|Borough|Parish|State|Commonwealth|People) of [^,]+"
    rf"|[^,]+ (?:County|Parish|Township)|United States|{one_of(CITED_STATES)}"
)
_STATE = re.compile(
    rf"(?:The )?(?P<style>State|Commonwealth|People) of (?:the State of )?(?P<state>{one_of(CITED_STATES)})"
)
_BODY_OF_PLACE = re.compile(r" of .{0,100} (?:County|Parish|Township)$")
_OFFICES = word_set("Commissioner Secretary Director Administrator")
_SURNAMES = word_set("North South East West Street Road Parish Merchant Virginia Georgia Washington")
_NEEDLESS = re.compile(r"^The (?!King$|Queen$)|(?<=^United States) of America$")
# "Inc." adds nothing to a name that already says that it is a business.
_SECOND_FORM = re.compile(r"(\b(?:Ass'n|Bros\.|Co\.|Corp\.|Ins\.|R\.R\.).{0,80}?),? (?:Inc|Ltd)\.?$")


def abbreviate_case_name(title: str, court: Court | None = None) -> str:
    parts = _BETWEEN_PARTIES.split(title)
    parts[::2] = (_state(name, court) or _party(name) for name in parts[::2])
    return "".join(parts)


def _state(name: str, court: Court | None) -> str | None:
    """The State of Ohio is "State" in its own courts, and "Ohio" in any other."""
    found = _STATE.fullmatch(name)
    if not (found and court and (court.state or "United States" in court.name)):
        return None
    is_at_home = court.state == found["state"] and "United States" not in court.name
    return found["style" if is_at_home else "state"]


def _party(name: str) -> str:
    name = _NEEDLESS.sub("", name)
    is_place = _PLACE.fullmatch(name) and not _BODY_OF_PLACE.search(name)
    if is_place or (" " not in name and name not in _OFFICES):
        return name
    pattern, forms = _abbreviations()

    def shortened(word: re.Match[str]) -> str:
        may_be_surname = word[0] in _SURNAMES and word.end() == len(name)
        is_named_place = word[0] in CITED_STATES and not name.startswith(("Estate of", "Marriage of"))
        is_person = name.endswith("George ", 0, word.start()) or (may_be_surname and not is_named_place)
        return word[0] if is_person else forms[word[0]]

    return _SECOND_FORM.sub(r"\1", pattern.sub(shortened, name))


@cache
def _abbreviations() -> tuple[re.Pattern[str], dict[str, str]]:
    forms = {word: short for short, words in CASE_NAME_ABBREVIATIONS.items() for word in words}
    plurals = {
        re.sub("y$", "ie", word) + "s": re.sub(r"(\.?)$", r"s\1", short, count=1)
        for word, short in forms.items()
        if short[1:2].islower() and not short.endswith("s.")
    }
    forms = plurals | forms | _OWN_FORMS | CITED_STATES
    return re.compile(rf"(?<![\w'’]){one_of(forms)}(?![\w'’])"), forms
