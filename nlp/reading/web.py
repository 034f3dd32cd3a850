"""Saved web pages, without the site's menus, banners and footers."""

import email
import re
from collections.abc import Iterator

from lxml import etree

from nlp.document import Document
from nlp.lexicon.lists import word_set
from nlp.reading.errors import UnsupportedFormatError
from nlp.reading.markup import Element, integer, is_footnote, markup_blocks, name_of, parse_html, text_of
from nlp.reading.text import blocks_document, decode, text_document

_FURNITURE_TAGS = word_set("nav aside footer form dialog menu")
_FURNITURE_ROLES = word_set("navigation banner contentinfo search complementary alert dialog")
_FURNITURE_NAME = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|masthead|banner|cookies?|toolbar"
    r"|share|social|ads?|advert|advertisement|newsletter|modal|popup|skip|skipcontent|sr-only|site-header)(?:$|[\s_-])"
)
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden")
_MENU_TAGS = word_set("ul ol table div p")


def html_document(html: str) -> Document:
    root = parse_html(html)
    lengths = _lengths(root)
    for element in list(_furniture(root, lengths)):
        element.tag = "template"  # which is never printed, while the text after it stays
    content = _content(root)
    typed = "\n".join(text_of(pre) for pre in content.iter("pre") if not _is_inside(pre, "pre"))
    for ordered_list in content.iter("ol"):
        _number_items(ordered_list)
    if 2 * len(typed) > len(text_of(content)):
        return text_document("".join(_typed_lines(content)))
    return blocks_document(markup_blocks(content))


def web_archive_document(source: bytes) -> Document:
    """A page saved as one MHTML file."""
    # The newer `email.policy.default` raises on many malformed headers.
    pages = (
        part for part in email.message_from_bytes(source).walk() if part.get_content_type() == "text/html"
    )
    payload = next((page.get_payload(decode=True) for page in pages), None)
    if not isinstance(payload, bytes):
        raise UnsupportedFormatError("This is an e-mail or a web archive with no page in it.")
    return html_document(decode(payload))


def _is_inside(element: Element, tag: str) -> bool:
    return next(element.iterancestors(tag), None) is not None


def _lengths(root: Element) -> dict[Element, tuple[int, int]]:
    """How much text each element holds, and how much of that is links to elsewhere."""
    lengths: dict[Element, tuple[int, int]] = {}
    for element in reversed(list(root.iter())):
        text = len((element.text or "").strip()) if name_of(element) not in ("script", "style") else 0
        text += sum(lengths[child][0] + len((child.tail or "").strip()) for child in element)
        leads_away = name_of(element) == "a" and not element.get("href", "#").startswith("#")
        lengths[element] = (text, text if leads_away else sum(lengths[child][1] for child in element))
    return lengths


def _furniture(root: Element, lengths: dict[Element, tuple[int, int]]) -> Iterator[Element]:
    """Nothing that holds half of the page's own words is furniture, whatever the site calls it."""
    own_words = lengths[root][0] - lengths[root][1]
    pending = [(root, False)]
    while pending:
        element, in_article = pending.pop()
        text, links = lengths[element]
        if is_footnote(element):
            continue
        if 2 * (text - links) < own_words and _is_furniture(element, in_article, is_links=links > 0.8 * text):
            yield element
        else:
            inside = in_article or name_of(element) in ("main", "article")
            pending += [(child, inside) for child in element]


def _is_furniture(element: Element, in_article: bool, is_links: bool) -> bool:
    name = name_of(element)
    # Inside the opinion, a list of links is a list of the cases cited.
    is_menu = is_links and not in_article and name in _MENU_TAGS and len(element.findall(".//a")) > 1
    return (
        is_menu
        or name in _FURNITURE_TAGS
        or (name == "header" and not in_article)
        or element.get("role") in _FURNITURE_ROLES
        or element.get("hidden") is not None
        or _HIDDEN.search(element.get("style", "")) is not None
        or _FURNITURE_NAME.search(f"{element.get('class', '')} {element.get('id', '')}".lower()) is not None
    )


def _content(root: Element) -> Element:
    """The innermost <main> or <article> that holds most of the page, unless it is one judge's opinion."""
    etree.strip_elements(root, "script", "style", "noscript", "template", "head", with_tail=False)
    lengths = _lengths(root)
    content = root
    for element in root.iter("main", "article"):
        is_part = "opinion" in element.get("class", "").split()
        if lengths[element][0] > 0.7 * lengths[root][0] and not is_part:
            content = element
    return content


def _number_items(ordered_list: Element) -> None:
    """Courts outside the United States number their paragraphs this way."""
    if ordered_list.get("type", "1") != "1" or "none" in ordered_list.get("style", ""):
        return
    number = integer(ordered_list.get("start"), 1)
    for item in ordered_list.iterchildren("li"):
        number = integer(item.get("value"), number)
        item.set("value", str(number))
        number += 1


def _typed_lines(content: Element) -> Iterator[str]:
    """A typed opinion keeps its spacing, and any title above it gets lines of its own."""
    for event, element in etree.iterwalk(content, events=("start", "end")):
        is_block = name_of(element) in ("p", "div", "br", "h1", "h2", "h3", "li", "tr", "center")
        yield (element.text or "") if event == "start" else "\n" * is_block + (element.tail or "")
