from collections import Counter
from functools import cached_property

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.urls import reverse

from accounts.models import Team
from cases.models.cases import Case
from cases.models.parties import PartyResult
from nlp.side_names import ACROSS_CASES


class PersonKind(models.TextChoices):
    JUDGE = "judge"
    LAWYER = "lawyer"
    FIRM = "firm"


class JudgeResult(models.TextChoices):
    AFFIRMED = "affirmed"
    REVERSED = "reversed", "Reversed or vacated"
    MIXED = "mixed"
    DISSENTED = "dissented"
    OTHER = "other"


UNKNOWN = "unknown"
VOTES = {
    "court": "Opinion of the court",
    "concurrence": "Concurrence",
    "partial_dissent": "Dissent in part",
    "dissent": "Dissent",
}
STANCES = VOTES | {side.value: label for side, label in ACROSS_CASES.items()} | {UNKNOWN: "Unknown"}
RESULTS = dict(JudgeResult.choices) | dict(PartyResult.choices)
MAJORITY, DECIDED = "majority", "decided"
# A filter takes these for several stances or results at once.
GROUPS = {MAJORITY: ["court", "concurrence"], DECIDED: ["affirmed", "reversed", "won", "lost", "mixed"]}
_PARTS = {  # as the writer, and otherwise
    "court": ("Wrote", "Joined"),
    "concurrence": ("Wrote a concurrence", "Concurred"),
    "partial_dissent": ("Wrote a dissent in part", "Dissented in part"),
    "dissent": ("Wrote a dissent", "Dissented"),
}


class Appearance(models.Model):
    """The index of who sat in each case, and who acted in it. A person has one row in a case."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="appearances")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    kind = models.TextField(choices=PersonKind)
    name = models.TextField()
    court = models.TextField(help_text="A judge's.")
    family = models.UUIDField(help_text="Only the rows of one family can be one person's.")
    sighting = models.UUIDField(help_text="See `Person.sightings`.")
    has_namesake = models.BooleanField(help_text="The same bench has a fuller name that this could shorten.")
    stance = models.TextField(choices=STANCES, help_text="A judge's vote, or the side of counsel's client.")
    wrote = models.BooleanField()
    result = models.TextField(choices=RESULTS)
    firm = models.UUIDField(null=True, help_text="The sighting of a lawyer's firm.")
    date = models.DateField(null=True, help_text="The case's.")

    class Meta:
        indexes = (
            # A person's figures are counted from this index alone.
            models.Index(
                fields=["team", "sighting", "-date"],
                include=["id", "case", "stance", "wrote", "result"],
                name="appearance_sighting",
            ),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def part(self) -> str:
        """A judge's, in words."""
        return _PARTS[self.stance][not self.wrote] if self.stance in _PARTS else "Vote unknown"


class Person(models.Model):
    """A judge, a lawyer or a firm: the `Appearance` rows that are taken for one, summed up."""

    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    identity = models.UUIDField(help_text="The first of its sightings.")
    kind = models.TextField(choices=PersonKind)
    family = models.UUIDField(db_index=True)
    name = models.TextField()
    note = models.TextField(null=True, help_text="What tells it from its namesakes.")
    cases = models.IntegerField()
    is_ambiguous = models.BooleanField(help_text="Its name could be that of more than one judge.")
    sightings = ArrayField(
        models.UUIDField(),
        help_text="A judge has one for each form of the name in each year. So joining two names, or "
        "parting them, rewrites no appearance. Those whose cases have gone stay, as old links have them.",
    )
    printings = models.JSONField(help_text="See `people.Printing`. Each is followed by its number of cases.")
    terms = ArrayField(models.TextField(), help_text="See `profiles.index_terms`.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["team", "identity"], name="one_row_per_person"),)
        indexes = (
            models.Index(fields=["team", "-cases"], include=["kind"], name="person_most_cases_first"),
            GinIndex(fields=["terms"], name="person_terms", fastupdate=False),
            GinIndex(fields=["sightings"], name="person_sightings", fastupdate=False),
        )

    def __str__(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name

    def get_absolute_url(self) -> str:
        return reverse("person-page", args=[self.identity])

    @property
    def is_judge(self) -> bool:
        return self.kind == PersonKind.JUDGE

    @cached_property
    def spellings(self) -> dict[str, int]:
        """Each with its number of cases."""
        found: Counter[str] = Counter()
        for name, *_, cases in self.printings:
            found[name] += cases
        return dict(found)
