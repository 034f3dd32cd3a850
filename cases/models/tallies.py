from django.db import models

from accounts.models import Team


class PartyTally(models.Model):
    """One figure of a party that has too many cases to count for each page. See `index.tallies`."""

    pk = models.CompositePrimaryKey("team", "party", "kind", "key")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, related_name="+")
    party = models.UUIDField(help_text="Its identity.")
    kind = models.TextField(db_collation="C")
    key = models.TextField(db_collation="C", help_text="What is counted: a result, or an id.")
    cases = models.IntegerField()

    class Meta:
        indexes = (models.Index(fields=["team", "party", "kind", "-cases", "key"], name="tally_most_first"),)

    def __str__(self) -> str:
        return f"{self.kind} {self.key} of {self.party}"
