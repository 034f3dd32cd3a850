"""The grammar of a court's orders. Each pattern's `verb` group is the word that orders."""

import re

from nlp.record.order_verbs import GERUND, PARTICIPLE, PRESENT, Act


def _pattern(verbose: str) -> re.Pattern[str]:
    return re.compile(verbose, re.I | re.X)


def _either(phrases: str) -> str:
    """Lets a plain list of alternatives keep its spaces inside a verbose pattern."""
    return f"(?-x:{phrases})"


_PRESENT = rf"(?P<verb>{_either(PRESENT)})\b"
_PARTICIPLE = rf"(?P<verb>{_either(PARTICIPLE)})\b"
_ADVERB = _either(
    r"\w+ly|therefore|thus|hereby|now|also|further|then|hence|however|nonetheless|nevertheless|otherwise"
    r"|again|likewise|each|both|all|too|of course|in part|in each instance|as a result"
    r"|in (?:all|every|other) (?:\w+ )?(?:respects?|things)"
)
_ADVERBS = rf"(?:,?\ {_ADVERB},?){{0,3}}"
_ASIDE = r"(?:,[^,;]{1,120},)?"  # "must, at this time, be denied"
_MODAL = _either(
    r"(?: (?:must|will|shall|should|do|(?:am|are) \w+ to|have no \w+ but to|need only|ought to"
    r"|ha(?:s|ve) decided to))?"
)
_PASSIVE_MODAL = _either(
    r"must|should|will|shall|ought to|(?:is|are) (?:due |liable )?to|(?:deserves?|has|have|falls?) to|hereby"
)
_AND = r"(?:\band|\bbut|[,;])"
_THE_COURT = _either(r"we|I|(?:the|this) (?:court|undersigned)(?! set )")
_RECOMMENDS = rf"\b (?:I|it\ is|the\ (?:court|undersigned)) {_ADVERBS} \s recommend(?:s|ed)? \b"
_REASONS = (
    "hold|conclude|agree|disagree|find|reject|decline|see|answer|overrule|do|are|granted|lack|accept|adopt"
    "|construe|treat|discern|perceive|exercise|refuse|am|have|determine|withdraw|lift|strike|extend|consider"
)

ANY_VERB = re.compile(f"{PRESENT}|{PARTICIPLE}|{GERUND}")  # in lower case, as a quick first test
ANY_PARTICIPLE = _pattern(rf"\b{_PARTICIPLE}")

