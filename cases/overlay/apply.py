"""The models' analysis with corrections laid over it. It reads and writes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from cases.overlay import record, sides, treatments
from cases.overlay.changes import MentionRecoloured, PartyChange, RecordSet, SignedChange, TreatmentSet
from cases.overlay.doubts import remaining_doubts
from cases.overlay.mentions import CorrectedMentions
from cases.overlay.parties import CorrectedParties, UnmatchedError
from cases.overlay.role_words import RoleWords
from nlp.analysis import Analysis


@dataclass(frozen=True, slots=True)
class Overlay:
    analysis: Analysis
    problems: dict[int, str]  # why a correction no longer matches, by its number
    parties: CorrectedParties


def overlay(models: Analysis, corrections: Sequence[SignedChange]) -> Overlay:
    """The parties are settled first, and what follows from their sides. What a lawyer says of a mention
    or of the record comes last, and so outranks that. Of two that disagree, the later prevails,
    unless it came with an upload and the earlier did not."""
    problems: dict[int, str] = {}

    @contextmanager
    def noting_problem(signed: SignedChange) -> Iterator[None]:
        try:
            yield
        except UnmatchedError as error:
            problems[signed.number] = str(error)

    parties, role_words = CorrectedParties(models), RoleWords(models)
    for signed in corrections:
        if isinstance(signed.change, PartyChange):
            with noting_problem(signed):
                parties.apply(signed.change, signed)

    analysis, mentions = (
        sides.follow(models, parties, role_words),
        CorrectedMentions(models, parties, role_words),
    )
    for id, name in parties.new_names:
        mentions.colour_name(id, name)
    for signed in sorted(corrections, key=lambda signed: not signed.came_with_upload):
        if isinstance(signed.change, MentionRecoloured):
            with noting_problem(signed):
                _recolour(signed.change, parties, mentions)
        elif isinstance(signed.change, RecordSet):
            analysis = record.with_facts(analysis, signed.change.facts)
        elif isinstance(signed.change, TreatmentSet):
            with noting_problem(signed):
                analysis = treatments.with_treatment(analysis, models, signed.change, parties.finder.text)
    analysis = treatments.following_outcome(analysis, models)

    doubts = remaining_doubts(models, analysis, corrections, problems)
    analysis = replace(
        record.without_stale_sources(analysis),
        paragraphs=mentions.paragraphs(),
        corrections=len(corrections),
    )
    return Overlay(analysis.with_doubts(doubts), problems, parties)


def _recolour(change: MentionRecoloured, parties: CorrectedParties, mentions: CorrectedMentions) -> None:
    entity = parties.find(change.who).id if change.who else None
    is_found = change.everywhere and mentions.colour_everywhere(change.quote.words, entity)
    if span := parties.finder.text.find(change.quote):
        mentions.colour(span, entity)
    elif not is_found:
        raise UnmatchedError("The text no longer has those words in that place.")
