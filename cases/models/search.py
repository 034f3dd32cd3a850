"""What searches of the text read. `index.search_rows` writes them, for cases outside the trash."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models

from accounts.models import Team
from cases.models.cases import Case


class SearchText(models.Model):
    """Which words and phrases a case holds. See `index.full_text`."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True)
    words = models.TextField(help_text="A line for the heading, then one for each paragraph.")
    terms = ArrayField(models.BigIntegerField(), help_text="See `full_text.index_terms`.")

    class Meta:
        # A case's terms lie on thousands of pages. So those of 100 cases wait in a list, and are then filed
        # together. Every search reads that list, so the worker empties it whenever it rests.
        indexes = (
            GinIndex(
                fields=["terms"], name="search_text_terms", fastupdate=True, gin_pending_list_limit=16_384
            ),
        )

    def __str__(self) -> str:
        return f"search text of {self.case_id}"


class WordPlaces(models.Model):
    """Where each of its words stands. See `index.places`."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True)
    entries = models.BinaryField()  # stored uncompressed, so that a part can be read alone
    offsets = ArrayField(models.IntegerField())
    length = models.IntegerField(help_text="In positions.")
    lead = ArrayField(
        models.IntegerField(), help_text="The positions at which the lead opinion starts and stops."
    )

    def __str__(self) -> str:
        return f"word places of {self.case_id}"


class RankingTerms(models.Model):
    """How much it says of each stem, and what it is called. See `index.ranking_terms`."""

    case = models.OneToOneField(Case, on_delete=models.CASCADE, primary_key=True)
    terms = ArrayField(models.BigIntegerField())
    names = ArrayField(models.TextField(), help_text="As its caption and its parties give them.")

    class Meta:
        indexes = (GinIndex(fields=["terms"], name="ranking_terms", fastupdate=False),)

    def __str__(self) -> str:
        return f"ranking terms of {self.case_id}"


class LibraryWord(models.Model):
    """A word of a team's library. See `index.vocabulary`."""

    pk = models.CompositePrimaryKey("team", "spelling")
    team = models.ForeignKey(Team, on_delete=models.CASCADE, db_index=False, db_constraint=False)
    spelling = models.TextField(db_collation="C")  # in which the words of one root lie together
    case = models.ForeignKey(Case, on_delete=models.CASCADE, help_text="One of those that hold it.")

    def __str__(self) -> str:
        return self.spelling
