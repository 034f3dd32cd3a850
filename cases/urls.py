"""Each feature lists its own `pages`, and its `calls` under /api/v1/."""

from cases.alerts import urls as alerts
from cases.api import urls as api
from cases.audit import urls as audit
from cases.citator import urls as citator
from cases.conflicts import urls as conflicts
from cases.corrections import urls as corrections
from cases.duplicates import urls as duplicates
from cases.exports import urls as exports
from cases.matters import urls as matters
from cases.pages import urls as core
from cases.parties import urls as parties
from cases.people import urls as people
from cases.search import urls as search
from cases.trash import urls as trash
from cases.webhooks import urls as webhooks

_FEATURES = (
    *(search, parties, people, conflicts, citator, corrections, duplicates, exports, trash),
    *(matters, alerts, webhooks, audit),
)

pages = [*core.pages, *(page for feature in _FEATURES for page in feature.pages)]
calls = [*(call for feature in _FEATURES for call in feature.calls), *api.calls]
