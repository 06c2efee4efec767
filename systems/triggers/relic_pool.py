"""Decides which relics a seat can still be offered, and draws from them."""

from collections.abc import Mapping
from random import Random

from components import Block, Melee, Weapon
from components.level import Level
from components.run import Inventory
from systems.bodies.archetypes import component_of
from systems.bodies.knights import knight_of
from systems.support.randomness import pick
from systems.support.tick import Tick
from systems.triggers.relics import Need, Relic, without_pairs
from systems.weapons import WeaponPlan
from systems.weapons.constraints import Ammunition, Heat

RARITY_WEIGHTS = {"common": 6, "uncommon": 3, "rare": 2}


def relic_pool(tick: Tick, seat: int) -> dict[str, int]:
    """The relics, curses and guns that a seat lacks and could use, each with its weight, sorted by name.

    Locked ones are left out. The caller declares `Inventory`, `Level` and `Seat`.
    """
    held, met = tick[Inventory].relics[seat], _needs_met(tick, seat)
    return {
        name: RARITY_WEIGHTS[relic.rarity]
        for name, relic in sorted(tick.definitions[Relic].items())
        if not relic.pair_of and name not in held and met.issuperset(relic.needs)
        if not tick.settings.is_locked("relics", name)
    }


def gift_pool(tick: Tick, seat: int) -> dict[str, int]:
    """The relics that can be given at random. Curses and guns are left out, as they must be chosen."""
    relics = tick.definitions[Relic]
    return {name: weight for name, weight in relic_pool(tick, seat).items() if relics[name].kind == "relic"}


def draw_relics(stream: Random, pool: Mapping[str, int], count: int) -> list[str]:
    """Draw different relics by weight. A small pool gives fewer."""
    left, drawn = dict(pool), list[str]()
    while left and len(drawn) < count:
        tickets = [name for name, weight in left.items() for _ in range(weight)]
        drawn.append(pick(stream, tickets))
        del left[drawn[-1]]
    return drawn


def replaced_by(tick: Tick, seat: int, name: str) -> str:
    """The relic that a seat would give up for this one, or "" for none.

    A gun replaces the seat's gun. Any other relic replaces its oldest, if the mode's limit has been reached.
    """
    relics = tick.definitions[Relic]
    held, is_gun = without_pairs(relics, tick[Inventory].relics[seat]), bool(relics[name].gun)
    alike = [each for each in held if bool(relics[each].gun) == is_gun]
    limit = 1 if is_gun else tick.mode.endless and tick.mode.endless.max_relics
    return alike[0] if limit and len(alike) >= limit and name not in held else ""


def found_relics(tick: Tick) -> tuple[tuple[str, ...], ...]:
    """The relics that each of the mode's seats holds, without its pairs."""
    held = tick[Inventory].relics[: tick.mode.seats]
    return tuple(tuple(without_pairs(tick.definitions[Relic], names)) for names in held)


def _needs_met(tick: Tick, seat: int) -> set[Need]:
    knight, level = knight_of(tick, seat), tick[Level]
    held = [tick.definitions[Relic][name] for name in tick[Inventory].relics[seat]]
    weapon = component_of(knight, Weapon)
    guns = [relic.gun for relic in held if relic.gun] or list(weapon.slots.values() if weapon else ())
    limits = [each for gun in guns if gun for each in tick.definitions[WeaponPlan][gun].constraints]
    has: dict[Need, object] = {
        "block": component_of(knight, Block),
        "reload": any(isinstance(limit, Ammunition | Heat) for limit in limits),
        "melee": level.melee and component_of(knight, Melee),
        "cards": level.cards,
    }
    return {need for need, found in has.items() if found}
