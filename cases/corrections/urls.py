from django.urls import path

from cases.corrections import api, forms, review_views, treatment_form, views

_FORMS = {
    "party": forms.PartyForm,
    "add": forms.AddForm,
    "mention": forms.MentionForm,
    "record": forms.RecordForm,
    "treatment": treatment_form.TreatmentForm,
    "swap": forms.SwapForm,
    "confirm": forms.ConfirmForm,
}

pages = [
    path("review/", review_views.review_list, name="review"),
    path("review/<uuid:pk>/", review_views.review_row, name="review-row"),
    path("review/<uuid:pk>/next/", review_views.review_next, name="review-next"),
    path("corrections/export/", review_views.export, name="export-corrections"),
    path("cases/<uuid:pk>/corrections/", views.history_dialog, name="corrections"),
    path("cases/<uuid:pk>/corrections/undo/", views.undo, name="undo-correction"),
    path("cases/<uuid:pk>/corrections/redo/", views.redo, name="redo-correction"),
    *(
        path(f"cases/<uuid:pk>/correct/{name}/", views.correct, {"form_class": form}, name=f"correct-{name}")
        for name, form in _FORMS.items()
    ),
]
calls = [
    path("cases/<uuid:pk>/corrections/", api.CorrectionsView.as_view(), name="api-corrections"),
    path(
        "cases/<uuid:pk>/corrections/<int:number>/undo/", api.UndoView.as_view(), name="api-undo-correction"
    ),
    path(
        "cases/<uuid:pk>/corrections/<int:number>/redo/", api.RedoView.as_view(), name="api-redo-correction"
    ),
    path("corrections/export/", api.ExportView.as_view(), name="api-export-corrections"),
]
