import gc
import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "legalsite.settings")
application = get_wsgi_application()

# Before the server forks, so that its processes share every view's memory and none is slow to answer first.
import_module(settings.ROOT_URLCONF)
gc.freeze()
