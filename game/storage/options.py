"""The player's preferences, and their form in a stored file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple, get_args

from game.storage.bindings import (
    DEFAULT_BINDINGS,
    KEY_SCHEMES,
    SLOTS,
    SYMBOL_PREFIX,
    Bindings,
    BindingSlot,
    is_bindable,
    rebind,
)

Quality = Literal["auto", "low", "high"]
ViewName = Literal["top", "first-person"]

POSITION_PREFIX = "position:"
"""Marks a stored key that is named by position. A bare name is a symbol, as version 0.2.0 wrote it."""


class SliderRange(NamedTuple):
    """The values that a slider offers."""

    min: int
    max: int
    step: int
    unit: str = "percent"
    """A key under `[options]` in `words.toml`."""


SLIDERS = {
    "master_volume": SliderRange(0, 100, 5),
    "music_volume": SliderRange(0, 100, 5),
    "effects_volume": SliderRange(0, 100, 5),
    "dead_zone": SliderRange(5, 50, 5),
    "aim_assist": SliderRange(0, 20, 2, "degrees"),
    "rumble": SliderRange(0, 100, 10),
    "shake": SliderRange(0, 100, 10),
    "game_speed": SliderRange(50, 100, 5),
    "hud_size": SliderRange(70, 130, 10),
    "mouse_sensitivity": SliderRange(10, 300, 10),
    "turn_speed": SliderRange(40, 200, 10),
    "field_of_view": SliderRange(70, 120, 5, "degrees"),
    "head_motion": SliderRange(0, 100, 10),
}
CHOICES: dict[str, tuple[str, ...]] = {"quality": get_args(Quality), "view": get_args(ViewName)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """`SLIDERS` has the range of each number, and `CHOICES` the allowed values of each string."""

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
    view: ViewName = "top"
    mouse_sensitivity: int = 100
    turn_speed: int = 100
    """How fast a stick or a key turns the first-person view."""
    invert_look: bool = False
    field_of_view: int = 90
    head_motion: int = 100
    edge_assist: bool = True
    """Whether a first-person player is kept out of water that is beside or behind them."""
    bindings: Bindings = field(default_factory=lambda: DEFAULT_BINDINGS)
    mods_off: tuple[str, ...] = ()
    """The names of the mods that are switched off. Any other mod is on."""
    tutorial_offered: bool = False
    unlock_all: bool = False
    """Whether every knight, relic, vow and page of the codex is open, whatever has been earned."""
    knights: tuple[str, ...] = ()
    """The knight last chosen for each seat. An empty name is the default."""
    player_name: str = ""
    """What others see in network play. It is empty until the player first hosts or joins."""

    def changed(self, name: str, value: Any) -> "Options":
        """A copy with one option changed."""
        return replace(self, **{name: value})


def to_stored(options: Options) -> dict[str, object]:
    """Plain values by name. Each binding is a separate value, so that a bad one is reset alone."""
    stored = {each.name: getattr(options, each.name) for each in fields(options) if each.name != "bindings"}
    bound = {_stored_name(slot): _stored_control(options.bindings, slot) for slot in SLOTS}
    return stored | bound | {"mods_off": list(options.mods_off), "knights": list(options.knights)}


def from_stored(stored: Mapping[str, object]) -> tuple[Options, list[str]]:
    """The options, with the default in place of each bad value, and the names of the bad values."""
    options, bad = Options(), []
    for name, value in ((each.name, stored[each.name]) for each in fields(Options) if each.name in stored):
        if _is_valid(name, value):
            kind = type(getattr(options, name))  # JSON has no tuples, and may give 30 as 30.0.
            options = options.changed(name, kind(value))
        else:
            bad.append(name)
    bindings, bad_bindings = _read_bindings(stored)
    return replace(options, bindings=bindings), bad + bad_bindings


def _stored_name(slot: BindingSlot) -> str:
    return f"{slot.scheme}.{slot.action}"


def _stored_control(bindings: Bindings, slot: BindingSlot) -> str:
    control = bindings[slot.scheme][slot.action]
    if slot.scheme not in KEY_SCHEMES:
        return control
    is_symbol = control.startswith(SYMBOL_PREFIX)
    return control.removeprefix(SYMBOL_PREFIX) if is_symbol else POSITION_PREFIX + control


def _read_bindings(stored: Mapping[str, object]) -> tuple[Bindings, list[str]]:
    """The bindings, and the names of the bad values among them."""
    bindings, bad = DEFAULT_BINDINGS, []
    taken: set[str] = set()
    positions: set[str] = set()
    for slot in SLOTS:
        name = _stored_name(slot)
        if name not in stored:
            continue
        value = stored[name]
        control = value.removeprefix(POSITION_PREFIX) if isinstance(value, str) else None
        if control is None or control in taken or not is_bindable(slot.scheme, control):
            bad.append(name)
            continue
        bindings = rebind(bindings, slot, control)
        taken |= {control} - {""}
        if control != value:
            positions.add(control)
    return _mark_symbols(bindings, taken - positions if positions else None), bad


def _mark_symbols(bindings: Bindings, symbols: set[str] | None) -> Bindings:
    """Mark the keys that were stored by symbol. `symbols` is None for a file from version 0.2.0.

    That version stored its default keys too. A player who changed none gets today's defaults, which go by
    position. A player who changed any keeps them all as symbols, since the others were chosen around them.
    """
    if symbols is None and all(bindings[scheme] == DEFAULT_BINDINGS[scheme] for scheme in KEY_SCHEMES):
        return bindings
    marked = dict(bindings)
    for scheme in KEY_SCHEMES:
        marked[scheme] = {
            action: SYMBOL_PREFIX + key if symbols is None or key in symbols else key
            for action, key in bindings[scheme].items()
        }
    return marked


def _is_valid(name: str, value: object) -> bool:
    if slider := SLIDERS.get(name):
        return value in range(slider.min, slider.max + 1) and not isinstance(value, bool)
    if name in CHOICES:
        return value in CHOICES[name]
    if name == "player_name":
        return isinstance(value, str) and value.isprintable()
    if name in ("mods_off", "knights"):
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    return name != "bindings" and isinstance(value, bool)
