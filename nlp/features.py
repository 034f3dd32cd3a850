"""The name of every feature that each linear model reads.

Both the code that makes features and the files of weights are held to these names, so a feature that is
renamed in one and not the other stops the analysis instead of quietly counting for nothing.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import filterfalse, product


class FeatureError(ValueError):
    """The code and the weights disagree about a model's features."""


@dataclass(frozen=True, slots=True)
class FeatureSet:
    required: frozenset[str]  # the weights must hold each of these
    rare: frozenset[str] = frozenset()  # training may never have met these, and then they count for nothing
    families: tuple[str, ...] = ()  # patterns of names that cannot be listed, such as one for each word

    def __contains__(self, name: str) -> bool:
        return name in self.required or name in self.rare or self.family_of(name) is not None

    def family_of(self, name: str) -> str | None:
        return next((family for family in self.families if re.fullmatch(family, name, re.DOTALL)), None)

    def check_declared(self, names: Iterable[str]) -> None:
        for family in self.families:  # a long opinion has tens of thousands of their members
            names = filterfalse(re.compile(family, re.DOTALL).fullmatch, names)
        if unknown := sorted(name for name in names if name not in self):
            raise FeatureError(f"These features are not declared: {unknown[:5]}.")

    def check_weights(self, names: Iterable[str]) -> None:
        stored = set(names)
        self.check_declared(stored)
        if missing := sorted(self.required - stored):
            raise FeatureError(f"These features have no weight: {missing[:5]}.")


def feature_names(listed: str) -> frozenset[str]:
    """Semicolons separate the names. "cue: {sued|won}" stands for "cue: sued" and "cue: won"."""
    names: set[str] = set()
    for entry in listed.split(";"):
        pieces = re.split("[{}]", " ".join(entry.split()))
        names.update(map("".join, product(*(piece.split("|") for piece in pieces))))
    return frozenset(names)


_SIDE = "{petitioner|defendant}"
_TEXT = FeatureSet(
    feature_names(
        f"""bias; length; share; mentions; first mention; never named; person; organization; location;
        public body; judge; cited case; never called the United States; role word: trial; role word: {_SIDE};
        introduced as: {{plaintiff|defendant|other}}; introduced as: {_SIDE} side;
        another is introduced as {_SIDE}; network: {_SIDE}{{|, by length|, mean|, leads|, of its role}};
        {{united states|state}}; {{united states|state}}, in a case from a district court;
        {{united states|state}}, in {{a habeas|a criminal|an agency}} case;
        cue: {{appeals|appealed|argues|answers|sued|convicted|testified}};
        cue: {{its_appeal|won_below|against|counsel}}"""
    )
)
_PUBLIC = "{united states|state|public body}"
_UNCAPTIONED = FeatureSet(
    feature_names(
        f"""{_SIDE}; length; alone{{|, for the other side}}; {_SIDE}: private; {_SIDE}: {_PUBLIC};
        {_PUBLIC}, in {{a habeas case|a criminal case|an agency case|a case from a district court}};
        introduced on {{this|the other}} side; leads; rank; best rival{{|, for the leader}}; best opponent;
        share of {{the side|mentions|litigating}}; a likelier one is introduced; opposed to the other side;
        listed with {{this|the other}} side; as a place; order; spread; never named; one word; a person;
        has a brief; amicus; {{role words|plural role words|a brief}}, for {{the leader|a follower}}"""
    )
)
_ORIENTATION = FeatureSet(
    feature_names(
        """basis: {role|supreme_court_order|trial_order}; text agrees with {a role|the order|a guess};
        sign: {counsel|opening|first_counsel|government|custom|order}; a cross-appeal"""
    ),
)
_MEMBERSHIP = FeatureSet(
    feature_names(
        """in the caption; by the text; mentions; long name; cross-appeal; outside the caption;
        outside, by the text"""
    )
)

