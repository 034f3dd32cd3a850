"""What a lawyer can ask for, by entity id and offset. The site's forms and the API both come to these."""

import unicodedata
from datetime import date
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    RootModel,
    StrictBool,
    StrictInt,
    ValidationError,
)

from legalsite.errors import RefusedError
from legalsite.limits import MAX_NAME_CHARACTERS
from nlp.analysis import EntityKind, Outcome, Side, Treatment

LONGEST_PASSAGE = 300
MOST_PEOPLE = 300
_EARLIEST_YEAR = 1200
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))


def tidy(text: str) -> str:
    """As it would be if typed, rather than pasted from a PDF."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())


def _line(text: str) -> str:
    text = tidy(text)
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise ValueError("It has a control character")
    if not any(character.isalnum() for character in text):
        raise ValueError("It needs a letter or a digit")
    return text


def _day(text: str) -> str:
    if not _EARLIEST_YEAR <= date.fromisoformat(text).year <= date.today().year + 1:
        raise ValueError("No court decided it in that year")
    return text


Line = Annotated[str, Field(min_length=1, max_length=MAX_NAME_CHARACTERS), AfterValidator(_line)]
Day = Annotated[
    str, Field(pattern=r"^\d{4}-\d\d-\d\d$", json_schema_extra={"format": "date"}), AfterValidator(_day)
]
Number = Annotated[StrictInt, Field(ge=0)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Action(_Strict):
    revision: Number | None = Field(
        None, description="The case's. If it has changed since, the answer is 409."
    )


class SetSide(_Action):
    """Put a party, or any other entity, on a side."""

    action: Literal["set_side"]
    entity: Number
    side: Side


class SwapSides(_Action):
    """Exchange the petitioner side and the defendant side."""

    action: Literal["swap_sides"]
    revision: Number = Field(description="The case's, so that two people's swaps do not cancel out.")


class SetRole(_Action):
    """Give a party the role that the court printed."""

    action: Literal["set_role"]
    entity: Number
    role: Line | None


class Rename(_Action):
    action: Literal["rename"]
    entity: Number
    name: Line


class Merge(_Action):
    """Give one entity's mentions and spellings to another, which keeps its id, name and side."""

    action: Literal["merge"]
    entity: Number
    into: Number


class AddParty(_Action):
    """Add a party by name, and colour the name wherever the opinion has it."""

    action: Literal["add_party"]
    name: Line
    side: Side
    kind: EntityKind | None = Field(None, description="Left out, it is judged from the name.")
    role: Line | None = None


class RemoveParty(_Action):
    """Make a party an ordinary entity."""

    action: Literal["remove_party"]
    entity: Number


class Recolour(_Action):
    """Say whom the words at this place refer to. An `entity` of null is nobody."""

    action: Literal["recolour"]
    paragraph: Number
    start: Number
    words: str = Field(min_length=1, max_length=LONGEST_PASSAGE)
    entity: Number | None
    everywhere: StrictBool = Field(False, description="Wherever else the opinion has these words, too.")


class Lawyer(_Strict):
    name: Line
    side: Side | None
    firm: Line | Literal[""] | None = Field(
        None, description="Null keeps the one that was read. Empty is none."
    )


def _without_defaults(schema: dict[str, Any]) -> None:
    """A client made from the schema would send them, and so clear every fact that it left out."""
    for field in schema["properties"].values():
        field.pop("default", None)


class SetRecord(_Action):
    """Replace the facts that are given. An `outcome` without a `winner` sets the winner that follows."""

    model_config = ConfigDict(json_schema_extra=_without_defaults)

    action: Literal["set_record"]
    title: Line | None = None
    court: Line | None = None
    date: Day | None = None
    docket: Line | None = None
    citation: Line | None = None
    outcome: Outcome | None = None
    winner: Literal["petitioner", "defendant"] | None = None
    judges: list[Line] = Field([], max_length=MOST_PEOPLE)
    author: Line | None = None
    counsel: list[Lawyer] = Field([], max_length=MOST_PEOPLE)


class Sentence(_Strict):
    paragraph: Number
    start: Number
    end: Number


class SetTreatment(_Action):
    """Say what the court does to a case that it cites. A `treatment` of null only cites it."""

    action: Literal["set_treatment"]
    citation: Line = Field(description="One of the `authorities`, or a parallel citation of it.")
    title: Line | None = Field(None, description="Needed only where two cases share a citation with no page.")
    treatment: Treatment | None
    in_part: StrictBool = False
    sentence: Sentence | None = Field(None, description="Where the court does so. Left out, it is kept.")
    without_history: StrictBool = Field(False, description="Leave out the case's reported `history`.")


class Confirm(_Action):
    """Vouch for the parties and their sides, and take the case off the review list."""

    action: Literal["confirm"]
    revision: Number = Field(description="The case's, so that nothing unseen is confirmed.")


Action = (
    SetSide
    | SwapSides
    | SetRole
    | Rename
    | Merge
    | AddParty
    | RemoveParty
    | Recolour
    | SetRecord
    | SetTreatment
    | Confirm
)


_NAMES = [get_args(kind.model_fields["action"].annotation)[0] for kind in get_args(Action)]


class NewCorrection(RootModel[Annotated[Action, Discriminator("action")]]):
    pass


def parse(given: object) -> Action:
    try:
        return NewCorrection.model_validate(given).root
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise RefusedError(f"Send an object whose action is one of: {', '.join(_NAMES)}.") from None
        field = ".".join(map(str, first["loc"][1:]))
        message = first["msg"].removeprefix("Value error, ").replace("Input", "It")
        raise RefusedError(f"{field}: {message}.".encode(errors="replace").decode()) from None
