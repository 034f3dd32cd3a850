"""Texts made of one thing over and over, each aimed at a loop in the library. Every name is invented."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from itertools import count, product
from string import ascii_lowercase

from nlp.reading.word.numbering import W

_CAPTION = (
    "COURT OF APPEALS\nNo. 24-1187\n{}ADA VOLL, Plaintiffs-Appellants,\nv.\nORCA CORP., Defendant-Appellee.\n"
)
_OPENING = (
    "Orwin, J.\nAppellant Ada Voll appeals from a judgment that the trial court entered for Orca Corp.\n"
)
_ORDER = "\nWe have considered the other arguments and find that they are without merit. We affirm.\n"
_ARABIC = (
    "محكمة النقض\nالطاعن: سامر خليل زيدان\n{}\nالمطعون ضده: شركة النورس للتجارة"
    "\nالوقائع\n{}\nلهذه الأسباب تقرر المحكمة رد الطعن"
)

# `{n}` counts up, and `{name}` is a new name each time.
_ENGLISH = (
    "a", "A", " ", "1", ".", "-", "(", ")", "“", '" ', "*", ", ", "A. ", "x\t", "{n} ", "*{n} ", "¶ {n} ",
    "A-", "{name} ", "{name}, ", "{name} and ", "Ada {name}; ", "{name} Voll, ", "Ada {name} Voll said. ",
    '{name} Corp. ("{name}") sued. ', "Orca {name}, Inc., ", "{name} a/k/a ", "Voll & ", "Inc., ",
    "Voll, Inc.), ", "v. ", "{name} v. {name} ", "oil v. Butter fats ",
    "Ada Voll, Appellant, v. Ben Ott, Appellee. ", "In re {name}. ", "Appellant, ",
    "{name} Lee, Appellant, ", "appellants {name} Lee and ", "He told her that it was his. ",
    "The appellants ", "Orr v. Pike, {n} U.S. {n} (1879). ", "{n} Foo. {n} ", "{n} U.S.C. § {n}; ",
    "No. 24-{n} ", "May 1, 2020 ", "{name}, J., ", "{name} Lee, for appellant. ",
    "Before {name}, Circuit Judge. ", "Lee, J., dissenting. ", "Supreme Court ", "We affirm and ",
    "The motion is granted. ", "Lee, J., took no part. ", "Notes ", "Voll     )     No. 1 ",
    "the claim of a party that was made in the court be-",
)  # fmt: skip
_IN_ARABIC = (
    "ا",
    "و ",
    "الطاعن ",
    "سامر خليل زيدان و",
    "المحامي سامر خليل عن ",
    "القاضي/ ",
    "{n}/",
    "رأي مخالف ",
    "رد الطعن ",
)
_HTML = (
    "<p>a",
    "<b>a</b>",
    "a<sup>1</sup>",
    "<li>a",
    "<td>a",
    "<tr><td>a<td>b",
    "<num>1</num>",
    "<a href=x>a</a>",
)
_RTF = (
    r"a\par ",
    r"a{\footnote b}",
    r"\intbl a\cell b\cell\row ",
    r"a\cell ",
    "{a}",
    r"\'e9",
    r"\u1576?",
    r"{\field a}",
)
_DOCX = (
    "<w:r><w:t>a</w:t></w:r>",
    "<w:r><w:t>a</w:t><w:br/></w:r>",
    "<w:r><w:t>a</w:t></w:r></w:p><w:p>",
    '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>1</w:t></w:r>',
)

_SCHEMAS = "http://schemas.openxmlformats.org"
_CONTENT_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="xml" ContentType="application/xml"/></Types>'
)

Maker = Callable[[int], bytes]


def hostile_files() -> dict[str, Maker]:
    """For each, what makes it at a given length. Text comes as one line, and with each unit on its own."""
    frames: dict[str, tuple[tuple[str, ...], Callable[[str], str]]] = {
        "caption": (_ENGLISH, lambda text: _CAPTION.format(text) + _OPENING + _ORDER),
        "front matter": (_ENGLISH, lambda text: f"{_CAPTION.format('')}{text}\n{_OPENING}{_ORDER}"),
        "body": (_ENGLISH, lambda text: _CAPTION.format("") + _OPENING + text + _ORDER),
        "Arabic header": (_IN_ARABIC, lambda text: _ARABIC.format(text, "")),
        "Arabic body": (_IN_ARABIC, lambda text: _ARABIC.format("", text)),
    }
    files = {
        f"{place}: {unit + end!r}": _maker(unit + end, frame, str.encode)
        for place, (units, frame) in frames.items()
        for unit, end in product(units, ("", "\n"))
    }
    files |= {f"HTML: {unit!r}": _maker(unit, _web_page, str.encode) for unit in _HTML}
    files |= {f"RTF: {unit!r}": _maker(unit, r"{{\rtf1 Voll {}}}".format, str.encode) for unit in _RTF}
    return files | {f"DOCX: {unit!r}": _maker(unit, str, _word_file) for unit in _DOCX}


def as_docx(parts: Mapping[str, bytes]) -> bytes:
    """`parts` has the XML of the "document", and perhaps of its "styles", "numbering" and "footnotes"."""
    others = [name for name in ("styles", "numbering", "footnotes") if name in parts]
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", _CONTENT_TYPES)
        archive.writestr("_rels/.rels", _links({"officeDocument": "word/document"}))
        archive.writestr("word/_rels/document.xml.rels", _links({name: name for name in others}))
        for name in ("document", *others):
            archive.writestr(f"word/{name}.xml", parts.get(name, b""))
    return file.getvalue()


def as_odt(content: bytes, media_type: str = "text") -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as package:
        package.writestr(zipfile.ZipInfo("mimetype"), f"application/vnd.oasis.opendocument.{media_type}")
        package.writestr(zipfile.ZipInfo("content.xml"), content)
    return file.getvalue()


def _links(targets: Mapping[str, str]) -> str:
    links = (
        f'<Relationship Id="{kind}" Type="{_SCHEMAS}/officeDocument/2006/relationships/{kind}" '
        f'Target="{target}.xml"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{"".join(links)}</Relationships>'


def _web_page(markup: str) -> str:
    return f"<html><body>Voll{'<table>' * ('<td>' in markup)}{markup}"


def _word_file(paragraph: str) -> bytes:
    xml = f'<w:document xmlns:w="{W[1:-1]}"><w:body><w:p>{paragraph}</w:p></w:body></w:document>'
    return as_docx({"document": xml.encode()})


def _maker(unit: str, frame: Callable[[str], str], save: Callable[[str], bytes]) -> Maker:
    def make(length: int) -> bytes:
        units = []
        for number, name in zip(count(1), _names()):
            units.append(unit.replace("{n}", str(number)).replace("{name}", name))
            if (length := length - len(units[-1])) <= 0:
                break
        return save(frame("".join(units)))

    return make


def _names() -> Iterator[str]:
    syllables = [first + vowel for first in ascii_lowercase if first not in "aeiouqxy" for vowel in "aeiou"]
    return (f"{''.join(reversed(parts))}son".title() for parts in product(syllables, repeat=3))
