"""Replies such as "We disagree" name nobody. They help or hurt whoever the court has just heard."""

from nlp.critical.phrases import ADVERBS, BASELESS, SOUND, WE, WORD, any_of, compiled

_POINT = any_of("argument; contention; assertion; suggestion; assignment; claim; position; reasoning")
_THAT_POINT = rf"(?:this|that|these|those|such|both|neither) {WORD}?{_POINT}s?"
_REBUFF = compiled(
    rf"""{WE}(?:disagree|(?:do not|cannot) agree|are (?:not |un)(?:persuaded|convinced)|think not) \.;
    {WE}(?:must )?(?:reject|cannot accept|disagree with|(?:find|see) no merit (?:in|to)) {_THAT_POINT};
    {WE}(?:hold|conclude) otherwise; (?:this|that) is (?:not (?:so|the law|correct)|wrong|incorrect) \.;
    {_THAT_POINT} {WORD}{{0,5}}?(?<!not ){BASELESS}"""
)
_ASSENT = compiled(rf"{WE}agrees? \.; {_THAT_POINT} {WORD}{{0,2}}?{ADVERBS}{SOUND}")


def reply_of(text: str) -> int:
    """-1 where it rejects what was just said ("That argument fails"), and 1 where it accepts it."""
    return -1 if _REBUFF.search(text) else int(bool(_ASSENT.search(text)))