# "We therefore affirm", "The Court GRANTS", "I am constrained to dismiss"
WE_ORDER = _pattern(
    rf"""\b {_THE_COURT} (?:(?<=\ court){_ASIDE}|(?<=\bwe){_ASIDE})? {_ADVERBS} {_MODAL} {_ADVERBS}
    (?::\s\(?\w[.)])? \s {_PRESENT}"""
)
# Judges set the words that order in capitals, however they build the sentence: "... and so DENIES it."
CAPITAL_ACTIVE = _pattern(
    rf"(?<=(?-i:[a-z,])\s) (?=(?-i:[A-Z]{{4}})) {_PRESENT} (?=\s(?-i:.?[a-z]|[A-Z][a-z]))"
)
CAPITAL_PASSIVE = _pattern(rf"(?<=(?-i:[a-z,)\]])\s) (?=(?-i:[A-Z]{{4}})) {_PARTICIPLE}")
# "IT IS ORDERED granting the motion", "We will enter an order denying it", "I recommend denying it"
ORDER_DOING = _pattern(
    rf"""\b (?: it \s is {_ADVERBS} \s ordered
              | {_THE_COURT} {_ADVERBS} (?: \s recommends?
                  | (?:\s will|\s shall)? {_ADVERBS} \s (?:enter|issue|make)s? \s an? \s (?:\w+\s)? order )
              | (?:order|judgment) \s (?:will|shall) \s (?:be\ entered|be\ issued|enter|issue) )
    \s (?P<verb>{GERUND}) \b"""
)
# "The undersigned RECOMMENDS that the District Court grant the motion"
RECOMMENDS_THAT_IT = _pattern(
    rf"""{_RECOMMENDS} \s that \s the \s (?:\w+\s)? (?:court|judge) {_ASIDE} \s {_PRESENT}"""
)
# "The decision of the Tribunal is to allow the appeal", "I ... proceed to dismiss it"
DECIDED_TO = _pattern(
    rf"""\b (?: (?:my|our|the) \s decision \s (?:of\ (?:the|this)\ (?:\w+\s){{1,2}})? is
              | (?: I | we | \bI \s [^.;]{{0,120}} \s and ) {_ADVERBS} \s proceed
              | (?:I|we) \s (?:am|are) \s satisfied \s that \s it \s is \s (?:just|right|appropriate)
                (?:\ and\ \w+)? )
    \s to \s {_PRESENT}"""
)
# "The Board dismisses the appeal". A court that reviews a board speaks of it in the past.
BODY_ORDERS = _pattern(
    rf"""\b (?:the|this) \s (?:board|tribunal|panel|commission|authority)
    {_ADVERBS} (?:\s (?:would|will|has\ decided\ to))? {_ADVERBS} \s {_PRESENT}"""
)
# "I would allow the appeal"
I_WOULD_ORDER = _pattern(
    rf"\b (?:I|we) {_ADVERBS} \s (?:would|propose\ to) {_ASIDE} {_ADVERBS} \s {_PRESENT}"
)
# "I allowed the appeal in part", "my reasons for dismissing the appeal": reasons given after the order
I_ORDERED = _pattern(
    rf"""\b (?: (?:I|we) {_ADVERBS} (?:\s have)? {_ADVERBS} | (?:my|our) \s reasons \s for | I \s am )
    \s (?P<verb> (?:allow|dismiss|grant)(?:ed|ing) | refus(?:ed|ing) ) \b"""
)
# "We find no error, and affirm"
WE_HOLD_AND_ORDER = _pattern(
    rf"""\b we \s (?:\w+\s)? (?:{_REASONS}) \b [^;]{{0,400}}?
    (?:\band|\bso|,) {_ADVERBS} \s (?P<verb>affirm|reverse|vacate) \b"""
)
# "We lack jurisdiction and dismiss the appeal", "The Court ADOPTS the report and GRANTS the motion"
WE_HOLD_AND_RULE = _pattern(
    rf"""\b {_THE_COURT} \s (?:\w+\s)? (?:{_REASONS})s? \b
    (?: (?:(?!\b(?:to|should|must|may|can)\b)[^;]){{0,200}}?   # what follows those is another's act,
        (?:\band|\bbut|,) {_ADVERBS}
      | [^;]{{0,200}}? \band ,? \s (?:accordingly|therefore|hereby|consequently) ,? )   # unless it concludes
    \s (?P<verb> dismiss(?:es)? | grants? | deny | denies | allow | refuse ) \b (?!\s of\b)"""
)
# Nevada: "We ORDER the judgment AFFIRMED"
WE_ORDER_IT = _pattern(rf"\b we \s (?-i:ORDER) (?=\s) [^.;]{{0,100}}? \s (?=(?-i:[A-Z]{{4}})) {_PARTICIPLE}")
# "We affirm the conviction | but (b) vacate the sentence"; not "and grant of summary judgment"
AND_ORDER = _pattern(rf"{_AND} (?:\s\(\w\))? {_ADVERBS} {_MODAL} {_ADVERBS} \s {_PRESENT} (?!\s of\b)")

