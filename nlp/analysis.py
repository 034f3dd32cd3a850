"""What is known about one opinion. `dataclasses.asdict` of an `Analysis` is the public JSON."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import zip_longest

from nlp.document import PageStart, ParagraphKind, Span


class Side(StrEnum):
    """The side in this proceeding: a "Defendant-Appellant" is a petitioner."""

    PETITIONER = "petitioner"
    DEFENDANT = "defendant"
    BOTH = "both"

    @property
    def opposite(self) -> "Side":
        return {Side.PETITIONER: Side.DEFENDANT, Side.DEFENDANT: Side.PETITIONER}.get(self, Side.BOTH)


SIDES = (Side.PETITIONER, Side.DEFENDANT)  # also the order of the columns in every table of probabilities
SURE = 0.9  # a party that is less likely than this is uncertain, and its case is marked for review


class EntityKind(StrEnum):
    PERSON = "person"
    ORGANIZATION = "organization"
    LOCATION = "location"


class Evidence(StrEnum):
    CAPTION = "caption"
    TEXT = "text"
    LAWYER = "lawyer"  # a correction; it stands alone, and with no probability


class PartyModel(StrEnum):
    """The party-identification paper's Models 1 to 4, each alone."""

    SUBJECT = "subject"
    SEQ2SEQ = "seq2seq"
    MEMBER = "member"
    SIDES = "sides"


class Outcome(StrEnum):
    AFFIRMED = "affirmed"
    REVERSED = "reversed"
    VACATED = "vacated"
    MIXED = "mixed"
    DISMISSED = "dismissed"
    GRANTED = "granted"
    DENIED = "denied"
    OTHER = "other"


class Section(StrEnum):
    CAPTION = "caption"
    COUNSEL = "counsel"
    SYLLABUS = "syllabus"
    FACTS = "facts"
    REASONING = "reasoning"
    DISPOSITION = "disposition"


class OpinionKind(StrEnum):
    LEAD = "lead"
    CONCURRENCE = "concurrence"
    DISSENT = "dissent"


class BriefPart(StrEnum):
    POSTURE = "posture"
    ISSUE = "issue"
    ARGUMENT = "argument"
    HOLDING = "holding"
    DISSENT = "dissent"


class Treatment(StrEnum):
    """What a later opinion does to a case, from the gravest to the kindest."""

    OVERRULED = "overruled"  # abrogated and disapproved too
    REVERSED = "reversed"  # vacated too
    CRITICISED = "criticised"
    DISTINGUISHED = "distinguished"
    AFFIRMED = "affirmed"
    FOLLOWED = "followed"


class ReferenceKind(StrEnum):
    FULL = "full"  # "Jones v. United States, 362 U.S. 257 (1960)"
    SHORT = "short"  # "Jones, 362 U.S., at 261"
    SUPRA = "supra"
    ID = "id"
    NAME = "name"  # "Jones", with no citation


class ReviewCode(StrEnum):
    """Why a case needs a second look. Programs go by these, so a reason's wording is free to change."""

    NO_PARTIES = "no_parties"
    EMPTY_SIDE = "empty_side"
    UNCERTAIN_PARTY = "uncertain_party"
    SIDE_FROM_TEXT = "side_from_text"
    UNCONFIRMED_PARTY = "unconfirmed_party"  # found since a lawyer confirmed the parties
    READINGS_DISAGREE = "readings_disagree"
    UNEXPLAINED_CAPTION_WORDS = "unexplained_caption_words"
    UNUSUAL_CAPTION = "unusual_caption"
    CAPTION_CUT_SHORT = "caption_cut_short"
    CROSS_APPEAL = "cross_appeal"
    NO_ORDER = "no_order"
    NO_WINNER = "no_winner"
    UNREAD_PAGES = "unread_pages"
    UNMATCHED_CORRECTION = "unmatched_correction"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Doubt:
    """A reason for review. `Analysis.with_doubts` raises it."""

    code: ReviewCode
    text: str  # a sentence for the reader


@dataclass(frozen=True, slots=True, kw_only=True)
class Entity:
    """A person, organization or place. One with a side is a party."""

    id: int
    name: str
    kind: EntityKind
    side: Side | None = None
    role: str | None = None
    printed_name: str | None = None  # as the caption has it, often in capitals
    petitioner: float | None = None  # None where rules alone decide, as in Arabic
    defendant: float | None = None
    party: float | None = None  # Models 1 to 3 give this and no side
    aliases: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    reason: str | None = None  # why this side, in a sentence for the reader
    uncertain: bool = False


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    entity: int
    others: tuple[int, ...] = ()  # the rest of a group, as in "the appellants"


@dataclass(frozen=True, slots=True, kw_only=True)
class AnalysedParagraph:
    text: str
    kind: ParagraphKind
    section: Section | None = None
    opinion: OpinionKind | None = None
    page: int | None = None
    printed_number: str | None = None
    mentions: tuple[Mention, ...] = ()  # in order, never overlapping


@dataclass(frozen=True, slots=True)
class Counsel:
    name: str
    side: Side | None
    firm: str | None = None


@dataclass(frozen=True, slots=True)
class CourtBelow:
    """The court whose decision is under review, as the front page prints it."""

    court: str | None = None
    docket: str | None = None
    judge: str | None = None


@dataclass(frozen=True, slots=True)
class Reference:
    """One place where an opinion cites or names an authority."""

    kind: ReferenceKind
    paragraph: int
    start: int
    end: int
    pin: str | None = None
    pin_in: str | None = None  # the citation whose pages the pin counts, which may be a parallel one


