"""A matter's pages, calls and memo, when it is small and when it is large.

Each time is that of a whole request. The opinions are invented, and have 6,000 words each.
"""

from collections.abc import Sequence
from io import BytesIO
from time import process_time
from typing import TYPE_CHECKING

from benchmarks.support import options
from benchmarks.support.figures import print_table
from benchmarks.support.library import empty_library
from benchmarks.support.search_texts import invented_texts
from nlp.analysis import AnalysedParagraph, Analysis
from nlp.document import ParagraphKind

if TYPE_CHECKING:
    from accounts.models import User
    from cases.models import Case


def main(argv: list[str]) -> int:
    parser = options.parser("matters", __doc__, corpus=False)
    parser.add_argument("--cases", type=int, default=100, help="of the large matter (default: %(default)s)")
    count = parser.parse_args(argv).cases
    with empty_library():
        from accounts.services import add_user

        user = add_user("reader", "Benchmark", None)
        cases = [_add_case(user, number, text) for number, text in enumerate(invented_texts(count))]
        _, small, large = (_times(user, *size) for size in ((cases[:1], 2), (cases[:1], 1), (cases, 5)))
    print("\nCPU time of the web process, in ms\n")
    print_table(
        ["Request", "1 case, 1 passage", f"{count:,} cases, {count * 5:,} passages"],
        [(name, f"{small[name]:,.0f}", f"{large[name]:,.0f}") for name in small],
    )
    return 0


def _add_case(user: "User", number: int, text: list[str]) -> "Case":
    from cases import publishing
    from cases.services import intake

    case, _ = intake.add_case(intake.Sender(user.team, user), BytesIO(b"%d" % number), "opinion.txt")
    paragraphs = tuple(
        AnalysedParagraph(text=f"¶{n} {words}", kind=ParagraphKind.BODY, printed_number=str(n))
        for n, words in enumerate(text, 1)
    )
    analysis = Analysis(language="en", model_version="", title=f"In re {number}", paragraphs=paragraphs)
    publishing.replace_analysis(case, analysis)
    return case


def _times(user: "User", cases: Sequence["Case"], passages_of_each: int) -> dict[str, float]:
    """Passages that follow one another are of different cases, which is the slowest order."""
    from django.test import Client

    from accounts.services import create_token
    from cases.services import matters

    client = Client(headers={"Host": "localhost", "Authorization": f"Token {create_token(user)}"})
    client.force_login(user)
    page = matters.create(user, f"{len(cases)} by {passages_of_each}").get_absolute_url()

    def timed(url: str, body: object = None) -> float:
        start = process_time()
        response = client.post(url, body, content_type="application/json") if body else client.get(url)
        assert response.status_code < 300, response.content
        return (process_time() - start) * 1000

    passages = [{"case": case.pk, "paragraph": n} for n in range(passages_of_each) for case in cases]
    saving = [timed(f"/api/v1{page}passages/", passage) for passage in passages]
    return {
        "Saving a passage, mean": sum(saving) / len(saving),
        "An opinion's page": timed(cases[0].get_absolute_url()),
        "The matter's page": timed(page),
        "Its first 50 passages, API": timed(f"/api/v1{page}passages/"),
        "Its memo": timed(f"{page}docx/"),
    }
