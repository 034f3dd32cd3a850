import pytest

from nlp.reading import ReadError, limits
from tests.reading.invented import BODY, WHOLE, Printer, as_email, as_html, as_text, texts

PDF = Printer().opinion().bytes()
FORWARDED = (
    "---------- Forwarded message ---------\nFrom: Clerk <clerk@example.org>\n"
    "Date: Tue, Sep 2, 2025 at 9:14 AM\nSubject: Opinion\nTo: Pat <pat@example.org>\n\n"
)
FROM_OUTLOOK = (
    "From: Lowe, Pat\nSent: Tuesday, September 2, 2025 9:14 AM\nTo: Marsh, Ada\nSubject: Opinion\n\n"
)


@pytest.mark.parametrize("headers", [FORWARDED, FROM_OUTLOOK, "On Sep 2, 2025, at 9:14, Pat Lowe wrote:\n\n"])
@pytest.mark.parametrize("quoting", ["", "> "])
def test_the_headers_of_a_forwarded_message_are_no_part_of_the_opinion(headers, quoting):
    text = "".join(quoting + line for line in (headers + as_text()).splitlines(keepends=True))
    assert texts(bytes(as_email(text))) == WHOLE


@pytest.mark.parametrize("charset", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_message_is_read_in_its_own_character_set(charset, line_end):
    text = f"¶1 “{BODY[0]}”"
    message = as_email("")
    message.set_content(text.encode(charset), "text", "plain", params={"charset": charset})
    assert texts(bytes(message).replace(b"\n", line_end)) == [text]


def test_flowed_lines_are_joined():
    flowed = BODY[0].replace("trucks ", "trucks \n")
    assert texts(bytes(as_email(flowed, params={"format": "flowed"}))) == BODY[:1]


def test_a_message_in_two_forms_is_one_opinion():
    message = as_email(as_text())
    message.add_alternative(as_html(), subtype="html")
    assert texts(bytes(message)) == WHOLE


def test_logos_signatures_and_contact_cards_are_not_opinions():
    message = as_email(attached={"a.pdf": PDF, "pat.vcf": b"BEGIN:VCARD", "ATT00001.txt": b"Sent by phone"})
    message.add_attachment(b"\x89PNG", "image", "png", filename="image001.png", cid="<logo>")
    message.add_attachment(b"0", "application", "pkcs7-signature")
    assert texts(bytes(message)) == WHOLE


def test_an_attachment_is_found_inside_a_forwarded_email():
    message = as_email("See below.")
    message.add_attachment(as_email(attached={"a.pdf": PDF}))
    assert texts(bytes(message)) == WHOLE


def test_a_memorandum_with_a_from_line_is_not_an_email():
    assert texts(f"From: The Clerk\nReceived: March 3, 2025\n\n{BODY[0]}")[0] == "From: The Clerk"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (bytes(as_email(attached={"a.pdf": PDF, "b.txt": b"We affirm."})), "holds 2 documents"),
        (bytes(as_email(as_text(), attached={"b.txt": b"We affirm."})), "holds 2 documents"),
        (bytes(as_email(attached={"a.txt": as_text().encode()}))[:-300], "incomplete"),
        (bytes(as_email(attached={f"{n}.txt": b"a" for n in range(limits.MAX_EMAIL_PARTS)})), "200 parts"),
    ],
    ids=["two attachments", "message and attachment", "cut short", "too many parts"],
)
def test_an_email_is_never_read_in_part(source, cause):
    with pytest.raises(ReadError, match=cause):
        texts(source)


@pytest.mark.parametrize("line_end", [b"\r", b" \n", b"\t \r\n", b" \r"])
@pytest.mark.parametrize("encoding", ["attached", "forwarded", "base64", "quoted-printable"])
def test_an_email_reads_the_same_whatever_ends_its_lines(line_end, encoding):
    message = as_email("See below.", attached={"a.pdf": PDF} if encoding == "attached" else {})
    if encoding == "forwarded":
        message.add_attachment(as_email(attached={"a.pdf": PDF}))
    elif encoding != "attached":
        message.set_content(as_text(), cte=encoding)
    assert texts((b"\n" + bytes(message)).replace(b"\n", line_end)) == WHOLE


def test_a_malformed_character_set_does_not_stop_the_reading():
    headers = b"From: pat@example.org\nContent-Type: text/plain; charset*=utf-8''utf-8\n"
    source = headers + "Content-Transfer-Encoding: quoted-printable\n\nMuñoz app= \neals.\n".encode()
    assert texts(source) == ["Muñoz appeals."]
