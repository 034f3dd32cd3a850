"""Emails. The opinion is what is attached, or else the message itself, without its headers."""

import email
import quopri
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from email.errors import CloseBoundaryNotFoundDefect, HeaderParseError
from email.header import decode_header, make_header
from email.message import Message

from nlp.document import Document
from nlp.reading.errors import DamagedFileError, TooLargeError
from nlp.reading.limits import MAX_EMAIL_PARTS
from nlp.reading.markup import markup_blocks, parse_html
from nlp.reading.text import blocks_document, decode, text_document
from nlp.reading.wording import is_role, is_versus

HEADERS_BYTES = 64 * 1024

_FIELDS = rb"(?:[\w-]+:.*\n(?:[ \t]+\S.*\n)*+)++"
_HEADERS = re.compile(rb"(?:From .*\n)?%b\s*?\n" % _FIELDS)
# Of a message, of a part, and of a message that is a part, each with the blank line that ends them.
_HEADER_BLOCKS = re.compile(rb"(?:\A|^(?:--|From ).*\n)(?:%b(?:[ \t]*\r?\n)?)++" % _FIELDS, re.MULTILINE)
_TRAILING_SPACE = re.compile(rb"(?<![ \t])[ \t]++(?=\r?\n)")
_ENDS_LINES_WITH_CR = re.compile(rb"[^\r\n]*+\r++(?!\n)")
_SENDER = re.compile(
    rb"^From:.*(?:\n[ \t].*)?@|^(?:Message-ID: *<|Received: (?:from|by) )", re.IGNORECASE | re.MULTILINE
)
_MAILBOX_LINE = re.compile(rb"^From \S+ +\w{3} \w{3} .{10,40}\n(?=[\w-]+:)", re.MULTILINE)
_PART = re.compile(rb"^(?:Content-Type:|From \S+ +\w{3} \w{3} )", re.IGNORECASE | re.MULTILINE)
# Signatures, contact cards, invitations, and the scraps of a message that follow an attachment.
_NO_DOCUMENT_TYPE = re.compile(r"signature|pgp-keys|vcard|calendar|/ics|delivery-status")
_NO_DOCUMENT_NAME = re.compile(r"ATT\d{5}\.(?:txt|html?)|.*\.(?:vcf|ics|p7s)", re.IGNORECASE)
_ENCODING = "Content-Transfer-Encoding"
_LARGEST_LOGO = 60_000  # bytes
_SHORTEST_OPINION = 500  # characters
_QUOTING = re.compile(r"^(?:> ?)+", re.MULTILINE)
_FLOWED = re.compile(r" \r?\n")
# The headers of a forwarded message. Their dates would be taken for the decision's.
_FORWARD = re.compile(
    r"-{2,} ?(?:Forwarded|Original) message ?-{2,}|Begin forwarded message:|On .{10,200} wrote:"
    r"|\*?From:(?:[^@\n]*@.*|.*<)",
    re.IGNORECASE,
)
_FORWARDED_FIELD = re.compile(r"\*?(?:From|Sent|Date|To|Cc|Reply-To|Subject|Importance|Attachments):.*")


@dataclass(frozen=True, slots=True)
class Enclosure:
    """An attachment, or the message's own text as an email with nothing attached."""

    name: str
    content: bytes
    is_message: bool = False


def is_email(head: bytes) -> bool:
    headers = _HEADERS.match(_as_sent(head[:HEADERS_BYTES]))
    return headers is not None and _SENDER.search(headers[0]) is not None


def enclosures(source: bytes) -> list[Enclosure]:
    """Each thing in an email, or in a mailbox, that may be an opinion. A covering note is not one."""
    source = _as_sent(source)
    if len(_PART.findall(source)) > MAX_EMAIL_PARTS:
        raise TooLargeError(f"This email has more than the limit of {MAX_EMAIL_PARTS} parts.")
    messages = _MAILBOX_LINE.split(source) if source.startswith(b"From ") else [source]
    # The newer `email.policy.default` raises on many malformed headers.
    return [found for text in messages if text for found in _enclosed(email.message_from_bytes(text))]


def message_document(enclosure: Enclosure) -> Document:
    body = email.message_from_bytes(enclosure.content)
    if body.get_content_subtype() == "html":
        blocks = markup_blocks(parse_html(_text(body).replace("<blockquote", "<div")))
        return blocks_document([blocks[row] for row in _own_rows([block.text for block in blocks])])
    text = _QUOTING.sub("", _text(body))
    if body.get_param("format") == "flowed":
        text = _FLOWED.sub("" if body.get_param("delsp") == "yes" else " ", text)
    lines = text.split("\n")
    return text_document("\n".join(lines[row] for row in _own_rows(lines)))


