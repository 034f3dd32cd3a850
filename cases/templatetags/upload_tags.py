from django import template

from cases import scope
from cases.bundles.clutter import CLUTTER, VOLUME_CASE

register = template.Library()
register.simple_tag(lambda: CLUTTER.pattern, name="clutter_pattern")
register.simple_tag(lambda: VOLUME_CASE.pattern, name="volume_case_pattern")
register.filter("latest_progress_list", lambda user: scope.progress_lists(user).first())
