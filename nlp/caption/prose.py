"""Tell running text from a list of names."""

import re

from nlp.lexicon.lists import word_set

# Captions have descriptions in lower case too, but hardly ever a verb or a personal pronoun.
_VERBS = word_set(
    """is was were are has had have we We he He she She it It they They this This not did does be been would
    must may should can will held holds filed sued brought appeals appealed argues seeks moves contends said
    See see because when but if you your challenges requires"""
)
_WORD = re.compile(r"(?<![\w'’/-])[A-Za-z]+(?![\w/-])")
_CAPTION_WORD = re.compile(
    r"and$|the$|for$|his$|her$|their|its$|all$|capacit|official|individual|behalf|other|similarly|situated"
    r"|corporat|company|limited|liability|partners|through|next|friend|minor|parent|guardian|estate|deceas|known"
    r"|doing|business|them|trustee|personal|represent|admin|execut|wife|husband|also|formerly|inclusive|class"
    r"|plaintiff|defendant|appell|petitioner|respondent|versus|against|herself|himself|natural|another|non-?profit"
    r"|municipal|foreign|domestic|political|subdivision|unincorporated|association|intervenor"
)
_EXAMINED = 1500
_MOST_ORDINARY = 12  # words that no caption needs


def _words(text: str) -> list[str]:
    return _WORD.findall(text[:_EXAMINED].replace("of appeals", "of Appeals"))


def count_verbs(text: str) -> int:
    return sum(word in _VERBS for word in _words(text))


def is_prose(text: str) -> bool:
    words = _words(text)
    verbs = sum(word in _VERBS for word in words)
    if verbs > 3:
        return True
    ordinary = sum(len(word) > 2 and word.islower() and not _CAPTION_WORD.match(word) for word in words)
    length = text.count(" ", 0, _EXAMINED) + 1
    return (verbs > 0 and verbs + ordinary > min(length / 6, _MOST_ORDINARY)) or (
        ordinary > 2 and ordinary > length / 3
    )
