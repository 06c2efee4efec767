"""The lobby's choices for the next run, and their form in `lobby.json`."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal

from annotated_types import Interval
from pydantic import TypeAdapter, ValidationError

from components.run import MAX_KILL_LIMIT, MAX_SEED, MAX_TIME_LIMIT
from game.play.party_seats import DEFAULT_BOT
from game.storage.saved_runs import SeedChoice

COOP, VERSUS = "coop", "versus"
TUTORIAL = "tutorial"
CAMPAIGN = ("temple", "sanctum", "causeway", "descent")
LEVEL_FAMILIES = {
    **dict.fromkeys(CAMPAIGN, "coop"),
    **dict.fromkeys(("colonnade", "floodgates", "moon_garden", "organ_pipes"), "versus"),
    **dict.fromkeys(("tidewheel", "skerry"), "endless"),
}
"""The game's own levels, in the order that the menus offer them, each with its `Mode.family`."""
BOT_SKILLS = ("novice", "skilled")
DAILY_LEVEL = "descent"
NOT_STORED = {"mode", "tutorial", "twist"}
"""The mode is the key that the rest are stored under, and the tutorial and a twist are chosen for one run."""


@dataclass(slots=True, kw_only=True)
class Choices:
    """What the players have chosen in the lobby for the next run."""

    mode: str = COOP
    level: str = CAMPAIGN[0]
    difficulty: str = "medium"
    dynamic: bool = False
    tutorial: bool = False
    seed: Annotated[int, Interval(ge=0, le=MAX_SEED)] | Literal["random", "daily"] = "random"
    kill_limit: Annotated[int, Interval(ge=0, le=MAX_KILL_LIMIT)] = 0
    time_limit: Annotated[int, Interval(ge=0, le=MAX_TIME_LIMIT)] = 0
    bot: str = DEFAULT_BOT
    vows: tuple[str, ...] = ()
    twist: str = ""
    """Only the command line chooses one. The daily run has its own."""
    bot_counts: tuple[int, ...] = ()
    """How many bots each team had when the lobby last closed. It is empty until then."""

    @property
    def seed_choice(self) -> SeedChoice:
        """How the seed is chosen, as a save stores it."""
        return self.seed if isinstance(self.seed, str) else "fixed"


@cache
def _adapter() -> TypeAdapter[Choices]:
    return TypeAdapter(Choices)


def plain_choices(choices: Choices) -> dict[str, Any]:
    """The values to store."""
    plain: dict[str, Any] = _adapter().dump_python(choices, mode="json", exclude=NOT_STORED)
    return plain


def with_stored(choices: Choices, stored: Mapping[str, Any]) -> Choices:
    """A copy with each stored value that is valid. A bad one is left out, and the others are kept."""
    for name in plain_choices(choices).keys() & stored.keys():
        with suppress(ValidationError):
            value = getattr(_adapter().validate_python({name: stored[name]}), name)
            choices = replace(choices, **{name: value})
    return choices
