from nlp.reading import read
from tests.reading.invented import BODY, WHOLE, as_html, as_text, texts


def page(body):
    return f"<html><body>{body}</body></html>"


def test_the_sites_furniture_is_left_out():
    before = (
        '<header>Case Finder</header><nav>Home</nav><div class="cookie-banner">We use cookies.</div>'
        '<ul><li><a href="/a">Ames v. Bell</a></li><li><a href="/b">Cole v. Dunn</a></li></ul>'
    )
    after = '<script>track()</script><p style="display: none">Sign in</p><footer>All rights reserved</footer>'
    assert texts(as_html(before, after)) == WHOLE


def test_an_opinion_inside_a_form_or_an_oddly_named_box_is_kept():
    assert texts(as_html('<form><div class="has-sidebar">', "</div></form>")) == WHOLE


def test_a_preformatted_opinion_is_read_as_text():
    assert texts(page(f"<pre>{as_text()}</pre>")) == WHOLE


def test_footnotes_quotations_and_numbered_paragraphs_are_kept():
    source = page(
        f'<ol start="4"><li>{BODY[0]}<sup><a href="#fn1">[1]</a></sup></li></ol>'
        f"<blockquote>{BODY[1]}</blockquote>"
        '<aside class="footnote"><a href="#ref1">1</a><p>It was mended.</p></aside>'
    )
    assert [(p.text, p.kind) for p in read(source.encode()).paragraphs] == [
        (f"4. {BODY[0]}¹", "body"),
        (BODY[1], "quote"),
        ("¹ It was mended.", "footnote"),
    ]


def test_a_table_of_labels_is_read_across():
    rows = "<tr><td>Parties:</td><td>Quintero (Appellant)</td></tr><tr><td>Before:</td><td>Ames J</td></tr>"
    assert texts(page(f"<table>{rows}</table>")) == ["Parties:", "Quintero (Appellant)", "Before:", "Ames J"]


def test_hundreds_of_unclosed_font_tags_lose_nothing():
    assert texts(page("".join(f"<font size=2><p>{BODY[0]}</p>" for _ in range(600)))) == [BODY[0]] * 600
