"""Judges' names, as the front-page model finds them."""

import re
from dataclasses import replace

from nlp.document import ParagraphKind, Span
from nlp.front_page import FrontPage, Item, Label, labels
from nlp.lexicon.casing import recase
from nlp.lexicon.folding import bare
from nlp.lexicon.lists import word_set
from nlp.lexicon.people import GENERATIONS
from nlp.lexicon.titles import JUDGE_TITLE, PER_CURIAM
from nlp.record.model import Fact

_THE_COURT = re.compile(r"per ?curiam|(?:(?:by|for) )?(?:the )?court$|memorandum", re.I)
_TITLE_OR_VOTE = re.compile(
    rf"\b(?:{JUDGE_TITLE}|lord|lady|member|chair|concur|dissent|panel|before)|/s/", re.I
)
_TITLE_AFTER = re.compile(rf", (?:{JUDGE_TITLE})", re.I)
_VOTES_HERE = re.compile(  # "Justice Ott concurred" tells of an earlier case
    r"\b(?:concur(?:s|ring)?|dissent(?:s|ing)|joins?)\b|J\.,? (?:concur|dissent|join)", re.I
)
_MOST_NAMED = 200
_LONGEST_LINE, _LONGEST_VOTE, _LONGEST_TITLE = 3000, 200, 40
_NO_NAMES = GENERATIONS | word_set("by per judgment judgement order opinion")
_AROUND_PRINTED = re.compile(r"^(?:Per |J \()|\)$|,? (?i:jr|sr|iii?|iv)$|(?<=[a-z]) [ACD]{0,2}J[AJ]?$")
_LEAST_CHANCE, _SURE_ALONE = 0.35, 0.7
_AROUND_NAME = re.compile(rf"^(?:M[rs]s?\.? )?(?:(?:{JUDGE_TITLE})(?<!\.) )?|(?:,| (?-i:[a-z]{{4}})).*", re.I)
_INITIALLED = re.compile(r"^[B-DF-HJ-NP-TV-XZ]{1,2}([A-Z]) (?=\1\w+$)")  # a judge's mark: "RTP PIKE"
_SIGNATURE = re.compile(rf"/?s/ ?(?P<name>[A-Z][^,]{{4,80}}), (?:\w+ )?(?i:{JUDGE_TITLE})")
_SPACED_LETTERS = re.compile(r"\b(?:(?:Mc|[A-Z]) ){3,40}[A-Z]\b")  # "P I K E"
_SIGNED_TWICE = re.compile(r"(.{5,60}) \1", re.I)  # a typed signature over the same name in print


def judge_of(item: Item) -> Fact[str]:
    if _THE_COURT.match(item.text):
        return Fact(PER_CURIAM, item.spans[0], item.chance)
    twice = _SIGNED_TWICE.fullmatch(item.text)
    name = _INITIALLED.sub("", twice[1] if twice else _AROUND_PRINTED.sub("", item.text))
    name = _SPACED_LETTERS.sub(lambda letters: letters[0].replace(" ", ""), name)
    return Fact(recase(re.sub(r"\.(?=\w\w)", ". ", name)), item.spans[0], item.chance)


def judges_named(page: FrontPage, opening: int) -> list[Item]:
    """Each place where a judge of this court is named."""
    parties = {bare(item.text) for item in page.items(Label.PARTY) if " " in item.text}
    named = [
        _closed_up(page, item)
        for item in page.items(Label.JUDGE, Label.AUTHOR)[:_MOST_NAMED]
        if bare(item.text) not in parties and _is_judge(page, item, opening)
    ]
    return named or _signers(page)


def _closed_up(page: FrontPage, item: Item) -> Item:
    """Small capitals can come out with a space on each side: "P IKE , J."."""
    is_spaced = re.fullmatch("[A-Z] [A-Z]{2,}", item.text) and page.marks_after(item).startswith(" ,")
    return replace(item, text=item.text.replace(" ", "")) if is_spaced else item


def _signers(page: FrontPage) -> list[Item]:
    """A typed signature that the model took for the judge's title."""
    return [
        Item(Label.AUTHOR, found["name"], (Span(line, *found.span("name")),), _LEAST_CHANCE)
        for line in page.lines_with({Label.BENCH})
        if (found := _SIGNATURE.match(page.text_of(line)))
    ]


def _is_judge(page: FrontPage, item: Item, opening: int) -> bool:
    """In the body a heading can pass for a signature, and a cited judge for one who votes."""
    line = item.paragraph
    is_name = item.text[0].isupper() and bare(item.text) not in _NO_NAMES
    is_titled = _TITLE_AFTER.match(page.text_of(line), item.spans[0].end)
    if not is_name or (item.chance < _LEAST_CHANCE and not is_titled) or page.marks_after(item) == "- ":
        return False
    # California closes with a sheet that names the trial judge, and then that judge's court.
    if _is_mostly_below(page, line) or (line > opening and _is_mostly_below(page, line + 1)):
        return False
    if _THE_COURT.match(item.text):
        return True
    before = (other for other in page.items_in(line) if other.spans < item.spans)
    if any(other.label in labels.TEXT and other.text.count(" ") > 2 for other in before):
        return False
    votes = _VOTES_HERE.search(page.text_of(line), 0, item.spans[0].end + _LONGEST_VOTE)
    if line > opening and page.is_text(line) and not votes:
        return False  # "Chief Justice Voll, in Ott v. Pike, said..."
    near = range(max(line - 1, 0), min(item.spans[-1].paragraph + 2, len(page.document.paragraphs)))
    titled = (i for i in near if _TITLE_OR_VOTE.search(page.text_of(i), 0, _LONGEST_LINE))
    has_title = any(page.has(i, {Label.BENCH}) or len(page.text_of(i)) < _LONGEST_TITLE for i in titled)
    if line <= opening:
        return has_title or item.chance >= _SURE_ALONE
    is_dated = item.label is Label.AUTHOR and any(page.has(i, {Label.DATE}) for i in near)
    return (has_title or is_dated) and page.document.paragraphs[line].kind is not ParagraphKind.FOOTNOTE


def _is_mostly_below(page: FrontPage, line: int) -> bool:
    words = page.labels_in(line)
    return 2 * sum(words[label] for label in labels.BELOW) > words.total()


def judges_in(page: FrontPage, paragraph: int) -> list[Fact[str]]:
    named = (item for item in page.items_in(paragraph) if item.label in (Label.JUDGE, Label.AUTHOR))
    return [judge_of(_closed_up(page, item)) for item in named]


def name_in_byline(byline: str) -> str | None:
    """From an archive's record of an author, such as "Mr. Justice Lee" or "LEE, Circuit Judge:"."""
    if _THE_COURT.match(byline):
        return PER_CURIAM
    name = _AROUND_NAME.sub("", byline).strip(" .:")
    return recase(name) if name else None
