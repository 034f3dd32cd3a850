"""An invented appeal whose sides the models have reversed, and what the tests of corrections share."""

from dataclasses import replace

from cases import publishing
from cases.overlay import actions
from cases.services import corrections
from nlp.analysis import Counsel, Evidence, Outcome, ReviewCode, Side, Source
from tests.site.builders import analysis, entity, paragraph

HALE, ACME, CRANE, MR_HALE = range(4)
DOUBT = "Less than 90% sure of: Omar Hale; Acme Corp.."


def appeal(**changes):
    """In truth Hale appeals, and wins."""
    guessed = {"evidence": (Evidence.TEXT,), "reason": "Inferred.", "uncertain": True}
    models = analysis(
        paragraph("Priya Raman, for appellant."),
        paragraph("Gordon Keel, for Acme Corp."),
        paragraph("{0|Omar Hale} drove for {1|Acme Corp.} until {2|Lewis Crane} dismissed {0|him}."),
        paragraph("{1|Appellant} says that {3|Mr. Hale} was owed wages. {0|The appellee} denies it."),
        paragraph("Dana Orr guaranteed the wages, and Orr’s letter is in evidence. Reversed."),
        entities=(
            entity(HALE, "Omar Hale", "defendant", role="Appellee", petitioner=0.4, defendant=0.6, **guessed),
            entity(
                ACME, "Acme Corp.", "petitioner", role="Defendant", petitioner=0.7, defendant=0.3, **guessed
            ),
            entity(CRANE, "Lewis Crane", aliases=("Crane",)),
            entity(MR_HALE, "Mr. Hale"),
        ),
        title="Hale v. Acme Corp.",
        counsel=(Counsel("Priya Raman", Side.PETITIONER), Counsel("Gordon Keel", Side.PETITIONER)),
        outcome=Outcome.REVERSED,
        winner=Side.PETITIONER,
        unnamed_parties=(Side.PETITIONER,),
        needs_review=True,
        review_reasons=(DOUBT,),
        review_codes=(ReviewCode.UNCERTAIN_PARTY,),
        sources=(
            Source("counsel", "Priya Raman", 0, 0, 11),
            Source("counsel", "Gordon Keel", 1, 0, 11),
            Source("outcome", "reversed", 4, 64, 72),
            Source("winner", "petitioner", 4, 64, 72),
        ),
    )
    return replace(models, **changes)


def correct(case, user, action, **fields):
    """Returns the case as the team then sees it."""
    case.refresh_from_db()
    corrections.correct(case, user, [actions.parse({"action": action, "revision": case.revision, **fields})])
    return publishing.current(case)


def sides(shown):
    return {entity.name: entity.side for entity in shown.entities if entity.side}


def mentioned(shown):
    """Each mention's words, with the names of those it means."""
    names = {entity.id: entity.name for entity in shown.entities}
    return [
        (paragraph.text[m.start : m.end], *(names[id] for id in (m.entity, *m.others)))
        for paragraph in shown.paragraphs
        for m in paragraph.mentions
    ]