IS_ORDERED = _pattern(
    rf"""\b (?: is | are | stands?
              | {_PASSIVE_MODAL} {_ASIDE} {_ADVERBS} \s be   # "must be reversed"
              | (?:and|hereby|same) \s is (?:\ hereby)? ,   # "be, and the same hereby is, denied"
              | (?:is|are) \s \w+ed \s and               # "is adopted and affirmed"
              | (?<=,\s) unanimously )               # New York: "Order, entered May 1, unanimously affirmed"
    {_ADVERBS} :? [\s-]? {_PARTICIPLE}"""
)
ORDERED_THAT_IT_BE = _pattern(
    rf"""(?: \b (?: ordered | adjudged? | decreed                       # "ORDERED that the writ be denied"
                  | (?:I|we|court) \s (?:\w+\s){{0,2}} (?:order|direct)s? \s that
                  | advise \s (?:his|her) \s majesty ) \b .{{0,200}}?   # the Privy Council
           | ^ (?:\W?\w{{1,2}}\W{{1,2}})? the \s (?:(?!\bthat\b)[^,;]){{0,120}}?
         )   # Australia: "1. The appeal be allowed"
    \b be (?<!to\ be) (?<!not\ be) (?<!can\ be) (?<![cw]ould\ be) (?<!may\ be) (?<!might\ be)
    {_ADVERBS} \s {_PARTICIPLE}
    """
)
# "The judgment is reversed | and the cause remanded"
AND_ORDERED = _pattern(
    rf"""{_AND}
    (?: \s (?:the|its|his|her|their) \s (?:[\w'’-]+\s){{0,3}} [\w'’-]+   # a short subject,
        (?<!court) (?<!was) (?<!were) (?<!had) )?                        # but not "and the court denied"
    {_ADVERBS} \s {_PARTICIPLE}"""
)

_FORMULA_WORD = _either(
    r"judge?ments?|orders?|decrees?|decisions?|appeals?|petitions?|writs?|motions?|applications?|convictions?"
    r"|sentences?|awards?|cases?|causes?|cross|review|enforcement|certiorari|mandamus|rehearing|stay|leave"
    r"|direct|the|of|for|to|on|in|and|as|part|all|both|with|so|court|district|trial|circuit|below|\w+ly"
    r"|rule|claims?|determination|relief|held|result|disposition|outcome|per curiam"
)
# "Judgment affirmed.", but not the history "The Court of Appeals affirmed the judgment."
FORMULA = _pattern(
    rf"""
    (?> \W{{0,3}} (?: (?:No\.\s)? [\d-]{{1,8}} \W{{1,3}} )? )        # a paragraph's or a docket's number
    (?: by\ the\ court \W{{1,4}} )?                                  # Wisconsin's mandate
    (?! (?:on\s\w+,?\s)? (?:the\s)? (?:\w+\s){{0,2}} (?:court|circuit)\b )   # a court as the subject
    (?: (?:judgment|order|decree)s? \s of \s
        (?: (?:(?-i:[A-Z])\S*|the|for|of) \s ){{1,12}}?              # "Judgment of the Elm Circuit Court"
      | (?: {_FORMULA_WORD} [\s,:-]+ ){{0,8}} )
    {_PARTICIPLE}
    (?! \s by \s (?!un|pub)                      # an agent, unless "Affirmed by published opinion"
      | \s (?:the|an?|his|her|its|their|that)\b )   # an object
    """
)
# A longer formula is known by having no article and no finite verb: "Conviction on Count 2 reversed."
LONG_FORMULA = _pattern(
    rf"""
    (?> \W{{0,3}} (?:[\d-]{{1,8}} \W{{1,3}})? )
    (?: (?: \w+['’]s? | appellate | circuit | district | superior | trial | court | of | appeals ) \s ){{0,4}}
    (?: judgment | order | decree | decision | conviction | sentence | motion | petition | appeal )s? \b
    (?: (?! \b (?: is | are | was | were | has | have | had | be | been | that | which | who | not | cert
                 | (?:im)?properly | (?:in)?correctly | erroneously ) \b ) . ){{0,250}}?   # not a heading
    \b {_PARTICIPLE} (?= [.,;] | $ | \s (?: and | in\ part | with | without | as ) \b )
    """
)
# An item of a list after "I would:" or "the Court:": "(a) Allow the appeal", "2. GRANTS the motion"
LISTED_ORDER = _pattern(
    r"""\W{0,3} (?:\w{1,2}\W{1,3})?
    (?P<verb> (?:allow|dismiss)(?=\ the\ appeal) | grants | denies | dismisses | affirms ) \b"""
)
IN_TITLE = _pattern(r"\b (?P<verb>granting|denying|dismissing|affirming) \b")

# Orders that use none of the ordering verbs. The `target` group says what they act on.
_CASE = r"""(?P<target> (?:the|this|these|\w+['’]s?) \s (?:[\w'’]+\s){0,2}
    (?:appeal|petition|application|claim|complaint)s? ) (?: \s (?:of|for|against) (?:\s\w+){1,3}? )?"""
