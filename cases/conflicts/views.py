"""The names travel only in the body of a POST, so that no address, history or log holds them."""

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts.access import member, only_reads
from cases.conflicts import checking, pasted
from cases.conflicts.sheet import spreadsheet
from legalsite.errors import RefusedError


@only_reads
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def check(request: HttpRequest) -> HttpResponseBase:
    text = request.POST.get("names", "")
    context = {"text": text, "most_names": pasted.MOST_NAMES}
    if request.method != "POST":
        return render(request, "cases/conflicts/check.html", context)
    try:
        report = checking.check(member(request), pasted.read_names(text))
    except RefusedError as refusal:
        return render(request, "cases/conflicts/check.html", {**context, "error": refusal}, status=400)
    if "csv" in request.POST:
        return spreadsheet(request, report)
    return render(request, "cases/conflicts/report.html", {**context, "report": report})
