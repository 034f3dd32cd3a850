from django.urls import path

from cases.matters import api, saving_views, views

_MATTER = "matters/<uuid:matter_id>/"
_CASE = f"{_MATTER}cases/<uuid:pk>/"
_PASSAGE = f"{_MATTER}passages/<uuid:passage_id>/"
_CHECK = f"{_MATTER}conflict-checks/<uuid:check_id>/"

pages = [
    path("matters/", views.matters_page, name="matters"),
    path("matters/new/", views.create, name="new-matter"),
    path(_MATTER, views.matter_page, name="matter"),
    path(f"{_MATTER}edit/", views.edit, name="edit-matter"),
    path(f"{_MATTER}delete/", views.delete, name="delete-matter"),
    path(f"{_MATTER}docx/", views.export, name="matter-docx"),
    path(f"{_CASE}note/", views.note_case, name="note-saved-case"),
    path(f"{_CASE}remove/", views.remove_case, name="remove-saved-case"),
    path(f"{_PASSAGE}note/", views.note_passage, name="note-passage"),
    path(f"{_PASSAGE}move/", views.move_passage, name="move-passage"),
    path(f"{_PASSAGE}remove/", views.remove_passage, name="remove-passage"),
    path(_CHECK, views.check_page, name="matter-check"),
    path(f"{_CHECK}csv/", views.check_sheet, name="matter-check-sheet"),
    path(f"{_CHECK}delete/", views.delete_check, name="delete-matter-check"),
    path("cases/<uuid:pk>/save/", saving_views.save_case, name="save-case"),
    path("cases/<uuid:pk>/save-passage/", saving_views.save_passage, name="save-passage"),
    path("matters/save-results/", saving_views.save_results, name="save-results"),
    path("matters/save-check/", saving_views.save_check, name="save-check"),
]

calls = [
    path("matters/", api.MattersView.as_view(), name="api-matters"),
    path(_MATTER, api.MatterView.as_view(), name="api-matter"),
    path(f"{_MATTER}docx/", api.MemoView.as_view(), name="api-matter-docx"),
    path(f"{_MATTER}cases/", api.SavedCasesView.as_view(), name="api-saved-cases"),
    path(_CASE, api.SavedCaseView.as_view(), name="api-saved-case"),
    path(f"{_MATTER}passages/", api.PassagesView.as_view(), name="api-passages"),
    path(_PASSAGE, api.PassageView.as_view(), name="api-passage"),
    path("cases/<uuid:pk>/passages/", api.CasePassagesView.as_view(), name="api-case-passages"),
    path(f"{_MATTER}conflict-checks/", api.ChecksView.as_view(), name="api-matter-checks"),
    path(_CHECK, api.CheckView.as_view(), name="api-matter-check"),
    path(f"{_CHECK}csv/", api.CheckSheetView.as_view(), name="api-matter-check-sheet"),
]