def _as_sent(source: bytes) -> bytes:
    """Undoes what an editor does to a saved email. Python would not know the encoding "base64 "."""
    source = source.removeprefix(BOM_UTF8).lstrip()
    if _ENDS_LINES_WITH_CR.match(source):
        source = source.replace(b"\r", b"\n")
    return _HEADER_BLOCKS.sub(lambda block: _TRAILING_SPACE.sub(b"", block[0]), source)


def _enclosed(message: Message) -> list[Enclosure]:
    if any(isinstance(flaw, CloseBoundaryNotFoundDefect) for flaw in message.defects):
        raise DamagedFileError("This email is incomplete. Save it again.")
    bodies, attached = [], []
    for part in _leaves(message):
        if _is_body(part):
            bodies.append(_as_message(part))
        elif _may_be_opinion(part):
            attached.append(Enclosure(_name(part), _payload(part)))
    opinions = [body for body in bodies if _has_caption(body)]
    if attached or opinions:
        return opinions + attached
    return sorted(bodies, key=lambda body: len(body.content))[-1:]


def _leaves(part: Message) -> Iterator[Message]:
    """Of the same text in several forms, only the last, which is the richest."""
    children = (
        [child for child in part.get_payload() if isinstance(child, Message)] if part.is_multipart() else []
    )
    if part.get_content_subtype() == "alternative":
        children = [child for child in children if child.is_multipart() or _is_body(child)][-1:]
    if not part.is_multipart():
        yield part
    for child in children:
        yield from _leaves(child)


def _is_body(part: Message) -> bool:
    is_attached = part.get_filename() or part.get_content_disposition() == "attachment"
    return part.get_content_type() in ("text/plain", "text/html") and not is_attached


def _may_be_opinion(part: Message) -> bool:
    if _NO_DOCUMENT_TYPE.search(part.get_content_type()) or _NO_DOCUMENT_NAME.fullmatch(_name(part)):
        return False
    is_in_text = "Content-ID" in part or part.get_content_disposition() != "attachment"
    is_small = len(_payload(part)) < _LARGEST_LOGO
    return not (part.get_content_maintype() == "image" and is_in_text and is_small)


def _as_message(body: Message) -> Enclosure:
    kind = body.get_content_type()
    options = "".join(
        f"; {x}={y}" for x, y in (("format", "flowed"), ("delsp", "yes")) if body.get_param(x) == y
    )
    headers = f"Message-ID: <text>\nContent-Type: {kind}; charset=utf-8{options}\n\n"
    return Enclosure("message.eml", (headers + _text(body)).encode(errors="replace"), is_message=True)


def _has_caption(body: Enclosure) -> bool:
    text = re.sub(r"<[^<>]*>", "\n", body.content.decode())
    lines = [line.strip("> \t\r") for line in text.split("\n")]
    names_sides = any(
        is_role(line.rpartition(", ")[2]) or (is_versus(line) and line[0] in "vV") for line in lines
    )
    return names_sides and len(text) > _SHORTEST_OPINION


def _own_rows(lines: list[str]) -> Iterator[int]:
    in_headers = False
    for row, line in enumerate(map(str.strip, lines)):
        following = lines[row + 1].strip() if row + 1 < len(lines) else ""
        is_field = _FORWARDED_FIELD.fullmatch(line)
        begins = _FORWARD.fullmatch(line[:300]) or (
            line.startswith("From:") and following.startswith("Sent:")
        )
        in_headers = bool(begins or (in_headers and (is_field or not line)))
        if not (in_headers and line):
            yield row


def _payload(part: Message) -> bytes:
    if str(part[_ENCODING]).lower() == "quoted-printable":
        # RFC 2045 drops the spaces at a line's end before decoding, and Python does not.
        undecoded = copy(part)
        del undecoded[_ENCODING]
        return quopri.decodestring(_TRAILING_SPACE.sub(b"", _payload(undecoded)))
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _text(part: Message) -> str:
    charset = part.get_content_charset("ascii")
    with suppress(LookupError, ValueError):
        return _payload(part).decode("cp1252" if charset == "iso-8859-1" else charset)  # as mail programs do
    return decode(_payload(part))


def _name(part: Message) -> str:
    name = part.get_filename() or "attachment"
    with suppress(HeaderParseError, LookupError, ValueError):
        name = str(make_header(decode_header(name)))
    return name