IDIOMS = (
    # "The appeal must therefore fail"
    (Act.DISMISS, _pattern(rf"\b {_CASE} (?:\s must)? {_ADVERBS} \s (?:fails?|do(?:es)?\ not\ succeed) \b")),
    (
        Act.GRANT,
        _pattern(rf"\b {_CASE} (?:\s must | \s is\ well.founded\ and)? {_ADVERBS} \s succeeds? \b"),
    ),
    # "We decline to disturb the Commission's decision"
    (Act.AFFIRM, _pattern(r"\b we \s (?:\w+\s)? decline\ to\ disturb \s (?P<target>[^.;]{0,60} decision)")),
    # "At the hearing the appeal was dismissed, with reasons to follow"
    (Act.DISMISS, _pattern(rf"\b {_CASE} \s was \s dismissed \b [^.]{{0,40}} reasons\ to\ follow")),
    (Act.GRANT, _pattern(rf"\b {_CASE} \s was \s allowed \b [^.]{{0,40}} reasons\ to\ follow")),
    # North Carolina's "NO ERROR.", and New England's "Exceptions overruled."
    (
        Act.AFFIRM,
        _pattern(r"^ (?:(?:there\ is\ )?no\ (?:prejudicial\ |plain\ )?error|exceptions\ overruled) \.? $"),
    ),
    (Act.REVERSE, _pattern(r"^ (?-i:NEW\ TRIAL\.|Exceptions\ sustained\.) $")),
    # The Upper Tribunal: "The decision involved no error of law and shall stand"
    (
        Act.AFFIRM,
        _pattern(
            r"\b (?P<target>decision|determination) \s of \b [^.;]{0,160} \s (?:shall\ stand|stands) \.?$"
        ),
    ),
    (
        Act.GRANT,
        _pattern(
            r"\b we \s (?:\w+\s)? make \s (?P<target>the\ (?:rule|writ)) \b .{0,20} (?:absolute|permanent)"
        ),
    ),
    # "Let a peremptory writ of mandate issue"
    (Act.GRANT, _pattern(r"\b let \s (?P<target> \w+ \s (?:\w+\s)? writ ) \s (?:of\s\w+\s)? issue \b")),
    # India: "Let the petitioner be released on bail"
    (
        Act.GRANT,
        _pattern(
            r"""\b (?: let \s [^.;]{0,120} \s be | (?:is|are)\ (?:directed|ordered)\ to\ be | shall\ be )
            \s (?:released|enlarged) \s on \s (?:\w+\s)? (?P<target>bail) \b"""
        ),
    ),
    # "I decline to grant the relief sought", "The applicant is not entitled to the relief that he claims"
    (
        Act.DENY,
        _pattern(
            r"""\b (?: (?:I|we) \s (?:\w+\s)? (?:decline|(?:am|are)\ not\ inclined)\ to\ grant
                     | (?:applicant|petitioner)s? \s (?:is|are)\ not\ entitled\ to )
            \s (?P<target> (?:\w+\s){0,2} (?:reliefs?|bail|application|(?:orders?|\w+s)\ sought) ) \b"""
        ),
    ),
)
MAY_HOLD_IDIOM = re.compile(r"fail|succeed|error|trial\.|issue|bail|to grant|entitled|stand|make|disturb")

