"""How a concurrence or a dissent describes itself, and whether a file holds nothing else."""

import re

from nlp.analysis import Analysis, Opinion, OpinionKind

_VERBS = {OpinionKind.CONCURRENCE: "concurring", OpinionKind.DISSENT: "dissenting"}
_STANCE = r"""
    (?:specially\ )? (?:concurring|dissenting|concurs|dissents) (?:\ specially)?
    (?: ,?\ in\ (?:part|(?:the\ )?(?:judgment|result)(?:\ in\ part|\ only)?) \b
      | \ from\ (?:the\ )?denial\ of\ (?:certiorari|rehearing(?:\ en\ banc)?) )?
"""
_ONE_STANCE = re.compile(_STANCE, re.X)
# As in "concurring in part, concurring in the judgment, and dissenting in part".
_STANCES = re.compile(rf"\b{_STANCE} (?: [,;/]?\ ?(?:and\ |&\ )? {_STANCE} ){{0,2}}", re.X)
_PARTICIPLES = {"concurs": "concurring", "dissents": "dissenting"}
_CHIEF = re.compile(r"\bchief (?:circuit |district )?(?:justice|judge)|\bc\. ?j\.")
_JOINERS = re.compile("with whom|joined by|concur|dissent")
_HEADING = 400  # characters


def separate_only(analysis: Analysis) -> list[Opinion]:
    """The opinions of a file that lacks the court's own."""
    has_lead = any(opinion.kind == OpinionKind.LEAD for opinion in analysis.opinions)
    return [] if has_lead else list(analysis.opinions)


def stance(analysis: Analysis, opinion: Opinion) -> str:
    """As its heading has it: "concurring in part and dissenting in part", or "concurring in the judgment"."""
    plain, found = _VERBS[opinion.kind], _STANCES.search(_heading(analysis, opinion))
    parts = [
        re.sub("concurs|dissents", lambda verb: _PARTICIPLES[verb[0]], part).replace(",", "")
        for part in _ONE_STANCE.findall(found[0] if found else "")
    ]
    if not any(plain in part for part in parts):
        return plain
    return " and ".join(parts) if len(parts) <= 2 else f"{', '.join(parts[:-1])}, and {parts[-1]}"


def is_by_chief(analysis: Analysis, opinion: Opinion) -> bool:
    """A chief who only joins it is not its author."""
    return bool(_CHIEF.search(_JOINERS.split(_heading(analysis, opinion))[0][:80]))


def _heading(analysis: Analysis, opinion: Opinion) -> str:
    """The writer's name may stand on a line above the rest of it."""
    lines = analysis.paragraphs[opinion.paragraph : opinion.paragraph + 2]
    return " ".join(line.text[:_HEADING] for line in lines)[:_HEADING].lower()
