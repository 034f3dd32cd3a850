"""Invented opinions that cite one another. Their citations are read as the pipeline reads them."""

from uuid import uuid4

from cases.index.citations import lookup
from nlp.analysis import OpinionKind
from nlp.citations import with_authorities
from tests.site.builders import analysed_case, analysis, entity, paragraph

SUPREME = "Supreme Court of the United States"
FIFTH = "United States Court of Appeals for the Fifth Circuit"
NINTH = "United States Court of Appeals for the Ninth Circuit"
LOUISIANA = "United States District Court, E.D. Louisiana"


def decision(title, *text, court=SUPREME, date="2019-06-03", parties=None, **facts):
    names = parties or title.split(" v. ")
    entities = tuple(entity(n, name, ("petitioner", "defendant")[n > 0]) for n, name in enumerate(names))
    text = text or (f"We decide {uuid4().hex}.",)
    paragraphs = (paragraph(one, opinion=OpinionKind.LEAD) if isinstance(one, str) else one for one in text)
    return with_authorities(
        analysis(*paragraphs, title=title, court=court, date=date, entities=entities, **facts)
    )


def add(user, title, *text, **facts):
    return analysed_case(user, decision(title, *text, **facts))


def citer(user, *text, date="2023-03-01", **facts):
    """Each has a name of its own, so that no two are copies."""
    name = "".join(chr(ord("a") + int(digit, 16)) for digit in uuid4().hex[:10]).title()
    return add(user, f"{name} v. Orchard", *text, f"So ordered for {name}.", date=date, **facts)


def citing(case):
    return {link.case for link in lookup.links_to([case.pk])}
