from django.urls import path

from cases.pages import case_views, upload_views

pages = [
    path("samples/", upload_views.add_samples, name="samples"),
    path("paste/", upload_views.paste, name="paste"),
    path("uploads/", upload_views.receive, name="uploads"),
    path("uploads/<uuid:pk>/", upload_views.progress, name="upload"),
    path("uploads/<uuid:pk>/forget-refused/", upload_views.forget_refused, name="forget-refused"),
    path("cases/<uuid:pk>/", case_views.case_page, name="case"),
    path("cases/<uuid:pk>/key-sentences/", case_views.key_sentences_panel, name="key-sentences"),
    path("cases/<uuid:pk>/retry/", case_views.retry, name="retry"),
    path("cases/<uuid:pk>/compare/", case_views.compare, name="compare"),
]
