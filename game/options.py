"""The player's preferences, and their form in a stored file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple, get_args

from game.devices.bindings import QWERTY, SLOTS, Bindings, fits, rebind

Quality = Literal["auto", "low", "high"]


class Span(NamedTuple):
    """The values that a slider offers."""

    least: int
    most: int
    step: int
    unit: str = "percent"
    """A key under `[options]` in the words."""


SPANS = {
    "master_volume": Span(0, 100, 5),
    "music_volume": Span(0, 100, 5),
    "effects_volume": Span(0, 100, 5),
    "dead_zone": Span(5, 50, 5),
    "aim_assist": Span(0, 20, 2, "degrees"),
    "rumble": Span(0, 100, 10),
    "shake": Span(0, 100, 10),
    "game_speed": Span(50, 100, 5),
    "hud_size": Span(70, 130, 10),
}
CHOICES: dict[str, tuple[str, ...]] = {"quality": get_args(Quality)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """A number has its range in `SPANS`, and a word its alternatives in `CHOICES`."""

    master_volume: int = 100
    music_volume: int = 90
    effects_volume: int = 100
    dead_zone: int = 15
    aim_assist: int = 10
    """Degrees by which a pad's aim may be turned toward an enemy."""
    auto_fire: bool = False
    swap_sticks: bool = False
    rumble: int = 100
    shake: int = 100
    flashes: bool = True
    game_speed: int = 100
    hud_size: int = 100
    full_screen: bool = False
    vsync: bool = True
    quality: Quality = "auto"
    bindings: Bindings = field(default_factory=lambda: QWERTY)
    mods_off: tuple[str, ...] = ()
    """Folder names. A mod that is newly dropped into the folder is on."""
    tutorial_offered: bool = False

    def changed(self, name: str, value: Any) -> "Options":
        """These options, but for one."""
        return replace(self, **{name: value})


def to_stored(options: Options) -> dict[str, object]:
    """Plain values by name. Each binding is a value of its own, so that a bad one costs no other."""
    stored = {each.name: getattr(options, each.name) for each in fields(options) if each.name != "bindings"}
    bound = {f"{scheme}.{action}": options.bindings[scheme][action] for scheme, action in SLOTS}
    return stored | bound | {"mods_off": list(options.mods_off)}


def from_stored(stored: Mapping[str, object]) -> tuple[Options, list[str]]:
    """The options, with the default in place of each bad value, and the names of those values."""
    options, bad = Options(), []
    for name, value in ((each.name, stored[each.name]) for each in fields(Options) if each.name in stored):
        if _is_valid(name, value):
            kind = type(getattr(options, name))  # JSON has no tuples, and may give 30 as 30.0.
            options = options.changed(name, kind(value))
        else:
            bad.append(name)
    bindings, taken = options.bindings, set()
    for slot in SLOTS:
        name = f"{slot.scheme}.{slot.action}"
        if name not in stored:
            continue
        control = stored[name]
        if isinstance(control, str) and fits(slot.scheme, control) and control not in taken:
            bindings = rebind(bindings, slot, control)
            taken |= {control} - {""}
        else:
            bad.append(name)
    return replace(options, bindings=bindings), bad


def _is_valid(name: str, value: object) -> bool:
    if span := SPANS.get(name):
        return value in range(span.least, span.most + 1) and not isinstance(value, bool)
    if name in CHOICES:
        return value in CHOICES[name]
    if name == "mods_off":
        return isinstance(value, list) and all(isinstance(mod, str) for mod in value)
    return name != "bindings" and isinstance(value, bool)
