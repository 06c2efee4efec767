"""What may be written in `assets/effects/`. `docs/rendering.md` describes it for authors."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.render.effects.timers import TimerName

MAX_COOLDOWN_SECONDS = 3.0
MAX_LIGHT_RADIUS = 3.0
"""In tiles. A larger light would be a flash, and must go through the limit on flashes."""


class EffectTable(BaseModel):
    """A TOML table in which an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Formula(EffectTable):
    """A number that depends on the event: `of` * `times` + `plus`, but no more than `max`."""

    of: str
    times: float = 1.0
    plus: float = 0.0
    max: float = float("inf")


class Between(EffectTable):
    """A test that a number is greater than `above` and less than `below`."""

    above: float = -float("inf")
    below: float = float("inf")


Positive = Annotated[float, Field(gt=0)]
Proportion = Annotated[float, Field(gt=0, le=1)]
Amount = Positive | Formula
Expected = bool | float | str | tuple[str, ...] | Between
"""What a variable is compared with: one value, any of several, or a range."""

Owner = Literal["body", "seat", "party"]
"""Whether a timer or a cooldown belongs to the event's body, to its seat, or to everyone."""


class ParticleStyle(EffectTable):
    """One kind of particle."""

    sprite: str
    speed: Positive
    size: Positive
    seconds: Positive
    rise: float = 0.0
    alpha: Proportion = 1.0
    additive: bool = False


class PlacedStep(EffectTable):
    """A step that shows something at a place in the world."""

    at: str | None = None
    offset: tuple[float, float] = (0.0, 0.0)
    colour: str = "white"


class ParticlesStep(PlacedStep):
    """Throw a burst of particles."""

    do: Literal["particles"]
    style: str
    count: Annotated[int, Field(gt=0, le=128)]
    speed: Amount | None = None
    aim: Literal["forward", "backward"] | None = None


class AnimationStep(PlacedStep):
    """Play a sprite's clip once."""

    do: Literal["animation"]
    sprite: str
    seconds: Positive
    scale: Amount = 1.0
    aim: Literal["forward", "backward"] | None = None
    beneath: bool = False


class PulseStep(PlacedStep):
    """Grow or shrink a sprite as it fades."""

    do: Literal["pulse"]
    sprite: str
    seconds: Positive
    scales: tuple[Amount, Amount]


class RingStep(PlacedStep):
    """Spread a fading ring."""

    do: Literal["ring"]
    radius: Amount
    seconds: Positive = 0.35


class LightStep(PlacedStep):
    """Light the ground briefly."""

    do: Literal["light"]
    radius: Annotated[float, Field(gt=0, le=MAX_LIGHT_RADIUS)]
    seconds: Positive


class PopupStep(PlacedStep):
    """Float a line of text upward."""

    do: Literal["popup"]
    text: str
    size: Positive = 17.0
    seconds: Positive = 1.1


class DamageNumberStep(PlacedStep):
    """Show a hit's damage, added to the number that the same body is already showing."""

    do: Literal["damage_number"]
    size: Positive
    seconds: Positive
    merge_seconds: Positive
    weak_point_colour: str
    weak_point_size: Positive


class FlashStep(EffectTable):
    """Light the whole screen."""

    do: Literal["flash"]
    colour: str
    strength: Proportion


class ShakeStep(EffectTable):
    """Shake the camera."""

    do: Literal["shake"]
    strength: Proportion | Formula


class BannerStep(EffectTable):
    """Announce something at the top of the screen."""

    do: Literal["banner"]
    text: str
    detail: str = ""
    icon: str = ""
    large: bool = False
    protected: bool = False
    seconds: Positive = 2.0


class TimerStep(EffectTable):
    """Start a timer from which a body or a part of the HUD is animated."""

    do: Literal["timer"]
    name: TimerName
    per: Owner


class CorpseStep(EffectTable):
    """Play the `die` clip of the body that died."""

    do: Literal["corpse"]
    seconds: Positive


class SlashStep(EffectTable):
    """Draw the arc of a swing for as long as its hitbox is active."""

    do: Literal["slash"]
    colour: str
    core_colour: str


class DashTrailStep(EffectTable):
    """Start or remove the trail behind a knight."""

    do: Literal["start_dash_trail", "remove_dash_trail"]


EffectStep = (
    ParticlesStep
    | AnimationStep
    | PulseStep
    | RingStep
    | LightStep
    | PopupStep
    | DamageNumberStep
    | FlashStep
    | ShakeStep
    | BannerStep
    | TimerStep
    | CorpseStep
    | SlashStep
    | DashTrailStep
)


class RecipeCooldown(EffectTable):
    """The shortest time between two plays of a recipe."""

    seconds: Annotated[float, Field(gt=0, le=MAX_COOLDOWN_SECONDS)]
    per: Owner


class Recipe(EffectTable):
    """Steps to play when an event happens, and the conditions for playing them."""

    when: dict[str, Expected] = {}
    unless: dict[str, Expected] = {}
    cooldown: RecipeCooldown | None = None
    each_knight: bool = False
    steps: Annotated[tuple[Annotated[EffectStep, Field(discriminator="do")], ...], Field(min_length=1)]
