"""The values that a recipe can name: its event's own fields, and those that are worked out here."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, NamedTuple, get_type_hints

from components import events
from components.hud import ItemView
from components.scene import Scene
from components.units import NO_SEAT
from game.content.words import colour_name, look_up, name_of, say, translated
from game.render import palette
from game.render.effects.state import Effects

NAMED_COLOURS = {
    "white": palette.WHITE,
    "cream": palette.CREAM,
    "gold": palette.GOLD,
    "muted": palette.MUTED,
    "dust": palette.DUST,
    "hostile": palette.HOSTILE,
    "hostile_pale": palette.HOSTILE_PALE,
}
SEAT_FIELDS = ("seat", "by_seat", "killer")
"""The fields of events that hold a seat, and so can be used in a colour such as `killer.hot`."""

ItemKind = Literal["card", "relic", "reward"]


class EffectVariable(NamedTuple):
    """A value that a recipe can name."""

    type: Any
    read: Callable[[Effects, Any], Any]
    """Takes the effects and the event."""
    needs: str = "at"
    """An event offers the variable only if it has this field. Every event has `at`."""


def items_in(scene: Scene, kind: ItemKind) -> Iterable[ItemView]:
    """The cards, the relics or the rewards that a Scene shows."""
    if kind == "card":
        return (card for seat in scene.seats for card in seat.hand)
    if kind == "relic":
        return (*scene.hud.shared_relics, *(relic for seat in scene.seats for relic in seat.relics))
    return (room.reward for room in scene.rooms if room.reward)


def item_part(kind: ItemKind, part: Literal["title", "text", "icon"]) -> EffectVariable:
    """A part of an event's card, relic or reward. Of one that is not in the Scene, only the name is known."""

    def read(effects: Effects, event: Any) -> str:
        name = getattr(event, kind)
        item = next((each for each in items_in(effects.scene, kind) if each.name == name), None)
        item = item or ItemView(name, icon="", title=name_of("archetypes", name), text="")
        return str(getattr(translated(kind, item), part))

    return EffectVariable(str, read, kind)


def pair_title(effects: Effects, event: events.PairCompleted) -> str:
    """The words that announce a pair."""
    return say("builds.pair", title=item_part("relic", "title").read(effects, event))


def is_boss(effects: Effects, event: events.Died) -> bool:
    """Whether the event's archetype is the one that has the health bar."""
    return effects.boss is not None and effects.boss.archetype == event.archetype


def boss_phase(effects: Effects, event: events.Event) -> int:
    """The boss's phase, counted from 1, or 0 if there is no boss."""
    return max(1, boss.phase) if (boss := effects.scene.hud.boss) else 0


def boss_title(effects: Effects, event: events.Event) -> str:
    """The boss's name in its first phase, and the phase's number after that. An entrance shows the name."""
    if not (boss := effects.scene.hud.boss) or boss.entrance < 1:
        return ""
    return say("hud.phase", number=boss.phase) if boss.phase > 1 else name_of("archetypes", boss.archetype)


def is_bot(effects: Effects, event: events.Event) -> bool:
    """Whether a bot plays the event's seat."""
    return any(seat.bot for seat in effects.scene.seats if seat.seat == event.seat)


def seat_name(effects: Effects, event: events.Event) -> str:
    """What the event's player is called, which is the name of their colour."""
    return colour_name(effects.colours.get(event.seat, event.seat))


def wave_title(effects: Effects, event: events.Event) -> str:
    """The number of the wave in words. In an endless run it is counted from the start of the run."""
    hud = effects.scene.hud
    return say("endless.wave", number=hud.endless.wave if hud.endless else hud.wave)


def zone_title(effects: Effects, event: events.ZoneCleared) -> str:
    """A zone's name. The rooms of a generated floor, which is the kind that has fog, have no names."""
    return "" if effects.scene.terrain.fog else name_of("zones", event.zone)


DERIVED = {
    "has_seat": EffectVariable(bool, lambda _, event: event.seat != NO_SEAT),
    "colour": EffectVariable(str, seat_name),
    "tick": EffectVariable(int, lambda effects, _: effects.scene.tick),
    "flashes_allowed": EffectVariable(bool, lambda effects, _: effects.flashes_allowed),
    "is_bot": EffectVariable(bool, is_bot),
    "is_versus": EffectVariable(bool, lambda effects, _: effects.scene.hud.versus is not None),
    "is_endless": EffectVariable(bool, lambda effects, _: effects.scene.hud.endless is not None),
    "wave_title": EffectVariable(str, wave_title),
    "round_title": EffectVariable(str, lambda _, event: look_up("rounds", event.name), "boss"),
    "boss_phase": EffectVariable(int, boss_phase),
    "boss_title": EffectVariable(str, boss_title),
    "biome_title": EffectVariable(str, lambda effects, _: name_of("biomes", effects.scene.terrain.biome)),
    "floor_title": EffectVariable(str, lambda effects, _: say("hud.floor", number=effects.scene.hud.floor)),
    "board_title": EffectVariable(str, lambda _, event: name_of("levels", event.board), "board"),
    "is_boss": EffectVariable(bool, is_boss, "archetype"),
    "title": EffectVariable(str, lambda _, event: name_of("archetypes", event.archetype), "archetype"),
    "killed_by": EffectVariable(
        str, lambda effects, event: effects.killed_by(event.cause, event.seat), "cause"
    ),
    "is_last_wave": EffectVariable(bool, lambda _, event: event.number == event.of, "of"),
    "zone_title": EffectVariable(str, zone_title, "zone"),
    "card_title": item_part("card", "title"),
    "card_icon": item_part("card", "icon"),
    "reward_title": item_part("reward", "title"),
    "reward_text": item_part("reward", "text"),
    "reward_icon": item_part("reward", "icon"),
    "relic_title": item_part("relic", "title"),
    "pair_title": EffectVariable(str, pair_title, "relic"),
    "relic_text": item_part("relic", "text"),
    "relic_icon": item_part("relic", "icon"),
}


@cache
def variables_of(kind: type) -> dict[str, EffectVariable]:
    """Every variable that a kind of event offers, by name."""

    def own(name: str, hint: object) -> EffectVariable:
        return EffectVariable(hint, lambda _, event: getattr(event, name))

    fields = {name: own(name, hint) for name, hint in get_type_hints(kind).items()}
    return {name: variable for name, variable in DERIVED.items() if variable.needs in fields} | fields
