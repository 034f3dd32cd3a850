"""Makes a new front page from an old one: other names, other numbers, and parts of other pages."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random
from string import ascii_uppercase

from nlp.front_page import labels
from nlp.front_page.labels import PEOPLE, Label
from nlp.lexicon.casing import recase
from nlp.lexicon.months import MONTHS
from nlp.lexicon.places import SOVEREIGN, STATE_NAMES
from nlp.training.front_page.pages import Line, Piece, labels_of, marks, text_of
from nlp.training.front_page.stock import NAME_WORD, Block, Stock, blocks_of

_STATE = re.compile("|".join(STATE_NAMES), re.I)
_MONTH = re.compile(rf"\b(?:{'|'.join(MONTHS)})(?=,? \d)")
_NUMBER = re.compile(r"(?<!\d)(?!(?:19|20)\d\d(?!\d))\d{3,}")
# Between the names of a list, and before its last. None is a new line.
_JOINTS = (
    *[(", ", " and "), (", ", ", and "), ("; ", "; and "), (", ", ", "), ("; ", "; ")] * 2,
    *[(", ", " & "), (",\n", ", and\n"), (";\n", ";\n"), ("\n", "\n"), ("\n", " and\n"), (",\n", ",\n")],
)
_ALSO_KNOWN = (" @ ", " @ ", " alias ", ", a/k/a ", ", d/b/a ", " dba ", ", f/k/a ", " t/a ")
_SEATS = ("{} County", "{} County, {}", "County of {}", "{} Division", "At {}")
_ASSIGNED = ("Judge ", "Hon. ", "Magistrate Judge ", "Honorable ")
_CITED_HEADINGS = ("Cases cited:", "Case Law Cited", "Cases referred to:", "Authorities", "Decisions")
_MOST_PROSE_LINES = 4  # in a row; more would only cost time


def recombined(lines: tuple[Line, ...], stock: Stock, random: Random) -> list[Line]:
    blocks = _with_other_blocks(blocks_of(lines), stock, random)
    page = [line for _, block in blocks for line in block]
    if random.random() < 0.75:
        page = _with_other_parties(page, stock, random)
    return with_other_words(page, stock, random) if random.random() < 0.85 else page


def bare_text(stock: Stock, random: Random) -> list[Line]:
    """An opinion with no front page at all."""
    parts = (
        [*_some_prose(stock, random), _phrase(stock, random, Label.PROSE)]
        for _ in range(random.randint(1, 3))
    )
    return [line for part in parts for line in part]


def _sentences(stock: Stock, random: Random) -> Line:
    sentences = random.sample(stock.sentences, random.randint(1, 2))
    if random.random() < 0.3:
        sentences.append(text_of(_cited_cases(stock, random, Label.PROSE)[0]).rstrip(";") + ".")
    return (Piece.of(" ".join(sentences), Label.PROSE),)


def _some_prose(stock: Stock, random: Random, most: int = 12) -> list[Line]:
    block = random.choice(stock.blocks["prose"])
    start = random.randrange(len(block)) * (random.random() < 0.5)
    return block[start : start + random.randint(1, most)]


def _cited_cases(stock: Stock, random: Random, label: Label) -> list[Line]:
    """A list of authorities, each of which looks like a small caption."""
    versus = random.choice(("v.", "v.", "v", "v", "Vs."))
    form = random.choice(("{} {} {}, {}", "{} {} {} {}", "{} {} {}, {};", "{} {} {} {} cited", "{} {} {}"))
    lines: list[Line] = [(Piece.of(random.choice(_CITED_HEADINGS), label),)] * (label is Label.SUMMARY)
    for _ in range(random.randint(1, 7)):
        first, second = (recase(name) for name in random.sample(stock.phrases[Label.PARTY], 2))
        cited = form.format(first, versus, second, random.choice(stock.phrases[Label.CITATION]))
        lines.append((Piece.of(cited, label),))
    return lines


def _phrase(stock: Stock, random: Random, label: Label) -> Line:
    """A heading or a string of catchwords, which has capitals as a name has."""
    parts = [
        " ".join(random.sample(stock.ordinary, random.randint(1, 3)))
        for _ in range(random.choice((1, 1, 4, 7)))
    ]
    first = random.choice((str.upper, str.title))(parts[0])
    return (Piece.of(random.choice((" – ", " — ", ". ", "; ")).join([first, *parts[1:]]), label),)


def _with_other_blocks(blocks: list[Block], stock: Stock, random: Random) -> list[Block]:
    boldness = random.choice((0, 0, 0.1, 0.25))
    is_one_caption = sum(part == "caption" for part, _ in blocks) == 1
    mixed: list[Block] = []
    for part, block in blocks:
        if part == "text":
            block = _with_other_text(block, stock, random)
        elif part == "caption":
            other = random.choice(stock.blocks[part])
            is_whole = {Label.PARTY, Label.VERSUS} <= {label for line in other for label in labels_of(line)}
            block = other if is_one_caption and is_whole and random.random() < 2 * boldness else block
        elif random.random() < boldness:
            block = _like(block, part, stock, random) if random.random() < 0.6 else []
        mixed.append((part, block))
        if part == "court" and random.random() < 0.08:
            seat = random.choice(_SEATS).format(random.choice(stock.name_words), random.choice(STATE_NAMES))
            mixed.append(("other", [(Piece.of(seat.upper(), Label.OTHER),)]))
        if part == "caption" and random.random() < 0.04:
            judge = Piece.of(" ".join(random.sample(stock.name_words, 2)), Label.JUDGE)
            mixed.append(("other", [(Piece.of(random.choice(_ASSIGNED), Label.BENCH), judge)]))
        if random.random() < 0.03:
            mixed.append(("text", [_phrase(stock, random, Label.PROSE if part == "text" else Label.SUMMARY)]))
        if part != "text" and random.random() < boldness / 2:
            extra = random.choice(("other", "other", "other", "heading", "below", "counsel"))
            mixed.append((extra, random.choice(stock.blocks[extra])[:6]))
    if random.random() < 0.1:
        texts = [n for n, (part, _) in enumerate(mixed) if part == "text"] or [len(mixed)]
        mixed.insert(texts[0], ("text", _cited_cases(stock, random, Label.SUMMARY)))
    front = next((n for n, (part, _) in enumerate(mixed) if part == "text"), len(mixed))
    movable = [n for n in range(front) if mixed[n][0] not in ("caption", "bench")]
    if movable and random.random() < 2 * boldness:
        mixed.insert(random.randrange(front), mixed.pop(random.choice(movable)))
    return mixed


def _like(block: list[Line], part: str, stock: Stock, random: Random) -> list[Line]:
    """Another block of that part. A panel takes the place of a panel, and an author that of an author."""

    def has_author(lines: list[Line]) -> bool:
        return any(Label.AUTHOR in labels_of(line) for line in lines)

    other = random.choice(stock.blocks[part])
    return other if has_author(other) == has_author(block) else block


def _with_other_text(block: list[Line], stock: Stock, random: Random) -> list[Line]:
    if any(labels_of(line) - {Label.PROSE} for line in block):
        return block
    if random.random() < 0.15:  # a short order, in which every sentence is near the front page
        return [_sentences(stock, random) for _ in range(random.randint(1, 3))]
    if random.random() < 0.06:
        return [block[0], *_cited_cases(stock, random, Label.PROSE), *block[1:][-2:]]
    if len(block) > _MOST_PROSE_LINES and random.random() < 0.8:
        start = random.randrange(1, len(block) - 2)
        return [block[0], *block[start : start + 2], block[-1]]
    if len(block) <= _MOST_PROSE_LINES and random.random() < 0.4:
        return [*block[: random.randint(0, 1)], *_some_prose(stock, random, 5), *block[1:]]
    return block


def _with_other_parties(page: list[Line], stock: Stock, random: Random) -> list[Line]:
    pieces = [piece for line in page for piece in line if piece.label is Label.PARTY]
    wrapping = {id(first) for first, rest in pairwise(pieces) if not rest.begins}
    lines: list[list[Piece]] = []
    for line in page:
        lines.append([])
        for piece in line:
            is_party = piece.label is Label.PARTY and piece.begins and id(piece) not in wrapping
            is_kept = not is_party or random.random() < (0.8 if SOVEREIGN.match(piece.text) else 0.2)
            for new in [piece] if is_kept else _list_of_parties(piece.text, stock, random):
                first, *rest = new.text.split("\n")
                lines[-1].append(replace(new, text=first))
                lines += [[replace(new, text=text)] for text in rest]
    return [tuple(line) for line in lines]


def _list_of_parties(old: str, stock: Stock, random: Random) -> list[Piece]:
    count = random.choices((1, 2, 3, 5, 12, 40, 150), (800, 110, 50, 30, 9, 4, 2))[0]
    joint, last_joint = random.choice(_JOINTS)
    details = random.choice((0, 0.1, 0.6)) if count > 1 else 0
    if old.isupper() and random.random() < 0.4:
        last_joint = last_joint.upper()
    people = random.choice((0.05, 0.05, 0.9))
    pieces = []
    for number in range(count):
        name = random.choice(stock.phrases[Label.PARTY])
        if random.random() < people:
            name = " ".join(random.sample(stock.name_words, 2))
        is_upper = old.isupper() or (name.isupper() and random.random() < 0.1)
        name = name.upper() if is_upper else name.title() if name.isupper() else name
        if random.random() < 0.05:
            name = _unusual_party(stock, random)
            name = name.upper() if is_upper else name
        if number:
            pieces.append(Piece.of(last_joint if number == count - 1 else joint, Label.DETAIL))
        pieces.append(Piece.of(name, Label.PARTY))
        if random.random() < 0.02:
            alias = random.choice(stock.phrases[Label.PARTY])
            pieces += [Piece.of(random.choice(_ALSO_KNOWN), Label.DETAIL), Piece.of(alias, Label.ALIAS)]
        if random.random() < details:
            pieces.append(Piece.of(random.choice(stock.details), Label.DETAIL))
    return [*pieces, marks(old[len(old.rstrip(" ,;:")) :])]


def _unusual_party(stock: Stock, random: Random) -> str:
    """One that is not named ("A.B.", "AES20", "A Father"), or that could pass for something else."""
    letters = random.sample(ascii_uppercase, random.randint(2, 3))
    anonymous = (".".join(letters) + ".", "".join(letters), f"{''.join(letters)}{random.randint(15, 25)}")
    relative = random.choice(
        ("A Father", "The Mother", "A Local Authority", f"Child {letters[0]}", "John Doe")
    )
    body = random.choice(stock.phrases[random.choice((Label.COURT, Label.BELOW_COURT))])
    campaign = " ".join(random.sample(stock.ordinary, random.randint(2, 4))).title()
    return random.choice((*anonymous, relative, body, campaign))


def with_other_words(page: list[Line], stock: Stock, random: Random) -> list[Line]:
    """Judges and lawyers, states, months and numbers. None of them tells what a line is."""
    state, month = random.choice(STATE_NAMES), random.choice(MONTHS)

    def like(new: str, old: re.Match[str]) -> str:
        return new.upper() if old[0].isupper() else new

    def changed(piece: Piece) -> Piece:
        text = piece.text
        if piece.labels <= labels.TEXT:
            return piece
        if piece.labels <= PEOPLE and not text.lower().startswith(("by the", "the ")):
            text = NAME_WORD.sub(lambda old: like(random.choice(stock.name_words), old), text)
        elif piece.label is Label.ROLE and piece.begins and ":" not in text and random.random() < 0.1:
            text = random.choice(stock.phrases[Label.ROLE]) + text[len(text.rstrip(" ,.;")) :]
        text = _MONTH.sub(month, _STATE.sub(lambda old: like(state, old), text))
        text = _NUMBER.sub(
            lambda old: str(random.randrange(10 ** (len(old[0]) + random.randint(-1, 1)))), text
        )
        return replace(piece, text=text)

    return [tuple(map(changed, line)) for line in page]
