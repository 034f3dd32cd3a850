"""A team with one of everything, and the value that names each thing in a URL."""

from accounts import links
from accounts.models import Link
from accounts.services import add_token
from cases.conflicts import checking
from cases.matters import checks
from cases.models import Person, Profile
from cases.services import decisions, external_ids, intake, matters, trash, watches
from nlp.analysis import Counsel, Outcome, Side
from tests.site.builders import analysed_case, analysis, case_between, entity, paragraph, queued_case
from tests.site.correcting import correct
from tests.site.hooks import webhook_of
from tests.site.matters import save
from tests.site.watching import check_watches

OPINION = b"Zephyrine Quill, Appellant, v. Xanthic Mills"
# Each is found only in this team's library.
SECRETS = ("Zephyrine", "Xanthic", "Yarrow", "Wexcombe", "Vantongeren", "Umberto", "MATTER-7", "Marsh")


def furnish(owner, teammate):
    webhook = webhook_of(owner, "https://hooks.invalid/Yarrow")  # first, so that its log fills
    result = analysis(
        paragraph("{0|Quill} sued {1|Xanthic} over {2|Umberto Vale}.", page=1),
        title="Zephyrine Quill v. Xanthic Mills",
        court="Court of Yarrow",
        date="2020-03-04",
        judges=("Wexcombe",),
        counsel=(Counsel("Ida Vantongeren", Side.PETITIONER, "Vantongeren & Vale"),),
        outcome=Outcome.AFFIRMED,
        winner=Side.DEFENDANT,
        needs_review=True,
        review_reasons=("The sides are doubtful.",),
        unnamed_parties=(Side.DEFENDANT,),
        entities=(
            entity(0, "Zephyrine Quill", "petitioner", role="Appellant"),
            entity(1, "Xanthic Mills", "defendant", uncertain=True),
            entity(2, "Umberto Vale"),
        ),
    )
    watch, _ = watches.add(owner, title="Yarrow", names=["Zephyrine Quill"])
    case = analysed_case(owner, result, OPINION)
    external_ids.add(case, ["MATTER-7"])
    intake.request_comparison(case)
    correct(case, teammate, "swap_sides")
    case_between(owner, "Zephyrine Quille", "Xanthic Mills")
    queued_case(owner)
    upload = intake.start_upload(owner)
    intake.list_refusal(upload, "Umberto.pdf", "The file is empty.")
    trashed, purged = (case_between(owner, "Umberto Vale", "Xanthic Mills") for _ in range(2))
    for each in (trashed, purged):
        trash.discard(each, owner)
    trash.purge(purged, owner)
    check_watches()
    quill, quille = (Profile.objects.get(team=owner.team, name=f"Zephyrine {n}") for n in ("Quill", "Quille"))
    matter = matters.create(owner, "Yarrow appeal", "For Umberto.")
    return {
        "case": case.pk,
        "trashed": trashed.pk,
        "upload": upload.pk,
        "identity": quill.identity,
        "decision_id": decisions.merge(owner, quille, quill).pk,
        "person_id": Person.objects.get(team=owner.team, name="Wexcombe").identity,
        "matter_id": matter.pk,
        "passage_id": save(teammate, matter, case, "sued Xanthic", "Ask Wexcombe.").pk,
        "check_id": checks.save(owner, matter, checking.check(owner, ["Zephyrine Quill", "Umberto Vale"])).pk,
        "watch_id": watch.pk,
        "alert_id": watch.alerts.get(case=case).pk,
        "number": 1,
        "webhook": webhook.pk,
        "username": teammate.username,
        "link": links.make(owner, Link.Purpose.JOIN, note="Umberto")[0].pk,
        "token": add_token(owner, "Yarrow", read_only=True)[0].id,
    }


def value_for(things, url, parameter):
    """Which thing a parameter of this URL names."""
    if parameter not in ("pk", "id"):
        return things.get(parameter)
    kinds = {"uploads/": "upload", "trash/": "trashed", "links/": "link", "tokens/": "token"}
    kinds["webhooks/"] = "webhook"
    return things[next((kind for word, kind in kinds.items() if word in url), "case")]
