from django import template

from cases.matters import lookup, margin

register = template.Library()
register.simple_tag(margin.describe, name="margin_of")
register.filter(lookup.matters_by_name)
register.filter("at", lambda passages, paragraph: passages.get(paragraph, ()))
