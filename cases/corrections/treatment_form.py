"""The form that says how an opinion treats a case that it cites."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from django import forms

from cases.corrections.forms import Asked, CorrectionForm
from cases.overlay.treatments import find_cited
from legalsite.errors import RefusedError
from nlp.analysis import Analysis, Authority, OpinionKind, Treatment
from nlp.document import Span
from nlp.lexicon.sentences import sentence_breaks

# A sentence can treat a case without naming it, as in "That decision is overruled."
_MAY_TREAT = re.compile(r"overrul|disapprov|abrogat|\b(?:revers|vacat|affirm)ed?\b|no longer", re.I)


class TreatmentForm(CorrectionForm):
    dialog = "cases/corrections/treatment_form.html"

    treatment = forms.ChoiceField(
        label="What the court does to it",
        choices=[("", "Only cites it"), *((each, each.capitalize()) for each in Treatment)],
        required=False,
    )
    in_part = forms.BooleanField(required=False)
    sentence = forms.ChoiceField(required=False, widget=forms.RadioSelect)
    without_history = forms.BooleanField(required=False)

    def prepare(self) -> None:
        at = find_cited(self.analysis, self.about.get("citation", ""), self.about.get("title"))
        if at is None:
            raise RefusedError("The opinion is no longer read as citing that case.")
        self.cited = cited = self.analysis.authorities[at]
        said = cited.treatment_sentence
        own = [Span(said.paragraph, said.start, said.end)] if said else []
        self._places = {_key(place): place for place in (*own, *_sentences(self.analysis, cited))}
        self.fields["sentence"].choices = [  # type: ignore[attr-defined]
            (key, self.analysis.paragraphs[place.paragraph].text[place.start : place.end])
            for key, place in self._places.items()
        ]
        self.initial = {
            "treatment": cited.treatment or "",
            "in_part": "on" * cited.in_part,
            "sentence": _key(own[0]) if own else "",
            "without_history": "on" * (cited.is_corrected and not cited.history),
        }

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given.get("treatment") and given.get("sentence") == "":
            raise forms.ValidationError("Choose the sentence in which the court does so.")
        return given

    def asked(self) -> Asked:
        given = self.cleaned_data
        if all(self.data.get(name, "") == was for name, was in self.initial.items()):
            return
        place = self._places[given["sentence"]] if given["treatment"] else None
        yield {
            "action": "set_treatment",
            "citation": self.cited.citation,
            "title": self.cited.title,
            "treatment": given["treatment"] or None,
            "in_part": given["in_part"] and bool(place),
            "sentence": place and {"paragraph": place.paragraph, "start": place.start, "end": place.end},
            "without_history": given["without_history"],
        }


def _key(place: Span) -> str:
    return f"{place.paragraph}:{place.start}:{place.end}"


def _sentences(analysis: Analysis, cited: Authority) -> Iterator[Span]:
    """The court's own that refer to the case, or that may treat it."""
    citations: dict[int, list[range]] = {}
    for authority in analysis.authorities:
        for each in authority.references:
            citations.setdefault(each.paragraph, []).append(range(each.start, each.end - 1))
    for number, paragraph in enumerate(analysis.paragraphs):
        if paragraph.opinion not in (None, OpinionKind.LEAD):
            continue
        text, own = paragraph.text, [each.start for each in cited.references if each.paragraph == number]
        if not (own or _MAY_TREAT.search(text)):
            continue
        within = citations.get(number, ())
        stops = (s.end() for s in sentence_breaks(text) if not any(s.start() in each for each in within))
        for start, end in pairwise([0, *stops, len(text)]):
            if any(start <= at < end for at in own) or _MAY_TREAT.search(text, start, end):
                yield Span(number, start, start + len(text[start:end].rstrip()))
