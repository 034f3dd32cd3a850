from collections import Counter
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import member
from cases import jobs, scope
from cases.bundles.clutter import is_clutter
from cases.models import Case, Job, Status, Upload, UploadItem
from cases.services import intake, refusals
from legalsite.errors import RefusedError
from legalsite.limits import MAX_FILE_BYTES, MAX_ZIP_BYTES, too_large

_PAGE_SIZE = 250
_OTHER_LISTS = 10


class UploadForm(forms.Form):
    """The page's script sends one file a request, so that a broken connection costs only that one."""

    upload = forms.UUIDField(required=False)  # absent for the first file
    total = forms.IntegerField(required=False)
    # The name of a file that the script would not send, because it is past the limit.
    oversized_file = forms.CharField(required=False)
    oversized_zip = forms.CharField(required=False)


@require_POST
def receive(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest()
    given, files = form.cleaned_data, request.FILES.getlist("files")
    files = [file for file in files if not is_clutter(file.name or "")] or files
    total = given["total"] or len(files)
    priority = Job.Priority.WAITED_FOR if total <= jobs.MOST_WAITED_FOR else Job.Priority.BULK
    upload = _upload(request, given["upload"]) if given["upload"] else intake.start_upload(member(request))
    items = [intake.add_to_upload(upload, file, file.name or "", priority) for file in files]
    if name := given["oversized_file"]:
        intake.list_refusal(upload, name, too_large("file", MAX_FILE_BYTES))
    if name := given["oversized_zip"]:
        intake.list_refusal(upload, name, too_large("archive", MAX_ZIP_BYTES))

    destination = upload.get_absolute_url()
    if total == 1 and items and items[0].case:
        destination = _case_url(request, items[0].case, is_new=not items[0].is_duplicate)
    if given["total"]:
        return JsonResponse({"upload": upload.pk, "destination": destination})
    return redirect(destination)


@require_safe
def progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    upload = _upload(request, pk)
    items = sorted(upload.listed_items(), key=_has_not_failed)
    counts = Counter(item.progress.status for item in items)
    context = {
        "page": Paginator(items, _PAGE_SIZE).get_page(request.GET.get("page")),
        "total": len(items),
        "counts": counts,
        "finished": counts[Status.DONE] + counts[Status.FAILED],
        "duplicates": sum(item.is_duplicate for item in items),
        "names_refused_files": refusals.named_in(upload).exists(),
        "upload": upload,
        "others": scope.progress_lists(member(request)).exclude(pk=pk)[:_OTHER_LISTS],
    }
    return render(request, "cases/upload.html", context)


@require_POST
def forget_refused(request: HttpRequest, pk: UUID) -> HttpResponse:
    upload = _upload(request, pk)
    refusals.forget_in(upload, member(request))
    return redirect(upload)


@require_http_methods(["GET", "POST"])
def paste(request: HttpRequest) -> HttpResponse:
    error = None
    if request.method == "POST":
        sender = intake.Sender(member(request).team, member(request))
        try:
            case, is_new = intake.add_text(sender, request.POST.get("text", ""))
            return redirect(_case_url(request, case, is_new))
        except RefusedError as refusal:
            error = str(refusal)
    return render(request, "cases/paste.html", {"error": error})


@require_POST
def add_samples(request: HttpRequest) -> HttpResponse:
    intake.add_samples(member(request))
    return redirect("library")


def _upload(request: HttpRequest, pk: UUID) -> Upload:
    return get_object_or_404(scope.team_uploads(member(request).team), pk=pk)


def _case_url(request: HttpRequest, case: Case, is_new: bool) -> str:
    if not is_new:
        messages.info(request, "Your team had already added this opinion.")
    return case.get_absolute_url()


def _has_not_failed(item: UploadItem) -> bool:
    return item.progress.status != Status.FAILED
