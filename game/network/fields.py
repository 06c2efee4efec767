"""The checked field types that messages are made of."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from components.units import MAX_SEATS

MAX_NAME_LENGTH = 20
MAX_LABEL_LENGTH = 100
MAX_COMBINING_MARKS = 2


def plain_text(text: str, max_length: int = MAX_LABEL_LENGTH) -> str:
    """Text on one line, without control characters, direction overrides or long runs of combining accents."""
    kept, marks = [], 0
    for character in " ".join(text.split()):
        marks = marks + 1 if unicodedata.combining(character) else 0
        if character.isprintable() and marks <= MAX_COMBINING_MARKS:
            kept.append(character)
    return "".join(kept)[:max_length].strip()


def plain_name(name: str) -> str:
    """A player's name as everyone sees it."""
    return plain_text(name, MAX_NAME_LENGTH) or "?"


class WireModel(BaseModel):
    """Immutable, and strict about types."""

    model_config = ConfigDict(frozen=True, strict=True, ser_json_bytes="base64", val_json_bytes="base64")


Name = Annotated[str, AfterValidator(plain_name)]
Label = Annotated[str, AfterValidator(lambda text: plain_text(text))]
SeatIndex = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
Whole = Annotated[int, Field(ge=0, lt=2**31)]
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{16,64}$")]
