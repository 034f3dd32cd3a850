"""`legalsite analyze`: files in, analyses out, with no database."""

import argparse
import json
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import asdict, astuple
from io import BytesIO
from pathlib import Path

from cases import bundles
from legalsite import COMMAND
from legalsite.limits import MAX_FILE_BYTES
from legalsite.local.programs import offer_readers
from nlp import brief_layout
from nlp.analysis import Analysis, Entity, PartyModel, Side
from nlp.critical import critical_sentences
from nlp.document import Span
from nlp.lexicon.court_names import with_state
from nlp.pipeline import analyze, collect_garbage_seldom
from nlp.reading import ReadError, read
from nlp.side_names import SideNames


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    offer_readers()
    collect_garbage_seldom()
    failed = False
    for file, entry in ((given, entry) for given in options.files for entry in _entries(given)):
        with redirect_stdout(sys.stderr):  # a library's chatter must not land among the results
            result = entry.error or _analyze(entry, options.model)
        failed |= isinstance(result, str)
        names = {"file": file} if entry.name == file else {"file": file, "entry": entry.name}
        try:
            print(_as_json(names, result) if options.json else _as_text(names, result), flush=True)
        except BrokenPipeError:  # as in `analyze ... | head`
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.raise_signal(signal.SIGPIPE)
    return int(failed)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"{COMMAND} analyze", description="Print the parties, record and key sentences of opinions."
    )
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each opinion")
    parser.add_argument(
        "--model", type=PartyModel, choices=list(PartyModel), help="use one of the paper's models alone"
    )
    return parser


def _entries(file: str) -> Iterator[bundles.BundledFile]:
    """The opinions in a file, which is most often just the one."""
    try:
        with Path(file).open("rb") as stream:
            whole = stream if stream.seekable() else BytesIO(stream.read(MAX_FILE_BYTES + 1))  # a pipe
            yield from bundles.entries(whole, file)
    except OSError as error:
        yield bundles.BundledFile(file, error=f"The file could not be opened: {error.strerror}.")


def _analyze(entry: bundles.BundledFile, model: PartyModel | None) -> Analysis | str:
    """The analysis, or the reason why there is none."""
    try:
        analysis = analyze(read(entry.content), model)
    except ReadError as error:
        return str(error)
    except Exception as error:  # one file's fault must not cost the others their results
        traceback.print_exc()
        return f"The analysis failed with an unexpected {type(error).__name__}."
    try:
        return critical_sentences(analysis)
    except Exception:  # nor must the key sentences cost it its parties
        traceback.print_exc()
        print(f"The key sentences of {_printable(entry.name)} could not be found.", file=sys.stderr)
        return analysis


def _as_json(names: dict[str, str], result: Analysis | str) -> str:
    return json.dumps({**names, **({"error": result} if isinstance(result, str) else asdict(result))})


def _as_text(names: dict[str, str], result: Analysis | str) -> str:
    if isinstance(result, str):
        lines = [f"Error: {result}"]
    else:
        lines = [*_record(result), *_parties(result), *_brief(result), *_key_sentences(result)]
    file, entry = names["file"], names.get("entry", names["file"])
    heading = entry if entry.startswith(file) else f"{file}, {entry}"
    return "\n  ".join(_printable(line) for line in [heading, *lines]) + "\n"


def _record(analysis: Analysis) -> list[str]:
    sides = SideNames(analysis.entities)
    counsel = (f"{c.name} ({sides.heading(c.side).lower()})" if c.side else c.name for c in analysis.counsel)
    facts = {
        "Title": analysis.title,
        "Court": analysis.court and with_state(analysis.court, analysis.court_state),
        "Date": analysis.date,
        "Docket": analysis.docket,
        "Citation": analysis.citation,
        "Status": "unpublished" if analysis.unpublished else None,
        "Below": analysis.below and ", ".join(filter(None, astuple(analysis.below))),
        "Judges": ", ".join(analysis.judges),
        "Counsel": ", ".join(counsel),
        "Outcome": analysis.outcome,
        "Verdict": ", ".join(analysis.verdict),
        "Winner": analysis.winner and sides.those_on(analysis.winner),
        "Doubtful": ", ".join(analysis.doubtful_fields),
        "Review": " ".join(analysis.review_reasons),
    }
    return [f"{label:9}{value}" for label, value in facts.items() if value]


def _parties(analysis: Analysis) -> list[str]:
    sides = SideNames(analysis.entities)
    groups = {sides.heading(side): [e for e in analysis.entities if e.side == side] for side in Side}
    scored = [entity for entity in analysis.entities if entity.party and not entity.side]
    groups["Chance of being a party"] = sorted(scored, key=lambda entity: -(entity.party or 0))
    lines = []
    for heading, entities in groups.items():
        if entities:
            lines += [heading, *(f"  {_describe(entity)}" for entity in entities)]
    return lines or ["No parties found."]


def _brief(analysis: Analysis) -> list[str]:
    def words(span: Span) -> str:
        return analysis.paragraphs[span.paragraph].text[span.start : span.end]

    lines = [f"  Vote: {vote}"] if (vote := brief_layout.vote_in_words(analysis)) else []
    for heading, spans in brief_layout.parts(analysis):
        lines += [f"  {heading}", *(f"    {words(span)}" for span in spans)]
    for number, point in enumerate(analysis.points, 1):
        lines += [
            f"  Point {number}. {brief_layout.result_in_words(analysis, point)}",
            f"    {brief_layout.argues(analysis, point.side)}: {words(point.argument)}",
            f"    {brief_layout.ANSWERS}: {words(point.answer)}",
        ]
    return ["Brief", *lines] if lines else []


def _key_sentences(analysis: Analysis) -> list[str]:
    lines, sides = [], SideNames(analysis.entities)
    for rank, sentence in enumerate(analysis.critical_sentences, 1):
        text = analysis.paragraphs[sentence.paragraph].text[sentence.start : sentence.end]
        lines.append(f"{rank:3}. For {sides.those_on(sentence.favours)}: {text}")
    return ["Key sentences", *lines] if lines else []


def _describe(entity: Entity) -> str:
    chances = {"petitioner": entity.petitioner, "defendant": entity.defendant, "party": entity.party}
    details = [
        entity.role,
        *(f"{label} {chance:.2f}" for label, chance in chances.items() if chance is not None),
        "uncertain" if entity.uncertain else None,
    ]
    shown = ", ".join(filter(None, details))
    return f"{entity.name} ({shown})" if shown else entity.name


def _printable(line: str) -> str:
    """A file's words must not be able to steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)
