"""Adds the record's new columns, and gives a code to each reason for review that a release stored."""

from typing import Any

from django.db import migrations, models

# How 0.1.0 and 0.2.0 began each reason.
CODES = {
    "No parties were found": "no_parties",
    "No party ": "empty_side",
    "Less than ": "uncertain_party",
    "The petitioner side was read": "side_from_text",
    "The defendant side was read": "side_from_text",
    "Both sides appealed": "cross_appeal",
    "The court's order was not found": "no_order",
    "The side that the order seems to favour": "no_winner",
    "No text could be made out": "unread_pages",
}


def code_of(reason: str) -> str:
    return next((code for opening, code in CODES.items() if reason.startswith(opening)), "other")


def add_codes(apps: Any, _: Any) -> None:
    cases = apps.get_model("cases", "Case").objects
    for id, analysis in cases.filter(analysis__needs_review=True).values_list("id", "analysis").iterator(100):
        codes = [code_of(reason) for reason in analysis["review_reasons"]]
        cases.filter(id=id).update(analysis=analysis | {"review_codes": codes})


class Migration(migrations.Migration):
    dependencies = [("cases", "0006_search_text")]

    # The columns are filled when the next start publishes each case anew.
    operations = [
        migrations.AddField("case", "court_id", models.TextField(null=True)),
        migrations.AddField("case", "court_state", models.TextField(null=True)),
        migrations.AddField("case", "unpublished", models.BooleanField(default=False, db_default=False)),
        migrations.AddField("case", "doubtful_fields", models.JSONField(default=list, db_default=[])),
        migrations.AddField("case", "review_codes", models.JSONField(default=list, db_default=[])),
        migrations.RunPython(add_codes, migrations.RunPython.noop),
    ]
