"""The case page's forms. Each asks only for what the user changed in it."""

from collections.abc import Iterator
from typing import Any, Self

from django import forms
from django.http import QueryDict
from django.utils.text import get_text_list

from cases.outcomes import outcome_label
from cases.overlay import kinds
from cases.overlay.actions import LONGEST_PASSAGE, tidy
from cases.overlay.entity_finder import called
from cases.overlay.phrase_finder import PhraseFinder
from cases.overlay.sides import WINNER_ON_REVIEW
from legalsite.errors import RefusedError
from legalsite.limits import MAX_NAME_CHARACTERS
from nlp.analysis import SIDES, Analysis, Entity, EntityKind, Outcome, Side
from nlp.lexicon.dates import DecisionDate
from nlp.side_names import SideNames

Asked = Iterator[dict[str, Any]]

_KINDS = {EntityKind.PERSON: "Person", EntityKind.ORGANIZATION: "Organization", EntityKind.LOCATION: "Place"}
_CONTEXT = 70  # characters shown on either side of a mention


def _line(label: str, *, required: bool = False, **attrs: str) -> forms.CharField:
    widget = forms.TextInput(
        {"dir": "auto", "autocomplete": "off", "maxlength": MAX_NAME_CHARACTERS, **attrs}
    )
    return forms.CharField(label=label, required=required, widget=widget)


def _lines(label: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, widget=forms.Textarea({"dir": "auto", "rows": 3}))


class CorrectionForm(forms.Form):
    """`about` is the query string, which says what the form is about."""

    dialog: str | None = None  # its template

    def __init__(self, analysis: Analysis, about: QueryDict, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="", auto_id="correct-%s")
        self.analysis, self.about = analysis, about
        self.parties = [entity for entity in analysis.entities if entity.side]
        self.others = sorted((e for e in analysis.entities if not e.side), key=lambda e: e.name.casefold())
        self.sides = SideNames(self.parties)
        self.prepare()

    def prepare(self) -> None:
        pass

    def asked(self) -> Asked:
        raise NotImplementedError

    def carried_over(self) -> Self:
        """For a form that was filled in before a colleague changed the case: the form as the case now
        stands, with what the user changed in it. As it came, it would reverse the colleague's changes."""
        data, clashes = QueryDict(mutable=True), {}
        for name in self.fields:
            now, typed = str(self.initial.get(name) or ""), self.data.get(name, "")
            was = self.data.get(f"was-{name}", now)
            is_typed = _names(typed) != _names(was)
            data[name] = typed if is_typed else now
            if is_typed and _names(now) not in (_names(was), _names(typed)):
                clashes[name] = dict(getattr(self.fields[name], "choices", ())).get(now, now)
        form = type(self)(self.analysis, self.about, data)
        for name, now in clashes.items():
            done = f"made this “{', '.join(_names(now))}”" if now else "cleared this"
            form.add_error(name, f"A colleague has {done}. Saving replaces it with yours.")
        return form

    def _offer_sides(self, *others: tuple[str, str]) -> None:
        choices = [(side, self.sides.heading(side)) for side in Side]
        self.fields["side"].choices = [*choices, *others]  # type: ignore[attr-defined]

    def _entity_in_question(self) -> Entity:
        for entity in self.analysis.entities:
            if str(entity.id) == self.about.get("entity"):
                return entity
        raise RefusedError("This case no longer has that name. It may have been merged into another.")


class SwapForm(CorrectionForm):
    def asked(self) -> Asked:
        yield {"action": "swap_sides"}


class ConfirmForm(CorrectionForm):
    def asked(self) -> Asked:
        yield {"action": "confirm"}


class PartyForm(CorrectionForm):
    dialog = "cases/corrections/party_form.html"

    name = _line("Name", required=True)
    side = forms.ChoiceField(required=False, widget=forms.RadioSelect)
    role = _line("Role, as the court prints it")
    same = forms.TypedChoiceField(label="The same as", coerce=int, empty_value=None, required=False)

    def prepare(self) -> None:
        self.entity = entity = self._entity_in_question()
        self.initial = {"name": entity.name, "side": entity.side or "", "role": entity.role}
        self._offer_sides(("", "Not a party"))
        groups = {"Parties": self.parties, "Other names": self.others}
        self.fields["same"].choices = [  # type: ignore[attr-defined]
            ("", "Nobody else"),
            *((label, [(e.id, e.name) for e in group if e is not entity]) for label, group in groups.items()),
        ]

    def asked(self) -> Asked:
        given, entity, kept = self.cleaned_data, self.entity, self.entity.id
        if (merged := given["same"]) is not None:
            if not entity.side and any(party.id == merged for party in self.parties):
                kept, merged = merged, kept  # a stray spelling must not become the party's name
            yield {"action": "merge", "entity": merged, "into": kept}
        if tidy(given["name"]) != tidy(entity.name):
            yield {"action": "rename", "entity": kept, "name": given["name"]}
        if entity.side and not given["side"]:
            yield {"action": "remove_party", "entity": kept}
        # Saving a doubtful party as it stands is a way to vouch for it.
        elif given["side"] and (given["side"] != entity.side or entity.uncertain):
            yield {"action": "set_side", "entity": kept, "side": given["side"]}
        if given["side"] and tidy(given["role"]) != tidy(entity.role or ""):
            yield {"action": "set_role", "entity": kept, "role": given["role"] or None}