_CAPTION_PARTY = FeatureSet(
    feature_names(
        """bias; doubt of its words; the readings differ; {|never }named in the text; has a role; long name;
        named whole in the text; a government; alone in its block; oddly formed;
        a person or a company; wraps; the short title differs; several cases"""
    )
)
_CAPTION = FeatureSet(
    feature_names(
        """bias; doubt of a {name|role}; unexplained words; the readings differ; the short title differs;
        a party {never named in the text|with no side}; an unknown role; an empty side; a cross-appeal;
        every party named whole in the text; a name oddly formed; parties; several cases;
        one name under a plural role"""
    )
)

_SURROUNDINGS = feature_names(
    """bias; capitalised; early; litigates; modifies a noun; with a modal; in the {past|present}; in a rule;
    after a {condition|colon}; of this case; indefinite articles before; a party in this sentence;
    {a case|citations} in this paragraph; retelling another case; {after|before} a citation; before id;
    in a citation's bracket; in quotation marks; in a block quotation; opens a quoted paragraph;
    an editor's insertion; quoted from {the record|an authority}; soon {after|before} the record;
    soon {after|before} a {party|pleading|citation|cited case|retelling|statute|holding}"""
)
_NEARBY_WORDS = ("(near|after|before): .*",)
_ROLE_WORDS = FeatureSet(
    _SURROUNDINGS
    | feature_names(
        """appellate role; rare role; bare; definite; with an article, where others are bare; names a party;
        names another; ever introduces; plural for one party; commoner than the name; named far more often;
        {named|litigates} in this paragraph; indefinite in this {paragraph|opinion}; after a quantifier;
        in a brief's title; {|not }in the caption; {often|share that} litigates; rare in this number;
        bare, where others have an article; qualified; one of a class; bare plural"""
    ),
    rare=feature_names("a fellow; of another case; as immigration judges say"),
    families=_NEARBY_WORDS,
)
_GOVERNMENTS = FeatureSet(
    _SURROUNDINGS
    | feature_names(
        """{|share that }argues; {argues|any government} in this paragraph; share in this spelling; stands in;
        has a power; opens its sentence; after a preposition"""
    ),
    families=_NEARBY_WORDS,
)

_GROUP = "{he or she|it|they}"
_CASE = "{subject|object|possessive|reflexive}"
_ANTECEDENT = feature_names(
    f"""noun; party; other; {_CASE}, for a {{noun|party|other}}; indefinite; same gender; rank;
    after {{the same|another}} pronoun; {{0|1|2|3}} sentences back; distance; other paragraph;
    recent mentions; subject here; a noun is the subject here; subject before{{|, and the pronoun opens}};
    opens this sentence; opens the sentence before; possessor; after a preposition; nearer subjects;
    {_CASE} {{of its own clause|in its sentence|right after}}; is speaking; other quotation;
    across a citation; {{articles|clauses|verbs}} between; says that; other bracket; object of the verb;
    named {{in this paragraph|just after}}; only by pronouns; {{|never }}takes this pronoun; mentions; doubt;
    party: {{quoted|he or she|litigates|its case|of a thing|its own|empty it|by a role word|in a rule}};
    {{first|last}} subject here; a subject since; whose it is; subject of the same verb; may modify; a judge;
    {_GROUP}, for a {{noun|party|other}}; party: {{perhaps generic|a government|idiom|owns a person}};
    its argument that; possessor, of a possessive; a subject after a subject; someone, in this sentence"""
)
_AGREEMENT = feature_names(
    f"{_GROUP} for a {{|plural }}{{person|body|thing|institution|official|party|name|court}}"
)
_PRONOUNS = FeatureSet(
    _ANTECEDENT
    | feature_names(
        f"""none: {_GROUP}{{|, quoted}}; none: {_GROUP}, {_CASE}; none: it {{is|is ... that|says|is empty}};
        ahead: {{in an opening phrase|after a verb|after a name}}"""
    ),
    rare=_AGREEMENT | feature_names(f"ahead: {_CASE}"),
)