@dataclass(frozen=True, slots=True)
class CourtSentence(Span):
    """The sentence in which a court treats a case."""


@dataclass(frozen=True, slots=True)
class ReportedHistory:
    """What an opinion says that another decision did to an authority, and the words that say so."""

    treatment: Treatment
    in_part: bool  # or on other grounds
    by: str | None  # the other decision's citation
    paragraph: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Authority:
    citation: str  # two cases too new to have a page can share one, such as "573 U.S. ___"
    title: str | None
    year: int | None = None
    count: int = 1
    treatment: Treatment | None = None  # only what the lead opinion itself does
    in_part: bool = False
    treatment_sentence: CourtSentence | None = None
    is_case: bool = True
    court: str | None = None  # as printed, such as "9th Cir."
    court_id: str | None = None
    parallel: tuple[str, ...] = ()
    references: tuple[Reference, ...] = ()
    history: tuple[ReportedHistory, ...] = ()
    is_corrected: bool = False  # its treatment is a lawyer's word


@dataclass(frozen=True, slots=True)
class Opinion:
    """The lead opinion, a concurrence or a dissent, from the paragraph where it starts."""

    kind: OpinionKind
    author: str | None
    paragraph: int


@dataclass(frozen=True, slots=True)
class StarPage:
    """Where a page of the printed reporter begins."""

    page: str
    paragraph: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Source:
    """The words that a fact came from. `field` names a field of `Analysis`; `value` is the fact,
    or for a list the item's name, citation or verdict type."""

    field: str
    value: str
    paragraph: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class CriticalSentence:
    """A sentence that helped one side. Its score, from 0 to 1, is how far it bears on the decision."""

    paragraph: int
    start: int
    end: int
    favours: Side  # never both
    score: float


@dataclass(frozen=True, slots=True)
class Impact:
    """How a paragraph of the lead opinion leans: up to 1 for the petitioner, down to -1 for the defendant."""

    paragraph: int
    value: float


@dataclass(frozen=True, slots=True)
class BriefSentence:
    part: BriefPart
    side: Side | None  # whose argument it is; the other parts have none
    paragraph: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class PointSentence(Span):
    """One half of a point. The API's schema already has another `Span`."""


@dataclass(frozen=True, slots=True)
class Point:
    """One side's argument, and the court's answer to it."""

    side: Side
    argument: PointSentence
    answer: PointSentence
    winner: Side | None  # None where the answer is not clear enough


@dataclass(frozen=True, slots=True)
class Vote:
    majority: int | None  # judges who dissent from nothing; None unless the whole bench is named
    dissenting: tuple[str, ...] = ()
    dissenting_in_part: tuple[str, ...] = ()


DIGEST_FIELDS = ("critical_sentences", "impacts", "brief", "points", "vote")


@dataclass(frozen=True, slots=True, kw_only=True)
class Analysis:
    """Unknown values are None or empty, never guessed."""

    language: str
    model_version: str
    title: str | None = None
    court: str | None = None  # as printed
    court_id: str | None = None  # the same however the court is spelled
    court_state: str | None = None
    date: str | None = None  # ISO 8601; "1819-12" or "1819" where an archive knows no day
    docket: str | None = None
    citation: str | None = None
    unpublished: bool = False  # the opinion says so; False does not prove that it was published
    below: CourtBelow | None = None
    doubtful_fields: tuple[str, ...] = ()  # any of date, docket, court, citation, author and outcome
    needs_review: bool = False
    review_reasons: tuple[str, ...] = ()
    review_codes: tuple[ReviewCode, ...] = ()  # one for each reason
    unnamed_parties: tuple[Side, ...] = ()  # the sides whose caption says "et al."
    entities: tuple[Entity, ...] = ()
    paragraphs: tuple[AnalysedParagraph, ...] = ()
    judges: tuple[str, ...] = ()
    author: str | None = None
    counsel: tuple[Counsel, ...] = ()
    authorities: tuple[Authority, ...] = ()
    outcome: Outcome | None = None
    winner: Side | None = None
    verdict: tuple[str, ...] = ()
    opinions: tuple[Opinion, ...] = ()
    star_pages: tuple[StarPage, ...] = ()
    page_starts: tuple[PageStart, ...] = ()
    sources: tuple[Source, ...] = ()
    critical_sentences: tuple[CriticalSentence, ...] = ()  # ranked; `nlp.critical` adds these five later
    impacts: tuple[Impact, ...] = ()
    brief: tuple[BriefSentence, ...] = ()  # by part; holdings best first, and the rest as in the text
    points: tuple[Point, ...] = ()
    vote: Vote | None = None
    corrections: int = 0  # how many of a lawyer's corrections lie over the models' work
    corrected_fields: tuple[str, ...] = ()  # the facts of the record that are a lawyer's word

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        codes = zip_longest(self.review_reasons, self.review_codes, fillvalue=ReviewCode.OTHER)
        return tuple(Doubt(code, text) for text, code in codes)

    def with_digest_of(self, other: "Analysis | None") -> "Analysis":
        """With all that `nlp.critical` found in the other, or with none of it."""
        other = other or Analysis(language=self.language, model_version=self.model_version)
        return replace(self, **{name: getattr(other, name) for name in DIGEST_FIELDS})

    def with_doubts(self, doubts: Iterable[Doubt]) -> "Analysis":
        """With these reasons for review in place of its own."""
        raised = tuple(doubts)
        return replace(
            self,
            needs_review=bool(raised),
            review_reasons=tuple(doubt.text for doubt in raised),
            review_codes=tuple(doubt.code for doubt in raised),
        )
