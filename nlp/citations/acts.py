"""The words in which a court says what it does to a case. The patterns read `Sentence.words`."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from nlp.analysis import Treatment
from nlp.citations.patterns import compiled, prose
from nlp.citations.sentences import CASE

_ADVERB = prose(r"""
    (?:now | hereby | therefore | thus | also | today | here | again | further | then | instead | likewise
    | both | accordingly | consequently | expressly | explicitly | specifically | formally | respectfully
    | necessarily | unanimously | partially | prospectively | squarely | clearly | plainly | readily | easily
    | factually | simply | wholly | entirely | quite | directly | similarly | finally | however | of course
    | too | in (?:\w+ )?part | to (?:that|this|such) (?:\w+ )?extent | in (?:that|this) respect | pro tanto
    | for (?:that|this) reason | at this time | henceforth)
""")
_GAP = rf"(?:,? {_ADVERB}){{0,4}},? "
_RESOLVED_TO = prose(r"""
    (?:must | do | (?:are|feel) (?:\w+ )?(?:constrained|compelled|obliged|obligated|required|bound|forced) to
    | (?:have )?(?:decided|determined|chosen|choose|elect|vote|voted|proceed) to
    | (?:take|use|accept) (?:this|the)(?: \w+'s?)? (?:opportunity|occasion|case|invitation) to
    | (?:find|deem|think|believe|conclude) (?:that )?(?:it|this) (?:is )?(?:now |an )?
      (?:necessary|appropriate|time|proper|best)(?: opportunity| occasion)? to
    | have no (?:choice|alternative) but to | (?:sit|go|consider this case) en banc (?:in order )?to)
""")
_WE = prose(rf"""
    \b(?:we{_GAP}(?:{_RESOLVED_TO}{_GAP})?
    | (?:requires?|compels?|leads?) (?:us to|that we){_GAP}
    | (?:it is (?:now )?time|the time has (?:now )?come) to{_GAP}
    | we (?P<first>[^;]{{3,400}}?)(?:,|,? and){_GAP})   # "we approve X and disapprove Y"
""")
_IS = prose(rf"""
    \b(?:(?:(?:should|must|ought to) be,? and(?: (?:it|they|the same))?{_GAP})?(?:is|are|stands?)
    | (?:must|shall|will|(?:is|are) due to|(?P<wish>should|ought to)){_GAP}be
      (?:\s(?:regarded|considered|deemed|treated)(?: as)?)?)
    {_GAP}
""")
_SHALL = rf"\b(?:is|are|must|shall|will|can|may|(?P<wish>should)){_GAP}"
_THIS_CASE = prose("""
    (?:(?:this|the (?:present|instant)) (?:case|appeal|issue|question|situation)
    | the case (?:at (?:bar|hand)|before us))
""")
_OVERRULE = "over-?rule|disapprove(?: of)?|abrogate|disavow|overturn|repudiate|recede from|abandon|retract"
_OVERRULED = "over-?ruled|disapproved|abrogated|disavowed|overturned|repudiated|receded from|abandoned"
_OVERRULING = "over-?rul|disapprov|abrogat|disavow|overturn|repudiat|reced|abandon|retract"


class Place(Enum):
    """Where the case stands."""

    OBJECT = auto()  # after the words
    SUBJECT = auto()  # of the words' verb
    BEFORE_WHICH = auto()  # as in "Jones, which we now overrule"


@dataclass(frozen=True, slots=True)
class Act:
    treatment: Treatment
    place: Place
    cue: re.Pattern[str]  # quick to find
    pattern: re.Pattern[str]
    is_opinion: bool  # anyone might say so, so the sentence must show that the court concludes it
    needs_piece: bool  # it is said of some of a case's words, as in "any language in Plessy is rejected"


def _act(
    treatment: Treatment,
    place: Place,
    cue: str,
    words: str,
    *,
    is_opinion: bool = False,
    needs_piece: bool = False,
) -> Act:
    return Act(treatment, place, re.compile(cue), compiled(words), is_opinion, needs_piece)


def _we(treatment: Treatment, cue: str, verbs: str) -> Act:
    return _act(treatment, Place.OBJECT, cue, rf"{_WE}(?:{verbs}){_GAP}")


_OVERRULINGS = (
    _we(
        Treatment.OVERRULED,
        _OVERRULING,
        rf"(?:(?:reconsider|reject|disapprove|overrule|revisit) and )?(?:{_OVERRULE})",
    ),
    _we(
        Treatment.OVERRULED,
        "no longer|depart|adhere",
        """
        (?:(?:can|will|shall) )?no longer (?:follow|adhere to) | depart from
        | (?:cannot|are unable to) adhere to
        """,
    ),
    _act(
        Treatment.OVERRULED,
        Place.OBJECT,
        "overrul|eroded|undermined|reject",
        rf"""
        \b(?:we{_GAP}(?:hold|conclude|adopt)\b[^;]{{0,300}}, (?:thereby|thus) overruling
        | (?:this|the en banc|the full) court (?:now|hereby) (?:overrules|disapproves|abrogates)
        | we have (?:now|today) overruled
        | our (?:decision today (?:to overrule|overruling)|overruling today of)
        | we (?:\w+ )?(?:confirm|hold|make clear) that [\w ]{{1,50}} ha(?:s|ve) (?:\w+ly )?overruled
        | we (?:now|today) reject(?= the (?:\S+ ){{0,2}}(?:rule|doctrine|holding|test)\b)
        | we (?:\w+ )?(?:conclude|hold) that the (?:underpinnings?|authority|foundations?) of
          (?= [^.;]{{1,40}} been so (?:eroded|undermined)\b[^.;]{{1,150}}no longer))\s
        | ^(?:in|by) overruling (?=[^.;]{{1,60}}(?:today|, we (?:do|are|now|\w+(?<!ed))\b))
        """,
    ),
    _act(
        Treatment.OVERRULED,
        Place.BEFORE_WHICH,
        _OVERRULING,
        rf"""
        (?<={CASE}),? which{_GAP}(?:we{_GAP}(?:{_OVERRULE}) | {_IS}(?:{_OVERRULED}))\b
        (?! by| in {CASE})
        """,
    ),
    _act(
        Treatment.OVERRULED,
        Place.SUBJECT,
        _OVERRULING,
        rf"""
        {_IS}(?:\w+ed and )?(?:{_OVERRULED})\b
        (?!(?: \w+){{0,3}} by\b(?! (?:this|our|today's) (?:opinion|decision|holding)(?! in))
        | \sonly(?! (?:to the extent|insofar)) | \son other | \sin (?:the )?{CASE} | \s(?:if|when|unless)\b)
        """,
    ),
    _act(
        Treatment.OVERRULED,
        Place.SUBJECT,
        "overruled",
        rf"""
        \bha(?:s|ve){_GAP}been (?:(?:effectively|implicitly|impliedly|in effect) )?overruled(?=\.|, and we)
        """,
        is_opinion=True,
    ),
    _act(
        Treatment.OVERRULED,
        Place.SUBJECT,
        "no longer|be followed|stand|correct rule",
        rf"""
        (?:{_SHALL}(?:(?:no longer|not) (?:to )?be followed
          | (?:be deemed )?no longer (?:to )?(?:be )?(?:(?:regarded|considered|deemed|accepted) (?:as )?)?
            (?:good law|the law|controlling|control|authoritative|authority|valid|viable|binding|stand))
        | \bcannot{_GAP}(?:stand|be allowed to stand)(?=\.|,| and)
        | \bdo(?:es)? not state the correct rule)\b
        """,
        is_opinion=True,
    ),
    _act(Treatment.OVERRULED, Place.SUBJECT, "rejected", rf"{_IS}rejected\b(?! by)", needs_piece=True),
)

ACTS = (
    *_OVERRULINGS,
    _we(Treatment.REVERSED, "reverse|vacate|quash", "reverse|vacate|quash"),
    _act(
        Treatment.REVERSED,
        Place.SUBJECT,
        "reversed|vacated|quashed",
        rf"{_IS}(?:reversed|vacated|quashed)\b(?! by)",
    ),
    _we(Treatment.AFFIRMED, "affirm", "affirm"),
    _we(
        Treatment.CRITICISED,
        "to follow|not follow|disagree|not agree|persuaded|reject|to adopt",
        r"""
        (?:decline|refuse|choose not) to (?:follow|adopt) | (?:will|do) not follow | disagree with
        | (?:cannot|do not) agree with | are (?:not |un)persuaded by
        | reject(?= (?:\S+ ){1,2}(?:reasoning|rationale|analysis|approach|holding|rule|test)\b)
        """,
    ),
    _act(
        Treatment.CRITICISED,
        Place.SUBJECT,
        "ly decided|persuasive",
        rf"\b(?:is|are|was|were){_GAP}(?:(?:wrong|incorrect|erroneous)ly decided|(?:un|not )persuasive)\b",
        is_opinion=True,
    ),
    _we(Treatment.DISTINGUISHED, "distinguish", "distinguish"),
    _act(
        Treatment.DISTINGUISHED,
        Place.SUBJECT,
        "distinguish|apposite|inapplicable|n point|control|not apply",
        rf"""
        \b(?:(?:is|are){_GAP}
          (?:distinguishable|inapposite|inapplicable here|not (?:on|in) point|not controlling|not apposite)
        | (?:can|may) be{_GAP}distinguished | (?:is|are) (?:easily|readily) distinguished
        | do(?:es)? not control(?=\.| (?:here|this|our|the (?:outcome|result)))
        | do(?:es)? not apply (?:here|to this case))\b
        """,
    ),
    _act(
        Treatment.DISTINGUISHED,
        Place.OBJECT,
        "distinguish|differ|unlike|misplaced|apposite",
        rf"""
        \b(?:{_THIS_CASE}{_GAP}(?:is{_GAP}(?:(?:distinguishable|different) from|unlike)|differs from)
        | distinguish(?:es)? {_THIS_CASE} from
        | reliance (?:up)?on(?= [^.;]{{0,80}}\bis{_GAP}misplaced)
        | we{_GAP}find(?= \S+(?: and \S+)? (?:to be )?(?:\w+ly )?(?:distinguishable|inapposite)))\s
        """,
    ),
    _we(
        Treatment.FOLLOWED,
        "follow|adhere|reaffirm|bound by|adopt|agree with",
        "(?:(?:will|continue to) )?(?:follow|adhere to)|reaffirm|(?:are|remain) bound by|adopt|agree with",
    ),
    _act(
        Treatment.FOLLOWED,
        Place.SUBJECT,
        "control|governs|dispositive",
        rf"""
        \b(?:controls?|governs)(?=\.| (?:here|this case|our decision|the (?:outcome|result|disposition)))
        | \b(?:is|are){_GAP}(?:controlling|dispositive)(?=\.| (?:here|in this|of this))
        """,
    ),
    _act(
        Treatment.FOLLOWED,
        Place.OBJECT,
        "controlled|governed|following",
        rf"""
        \b{_THIS_CASE} is{_GAP}(?:controlled|governed) by\s
        | ^following (?=[^,]{{1,40}}, we (?:hold|conclude))
        """,
    ),
)