_CUE = "{holds|infers|applies|recites|reports|asks|poses|orders|concedes|turns}"
_TRAIT = "{rules|names a party|names both sides|cites|is cited|numbers|quotes|fragment|retells}"
_PLACED = "{|last |next }"  # a trait of the sentence, or of its neighbour
_SENTENCE = FeatureSet(
    feature_names(
        f"""bias; in {{facts|reasoning|disposition}}; place {{0|1|2|3|4|5|6|7}}; length of the opinion;
        from the {{start|end}} {{0|1|2|3|4|5|6}}; length {{1|2|3|4|5|6}}; like the {{whole|opening|close}};
        no {{last|next}} in the paragraph; first {_CUE}; {_PLACED}{_CUE}; {_PLACED}{_TRAIT}"""
    ),
    rare=feature_names(f"{_PLACED}block quote"),
    families=("says .*",),
)
_ROLE = "{posture|issue|argument|holding|helps|key|applies}"
_IN_CONTEXT = FeatureSet(
    feature_names(
        f"""bias; {_ROLE}: {{odds|chance|behind the best|rank|in all|none yet|none to come|alike}};
        {_ROLE}: {{|just }}{{before|after}}; {_ROLE}: in the paragraph"""
    )
)
_ARGUER = FeatureSet(
    feature_names(
        """bias; said to argue; named {first|at the start|in the argument|as an owner}; role word;
        plaintiff or defendant; government; argued last{| in the paragraph}; faults the court below; lost"""
    )
)
_WORDING = FeatureSet(feature_names("on parties; on the {court below|government}"), families=("says .*",))
_SIGNAL = "{voiced|held|ruled|argued|replied}"
_SETTING = feature_names(
    f"""leaning{{|, of a holding|, with a party named}}; ruling{{|, in so many words}}; impact; polarity;
    reply; {_SIGNAL} {{earlier|later}} on the question; {_SIGNAL} on the question{{|, by its length}};
    {_SIGNAL} in the paragraph"""
)
_WHOLE_OPINION = feature_names(f"{_SIGNAL} {{just before|just after|on the point|alike}}")
_CONCESSION = FeatureSet(
    feature_names(f"bias; {_CUE}; {_TRAIT}"), rare=feature_names("block quote"), families=("says .*",)
)
_AROUND = "winner: {concessions|turns|harmless error|arguments|holdings}"
_RESULT = feature_names(
    f"""winner: {{always|of a mixed result|late|worded as a concession|concedes|granted|turns|history}};
    winner: {{opens|closes}} a paragraph; winner: {{is cited|helps|key|holding|applies|argument}};
    {_AROUND} {{|just }}{{before|after}}; {_AROUND} in {{the paragraph|all}}"""
)

# By the file that holds the weights, and then by model.
FEATURES = {
    "front_page/certainty": {"party": _CAPTION_PARTY, "caption": _CAPTION},
    "evidence": {
        "petitioner": _TEXT,
        "defendant": _TEXT,
        "membership": _MEMBERSHIP,
    },
    "uncaptioned": {"side": _UNCAPTIONED},
    "orientation": {"orientation": _ORIENTATION},
    "coreference": {"role words": _ROLE_WORDS, "governments": _GOVERNMENTS, "pronouns": _PRONOUNS},
    "critical/ranking": {
        **dict.fromkeys(sorted(feature_names(_ROLE)), _SENTENCE),
        **dict.fromkeys(sorted(feature_names(f"{_ROLE}, in context")), _IN_CONTEXT),
        "concession": _CONCESSION,
        "arguer": _ARGUER,
        "wording": _WORDING,
        "content": FeatureSet(_SETTING),
        "side": FeatureSet(_SETTING | _WHOLE_OPINION | _RESULT),
    },
}
