"""The index of which case cites which, and of what joins decisions into a dispute. See `index.citations`."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import F, Q

from accounts.models import Team, User
from cases.models.cases import Case


class Citable(models.Model):
    """What other opinions can know a case by, besides the facts on the case's own row."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True, related_name="citable")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    first_copy = models.ForeignKey(
        Case,
        on_delete=models.CASCADE,
        related_name="copies",
        help_text="The case itself or, where a decision was uploaded twice, the copy that links lead to.",
    )
    printed = ArrayField(models.TextField(), help_text="Its own citation, and the parallel ones beside it.")
    learned = ArrayField(models.TextField(), default=list, help_text="Those that only citing opinions give.")
    disowned = ArrayField(models.TextField(), help_text="Those that it cites under its own name.")
    terms = ArrayField(models.BigIntegerField(), help_text="Those that a form which cites it would have.")
    watched = ArrayField(
        models.BigIntegerField(), default=list, help_text="A change under any of these may change its links."
    )

    parties = ArrayField(models.TextField())
    below_court = models.TextField(null=True)
    below_docket = models.TextField(null=True)
    below_judge = models.TextField(null=True)
    follows_an_appeal = models.BooleanField(help_text="It speaks of what an intermediate court decided.")
    history = models.TextField(null=True, help_text="What it adds to the citation below, as in “aff'd”.")
    dispute_terms = ArrayField(models.BigIntegerField())

    class Meta:
        indexes = (
            GinIndex(fields=["watched"], name="citable_watched", fastupdate=False),
            GinIndex(fields=["dispute_terms"], name="citable_dispute_terms", fastupdate=False),
        )

    def __str__(self) -> str:
        return f"how {self.case_id} is cited"

    @property
    def citations(self) -> list[str]:
        return [*self.printed, *self.learned]


class CitedForm(models.Model):
    """One way in which a team's opinions cite a case. It is resolved once, however many cite it so."""

    id = models.UUIDField(primary_key=True, help_text="Made from the team and what is printed.")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    citations = ArrayField(models.TextField(), help_text="The first, and then the parallel ones.")
    title = models.TextField(null=True)
    year = models.SmallIntegerField(null=True)
    date = models.DateField(null=True, help_text="Where the citation gives the day.")
    court = models.TextField(null=True, help_text="As printed in the bracket.")
    court_id = models.TextField(null=True)
    docket = models.TextField(null=True)
    may_be_order = models.BooleanField(help_text="Such as a denial of certiorari, which has the case's name.")
    cited_on = models.DateField(null=True, help_text="The citing opinion's date, if that is in `year`.")
    terms = ArrayField(models.BigIntegerField())

    opinions = models.IntegerField(default=0, help_text="How many cite it so. Copies of one count once.")
    claims = models.JSONField(
        default=dict, help_text="By the id of each case that it may mean, whether surely."
    )
    cited = models.ForeignKey(Case, null=True, on_delete=models.SET_NULL, related_name="cited_forms")

    class Meta:
        indexes = (
            GinIndex(fields=["terms"], name="cited_form_terms", fastupdate=False),
            models.Index(fields=["team"], condition=Q(claims={}), name="cited_form_lacking"),
        )

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.title, *self.citations)))


class CitationLink(models.Model):
    """One case among the authorities of an opinion outside the trash. `form.cited` is the library's copy."""

    case = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="links")
    position = models.IntegerField(help_text="In `Analysis.authorities`.")
    form = models.ForeignKey(CitedForm, on_delete=models.CASCADE, db_index=False, related_name="links")
    decision = models.BigIntegerField(help_text="The same for each copy of the citing opinion.")
    count = models.IntegerField()
    lead_count = models.IntegerField(help_text="The references that are not in a dissent or a concurrence.")
    references = models.JSONField(help_text="The paragraph, start and end of the first few.")
    treatment = models.TextField(blank=True)
    sentence = ArrayField(
        models.IntegerField(), null=True, help_text="The paragraph, start and end of the treatment's."
    )
    in_part = models.BooleanField(default=False, help_text="Of the treatment.")
    remarks = models.JSONField(default=list, help_text="What it says against the case, the gravest first.")
    gravity = models.SmallIntegerField(null=True, help_text="Of the first remark. The lower, the graver.")

    class Meta:
        indexes = (
            # The cases that cite one are counted, and put in order, from this index alone.
            models.Index(
                fields=["form", "decision"],
                include=["case", "treatment", "lead_count", "count"],
                name="link_form",
            ),
            models.Index(fields=["form"], condition=Q(gravity__isnull=False), name="link_warns"),
        )

    def __str__(self) -> str:
        return f"authority {self.position} of {self.case_id}"


class DisputeDecision(models.Model):
    """A user's word that two cases are, or are not, decisions in one dispute. It outlives any index."""

    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    one = models.ForeignKey(Case, on_delete=models.CASCADE, db_index=False, related_name="+")
    other = models.ForeignKey(Case, on_delete=models.CASCADE, related_name="+")
    is_joined = models.BooleanField()
    decided_by = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    decided_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["one", "other"], name="one_decision_per_two_cases"),
            models.CheckConstraint(condition=Q(one__lt=F("other")), name="two_cases_in_order"),
        )

    def __str__(self) -> str:
        return f"{self.one_id} {'with' if self.is_joined else 'apart from'} {self.other_id}"
