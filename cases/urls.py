"""Each feature lists its own `pages`, and its `calls` under /api/v1/."""

from cases.api import urls as api
from cases.corrections import urls as corrections
from cases.exports import urls as exports
from cases.pages import urls as core
from cases.parties import urls as parties
from cases.search import urls as search
from cases.trash import urls as trash

pages = [*core.pages, *search.pages, *parties.pages, *corrections.pages, *exports.pages, *trash.pages]
calls = [*search.calls, *parties.calls, *corrections.calls, *exports.calls, *trash.calls, *api.calls]