class AddForm(CorrectionForm):
    dialog = "cases/corrections/add_form.html"

    name = _line("Name", required=True, list="known-names")
    side = forms.ChoiceField(widget=forms.RadioSelect)
    kind = forms.ChoiceField(required=False)
    role = _line("Role, as the court prints it")

    def prepare(self) -> None:
        self._offer_sides()
        self.initial = {"name": tidy(self.about.get("name", ""))}
        name = tidy(self.data.get("name", self.initial["name"]))[:MAX_NAME_CHARACTERS]
        self.fields["kind"].choices = [  # type: ignore[attr-defined]
            ("", f"{_KINDS[self._guess(name)]} (a guess)" if name else "Guess from the name"),
            *((kind, _KINDS[kind]) for kind in (EntityKind.PERSON, EntityKind.ORGANIZATION)),
        ]

    def _guess(self, name: str) -> EntityKind:
        known = called(name, self.analysis.entities)
        return known.kind if known else kinds.guess(name, self.analysis.paragraphs)

    def asked(self) -> Asked:
        yield {"action": "add_party", **{name: value or None for name, value in self.cleaned_data.items()}}


class MentionForm(CorrectionForm):
    dialog = "cases/corrections/mention_form.html"

    entity = forms.IntegerField(required=False)
    everywhere = forms.BooleanField(required=False)

    def prepare(self) -> None:
        try:
            self.paragraph, self.start, end = (
                int(self.about.get(name, "")) for name in ("paragraph", "start", "end")
            )
            paragraph = self.analysis.paragraphs[self.paragraph]
        except (IndexError, ValueError):
            raise RefusedError("The opinion has no such place.") from None
        self.words = paragraph.text[self.start : end]
        if not self.words.strip() or len(self.words) > LONGEST_PASSAGE:
            raise RefusedError(f"Select a name or a few words, of at most {LONGEST_PASSAGE} characters.")
        self.before = _shortened(paragraph.text[: self.start][::-1])[::-1]
        self.after = _shortened(paragraph.text[end:])
        self.places = len(list(PhraseFinder(self.analysis.paragraphs).places(self.words.strip())))
        meant = {m.entity for m in paragraph.mentions if (m.start, m.end) == (self.start, end)}
        self.meant = next((party for party in self.parties if party.id in meant), None)

    def asked(self) -> Asked:
        place = {"paragraph": self.paragraph, "start": self.start, "words": self.words}
        yield {"action": "recolour", **place, **self.cleaned_data}


class RecordForm(CorrectionForm):
    dialog = "cases/corrections/record_form.html"

    title = _line("Title")
    court = _line("Court")
    date = forms.CharField(label="Decided", required=False, widget=forms.TextInput({"type": "date"}))
    docket = _line("Docket")
    citation = _line("Citation")
    author = _line("Author")
    outcome = forms.ChoiceField(
        choices=[("", "Unknown"), *((outcome, outcome_label(outcome)) for outcome in Outcome)], required=False
    )
    winner = forms.ChoiceField(label="In favour of", required=False)
    vouch = forms.ChoiceField(
        choices=[("", "Still to be checked"), ("yes", "Right as shown")], required=False
    )
    for_petitioner = _lines("")
    for_defendant = _lines("")
    other_counsel = _lines("Other counsel")
    judges = _lines("Judges")

    winners = WINNER_ON_REVIEW

    _SINGLE = ("title", "court", "date", "docket", "citation", "author", "outcome", "winner")
    _COUNSEL = (
        ("for_petitioner", Side.PETITIONER),
        ("for_defendant", Side.DEFENDANT),
        ("other_counsel", None),
    )

    def prepare(self) -> None:
        self.initial = {name: getattr(self.analysis, name) or "" for name in self._SINGLE}
        if self.analysis.date and not DecisionDate.of(self.analysis.date).day:
            self.fields["date"].widget = forms.TextInput()  # a date picker would show it as blank
        if doubtful := self.analysis.doubtful_fields:
            self.fields["vouch"].label = f"The doubtful {get_text_list(list(doubtful), 'and')}"
        else:
            del self.fields["vouch"]
        self.initial["judges"] = "\n".join(self.analysis.judges)
        for name, side in self._COUNSEL:
            lawyers = (c for c in self.analysis.counsel if (c.side if c.side in SIDES else None) == side)
            self.initial[name] = "\n".join("; ".join(filter(None, (c.name, c.firm))) for c in lawyers)
            if side:
                self.fields[name].label = f"Counsel for {self.sides.those_on(side)}"
        self.fields["winner"].choices = [  # type: ignore[attr-defined]
            ("", "Neither, or unknown"),
            *((side, self._with_first_party(side)) for side in SIDES),
        ]

    def asked(self) -> Asked:
        given = {name: _names(text) for name, text in self.cleaned_data.items()}
        changed = {name for name in given if given[name] != _names(self.initial.get(name, ""))}
        if "vouch" in changed:
            changed.update(self.analysis.doubtful_fields)
        if "outcome" in changed:
            changed.add("winner")  # as the form shows it, and not as it would follow
        facts: dict[str, Any] = {
            name: " ".join(given[name]) or None for name in self._SINGLE if name in changed
        }
        if "judges" in changed:
            facts["judges"] = given["judges"]
        if changed & dict(self._COUNSEL).keys():
            on_both = {tidy(c.name): c.side for c in self.analysis.counsel if c.side == Side.BOTH}
            facts["counsel"] = [
                {"name": tidy(lawyer or firm), "side": side or on_both.get(tidy(lawyer)), "firm": tidy(firm)}
                for name, side in self._COUNSEL
                for lawyer, _, firm in (line.partition(";") for line in given[name])
            ]
        if facts:
            yield {"action": "set_record", **facts}

    def _with_first_party(self, side: Side) -> str:
        label = self.sides.heading(side)
        return next((f"{label}: {party.name}" for party in self.parties if party.side == side), label)


def _shortened(text: str) -> str:
    return text if len(text) <= _CONTEXT else f"{text[:_CONTEXT].rpartition(' ')[0]}…"


def _names(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(tidy, text.splitlines()))))
