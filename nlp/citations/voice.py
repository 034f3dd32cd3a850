"""Whether the court says a thing itself, and means it: no request, question, supposition or report."""

import re

from nlp.citations.patterns import compiled, prose
from nlp.citations.sentences import CASE

_PLEADS = prose(r"""
    argu\w+ | contend\w* | contention | urg\w+ | ask\w* | assert\w* | claim(?:s|ed|ing) | insist\w*
    | maintain\w* | submit\w* | request\w* | propos\w+ | invit(?:es?|ed|ing) | says? | concede[sd]
    | respond(?:s|ed) | counters | according to | (?:position|view|claim) that | dissent\w* | concurr\w+
    | in (?:his|her|its|their|my|[\w ]{1,30}'s?) (?:view|opinion)
""")
_REPORTS = prose(r"""
    suggest\w* | said | stat(?:es|ed|ing) | held | holds | conclude[sd] | believe[sd] | agree[sd] | thinks
    | thought | reasoned | ruled | found | finds | note[sd] | recogniz(?:es|ed|ing) | determined | indicat\w+
    | (?:reasons|decided|announced) that | declared | wrote | observed | explained
""")
_SUPPOSES = prose(r"""
    whether | if | unless | until | (?:so|as) long as | assum\w+ | suppos\w+ | were we | when | before | would
    | could | might | either | neither | nor | never | nothing | none | (?:disagree|doubt|deny) that
    | (?:not|cannot|no) (?:\w+ ){0,3}(?:that|think|believe|hold|say|mean|conclude|agree|persuaded|decide)
""")
_NOT_THE_COURTS = re.compile(rf"\b(?:{_PLEADS}|{_REPORTS}|{_SUPPOSES})\b")
_PLEADING = re.compile(rf"\b(?:{_PLEADS}|i|my)\b")
_COLOURS_THE_SENTENCE = compiled(rf"""
    \? | \bi (?:would|dissent|concur|think|believe)\b
    | \bthe majority(?:'s| opinion)(?! (?:\w+ )?in {CASE})   # a dissent that was not seen to be one
    | , (?:\w+ ){{1,3}}
      (?:argues?|contends?|says?|urges?|asserts?|insists?|maintains?|held|reasoned|concluded|said)[,.]
    | , according to\s
    | ^\W*(?:(?:but|and|even|only) )?
      (?:if|unless|were we|had we|in (?:his|her|its|their|my|[\w ]{{1,30}}'s) view)\b
      (?! (?:and )?to the extent| any(?:thing)?\b| there)
""")
_OF_EARLIER_CASE = re.compile(
    rf"\W*(?:\w+, )?(?:in {CASE},? (?:we|the court|this court) \w+(?:ed|ld|id)\b|there, )"
)
# What such a clause says does not bear on who speaks in the main one.
_LEADING_CLAUSE = compiled(r"""
    \b(?:(?:if and )?to (?:the|whatever|any) (?:extent|degree) | (?:insofar|so far|inasmuch) as
    | because | since | although | while | having
    | for (?:all )?(?:of )?(?:the|these|those) (?:\w+ )?reasons | finding | believing
    | in (?:light|view) of | as (?:\w+ ){0,2}\w+ed | if (?:any|anything|there))\b.{0,1000},
""")
_WE_CONCLUDE = compiled(r"""
    \bwe (?:(?!not\b|cannot\b|would\b|could\b|might\b|never\b)\w+,? ){0,3}?
    (?:conclude | hold | agree | think | believe | find | decide | determine | declare
      | make (?:it )?(?:clear|explicit)
      | have (?:\w+ )?(?:concluded|decided|determined|come to the conclusion)
      | are (?:(?!not\b)\w+ )?(?:convinced|persuaded|satisfied|of (?:the )?opinion))\b
    | \bin our (?:view|opinion|judgment) | \bour conclusion (?:is )?that
""")
_FOLLOWS = compiled(r"""
    \b(?:therefore|accordingly|thus|consequently|it follows|mean|for (?:all )?th\w+ (?:\w+ )?reasons?)\b
""")
_NEW_CLAUSE = re.compile(r"^.*(?:; |, (?:and |but )?| and )", re.M)
_BEFORE_WE = re.compile(r"\b(?:should|shall|must|can|may|do|did|why|how|where|only)\W+$")
_CONCEDING = re.compile(r"\b(?:while|although|though) $")
_UNRESOLVED = compiled(rf"""
    \b(?:not|no|never|declin\w+|refus\w+|should|could|would|may|might|can|cannot|whether|if|asked|urged
    | invited|either|need|had|did|to \w+(?:,| {CASE})? ?$)\b
""")
_PAST = re.compile(r"(?:\w+ly )?(?:\w+ed|held|said)\b|have .* that ")
EXTENT = compiled(
    r"\b(?:to (?:the|that|this|such|whatever|any) (?:\w+ )?(?:extent|degree)|insofar|so far as|pro tanto)\b"
)


def is_courts_own(words: str, start: int) -> bool:
    """`start` is where the clause's subject starts."""
    return is_asserted(words, start) and not _OF_EARLIER_CASE.match(words)


def is_asserted(words: str, start: int) -> bool:
    lost_comma = "," * words.startswith(("it ", "they "), start) * (not words.endswith("that ", 0, start))
    before = _LEADING_CLAUSE.sub("", words[:start] + lost_comma)
    own, other = _WE_CONCLUDE.search(before), _NOT_THE_COURTS.search(before)
    is_court_speaking = own and not (other and other.start() < own.start())
    if is_court_speaking or (words.startswith("we ", start) and not before.endswith(" that ")):
        before = _NEW_CLAUSE.sub("", before)
    return not (_NOT_THE_COURTS.search(_WE_CONCLUDE.sub("", before)) or _COLOURS_THE_SENTENCE.search(words))


def is_resolved(words: str, act: re.Match[str]) -> bool:
    """For "we overrule": that it is no "should we overrule", nor the second verb of "we decline to"."""
    before, first = words[: act.start()], act.groupdict().get("first") or ""
    if _BEFORE_WE.search(before) or (_CONCEDING.search(before) and "agree" in act[0]):
        return False
    first_verb = re.split(r"\b(?:that|which|because)\b", first)[0]
    return not (_UNRESOLVED.search(first_verb) or _PAST.match(first))


def is_concluded(words: str) -> bool:
    """What tells a ruling that a case "is no longer good law" from anyone's remark."""
    return bool(_WE_CONCLUDE.search(words) or EXTENT.search(words) or _FOLLOWS.search(words))


def is_pleading(words: str) -> bool:
    """After such a sentence, "it should be overruled" may go on with what a party or a dissenter wants."""
    return bool(_PLEADING.search(words))
