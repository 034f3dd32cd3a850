import uuid
from functools import cached_property

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models.functions import Left
from django.urls import reverse

from accounts.models import Team, User
from cases.models.cases import Case

MOST_CASES_FIRST = (models.F("cases").desc(), Left("name", 30), models.F("identity"))


class PartyResult(models.TextChoices):
    WON = "won"
    LOST = "lost"
    MIXED = "mixed"
    UNKNOWN = "unknown"


class Capacity(models.TextChoices):
    COUNSEL = "counsel"
    JUDGE = "judge"
    OTHER = "other"


class Party(models.Model):
    """The index of who was on which side. Rebuilt from the analysis, so nothing may point at a row."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="parties")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    identity = models.UUIDField(null=True, help_text='The same across cases. Null for "Defendant".')
    name = models.TextField()
    aliases = ArrayField(models.TextField())
    side = models.TextField()
    camp = models.TextField(null=True, help_text="Its side, or in a cross-appeal that in the main appeal.")
    role = models.TextField(null=True)
    roles = ArrayField(models.TextField(), help_text="See `roles.role_words`.")
    uncertain = models.BooleanField()
    reason = models.TextField(null=True)
    result = models.TextField(choices=PartyResult)
    terms = ArrayField(models.TextField(), help_text="See `terms.index_terms`.")
    # The case's, so that a list can be put in order from this table alone.
    added_at = models.DateTimeField()
    date = models.DateField(null=True)

    class Meta:
        ordering = ("id",)
        indexes = (
            GinIndex(fields=["terms"], name="party_terms", fastupdate=False),
            GinIndex(fields=["roles"], name="party_roles"),
            models.Index(fields=["team", "-added_at"], name="party_newest_first"),
            models.Index(
                fields=["team", "identity", "-added_at"], include=["case", "side"], name="party_identity"
            ),
        )

    def __str__(self) -> str:
        return self.name

    @cached_property
    def note(self) -> str | None:
        """What tells it from a namesake. A list sets it by `party_lookup.with_notes`, in one query."""
        if not self.identity or self.identity.version != 4:  # only the id of a party split off is random
            return None
        return PartyDecision.objects.filter(pk=self.identity).values_list("note", flat=True).first()


class NonParty(models.Model):
    """The index of everyone else whom a case names."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="non_parties")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    name = models.TextField()
    capacity = models.TextField(choices=Capacity)
    side = models.TextField(null=True, help_text="For counsel, the client's.")
    place = ArrayField(models.IntegerField(), null=True, help_text="Paragraph, start and end of a mention.")
    terms = ArrayField(models.TextField(), help_text="See `terms.index_terms`.")

    class Meta:
        indexes = (GinIndex(fields=["terms"], name="non_party_terms", fastupdate=False),)

    def __str__(self) -> str:
        return self.name


class Gap(models.Model):
    """The index of cases that may have a party whom no search by name can find."""

    class Kind(models.TextChoices):
        ET_AL = "et_al", "Parties behind “et al.”"
        UNNAMED = "unnamed", "A party without a name"
        NO_PARTIES = "no_parties", "No parties found"

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="gaps")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, related_name="+")
    kind = models.TextField(choices=Kind)

    def __str__(self) -> str:
        return f"{self.kind} in {self.case_id}"


class Profile(models.Model):
    """The `Party` rows of one identity, summed up, so that a suggestion counts nothing."""

    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    identity = models.UUIDField()
    name = models.TextField(help_text="The commonest spelling.")
    note = models.TextField(null=True, help_text="What tells a party that was split off from its namesakes.")
    cases = models.IntegerField()
    spellings = models.JSONField(help_text="Each with its number of cases.")
    aliases = models.JSONField(help_text="Each with its number of cases.")
    is_merged = models.BooleanField(help_text="Its spellings are of more than one name.")
    terms = ArrayField(models.TextField(), help_text="Those of its spellings, and their prefixes.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["team", "identity"], name="one_profile_per_party"),)
        indexes = (
            GinIndex(fields=["terms"], name="profile_terms", fastupdate=False),
            models.Index("team", *MOST_CASES_FIRST, name="profile_most_cases_first"),
            models.Index(fields=["team"], condition=models.Q(is_merged=True), name="profile_merged"),
        )

    def __str__(self) -> str:
        return f"{self.name} ({self.note})" if self.note else self.name

    def get_absolute_url(self) -> str:
        return reverse("party-page", args=[self.identity])


class FormerParty(models.Model):
    """Who a case's party was before the trash, a correction or a new analysis. It cannot be rebuilt.

    It keeps old ids working, and the decisions that were made under the old name.
    """

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="former_parties")
    identity = models.UUIDField(db_index=True)
    name = models.TextField()

    def __str__(self) -> str:
        return self.name


class PartyDecision(models.Model):
    """A user's word that two parties are one, or that one is two. Undoing it deletes it.

    It names a party by the split that made it, or else by its name, so it outlives any index.
    """

    class Kind(models.TextChoices):
        MERGE = "merge"
        SPLIT = "split"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, help_text="Also that of a split's new party.")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, related_name="+")
    kind = models.TextField(choices=Kind)
    source_name = models.TextField(help_text="The party that is merged away, or split.")
    source_split = models.ForeignKey("self", null=True, on_delete=models.CASCADE, related_name="+")
    target_name = models.TextField(help_text="The party that it is merged into, or that is split off.")
    target_split = models.ForeignKey("self", null=True, on_delete=models.CASCADE, related_name="+")
    spellings = ArrayField(models.TextField(), default=list, help_text="Split off, in later cases too.")
    note = models.TextField(null=True, help_text="The user's description of the party that is split off.")
    decided_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    decided_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("decided_at", "id")

    def __str__(self) -> str:
        return f"{self.kind} of {self.source_name}"


class SplitCase(models.Model):
    """In this case, the party of this name is the one that the decision split off."""

    decision = models.ForeignKey(PartyDecision, on_delete=models.CASCADE, related_name="cases")
    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="+")
    name = models.TextField()

    def __str__(self) -> str:
        return self.name