# Orders that end a case with none of the usual results.
OTHER_ENDING = _pattern(
    rf"""
      \b (?:decision|judgment)s? \s (?:is|will|shall) \s (?:\w+\s){{0,2}} (?:entered|enter|rendered|go)
      \s (?:for|under|in\ favou?r) \b                      # the Tax Court's "entered under Rule 155"
    | \b (?: there\ (?:will|must|shall) {_ADVERBS} \ be | (?:directed\ to|shall|I|we) \s (?:enter|give) )
      \s judgment \s (?:\w+\s)? (?:for|in\ favou?r) \b
    | \b (?:is|are) {_ADVERBS} \s (?: disbarred | reprimanded | censured | enjoined | acquitted
          | (?:suspended\ from|reinstated\ to)\ the\ practice | awarded\ (?:the\ sum|damages|\W?[\d,]{{3}}) )
    | \b we {_ADVERBS} \s (?: disbar | reprimand | censure | suspend | answer \s [^.;]{{0,30}} question
                             | certify \s [^.;]{{0,30}} question ) s? \b
    | \b I {_ADVERBS} \s (?: sentence | acquit | convict | find \s (?:\S+\s){{1,4}} guilty | award )\b
    | \b (?:petitioner|claimant) \s is \s entitled \s to \s compensation
    """
)
MAY_END_OTHERWISE = re.compile(
    r"judgment|decision|disbar|reprimand|censur|enjoin|acquit|suspend|reinstat|award|question|sentence"
    r"|convict|guilty|compensation"
)
# Words with which a court marks a sentence as its order.
CONCLUDING = _pattern(
    r"""\b (?: accordingly | therefore | hereby | thus | consequently | foregoing | reasons? | ordered
             | adjudged | result | above | follows | wherefore | hence | upshot | costs | prejudice
             | unanimously ) \b"""
)
# "A motion to suppress is granted on a showing of bad faith" states the law.
GENERAL_SUBJECT = _pattern(
    r"""(?: ^ | [,;]\s | \bthat\s ) an? \s
    (?! the\b | certificate | (?:peremptory\ )?writ | new\ | (?:decree|declaration|order|injunction) )
    (?: (?!\band\b) [^,;] ){1,80} $"""
)

_REPORTING_VERB = _either(
    r"argu|contend|claim(?:s|ed)|assert|urg|maintain|insist|submi|request|ask|suggest|pray|recommend|propos"
    r"|says|state[sd]|plead|took the view"
)
# What stands before a verb that is not the court's own order.
NOT_AN_ORDER_BEFORE = _pattern(
    rf"""
      \b {_REPORTING_VERB} \w* (?:,?\s[\w'’]+){{0,4}} ,? \s (?:that|us|this\ court) \b [^;]{{0,200}} $
    | \b (?:argues?|contends?|asserts?|urges?|maintains?|says?) \b [^;]{{0,200}} $   # a party's request
    | \b (?:recommend|request)s? \s $
    | \b (?:court|circuit|judge|tribunal) \s (?:held|concluded|found|ruled) \s that \b [^;,]{{0,120}} $
    | \b (?:if|unless|whether|when|whenever|until|before|once|where) \b [^,;]{{0,120}} $   # a condition
    | ^If\b | ;\ otherwise,\s
    | \b (?:not|never|cannot|may|might|could|would|can|generally|ordinarily|normally|only)   # a general rule
      \s (?:\w+\s)? $
    """
)
# The court's answer ends what it was reporting: "Voll argues otherwise, but we disagree and affirm."
OWN_ANSWER = _pattern(
    r"""(?: ,\ but | ^ (?:although|though|while) \b [^;]* , ) \s we \s (?!must|should|may|can|would)"""
)
# "We reverse only if" states a standard of review, and "It is denied that" a pleading.
NOT_AN_ORDER_AFTER = _pattern(
    r"""[^;,]{0,90}? \b (?:only\ (?:for|on|upon|where)|unless|if|when|whenever|absent|(?:so|as)\ long\ as) \b
    | (?<=granted) \s (?:\d|leave|until|an?\ extension)
    | (?<=denied) \s that \b | (?<=allowed) \s to \s (?!(?:\w+\s){1,2}extent)"""
)
# A magistrate judge's own recommendation is the result of that file.
OWN_RECOMMENDATION = _pattern(rf"{_RECOMMENDS} .{{0,200}}? \b be {_ADVERBS} \s {_PARTICIPLE}")
# What introduces words that are ordered for another court, or were ordered by one.
BEFORE_ANOTHERS_ORDER = _pattern(
    r"""
    (?: \b (?: substitut\w+ | replaced? | in\ (?:its|their)\ (?:place|stead) | in\ lieu
             | (?:amended|altered|varied)\ to\ read ) \b       # "set aside and replaced with the following:"
      | \b (?:court(?:\ below|\ a\ quo)?|judge|tribunal) \s
        (?: (?:made|granted|issued|entered) \s (?:the\ following|an|this) \s orders? | ordered )
    ) [^.:]{0,80} (?: : | :?[-–—]\s*$ )
    """
)
