"""Decides whether an enemy may attack. Its brain checks before the wind-up, and its weapon checks again."""

import esper

from components import Protection, Targeting, Voice
from components.board import Ground, SharedCamera
from components.events import Events, Telegraphed
from components.units import Vec
from systems.bodies.lookups import position
from systems.physics.ground import in_sight
from systems.support.tick import Tick

VIEW_INSET = 0.5
"""Tiles by which an attacker must be inside the view."""


def in_view(tick: Tick, point: Vec) -> bool:
    """Whether the players can see a point."""
    x, y, width, height = tick[SharedCamera].view
    return abs(point[0] - x) <= width / 2 - VIEW_INSET and abs(point[1] - y) <= height / 2 - VIEW_INSET


def target_if_on_screen(tick: Tick, entity: int) -> int | None:
    """An enemy's target, provided that the enemy is on screen. Without one it holds fire."""
    targeting = esper.try_component(entity, Targeting)
    return targeting.target if targeting and in_view(tick, position(entity)) else None


def in_spawn_grace(tick: Tick, entity: int, knight: int) -> bool:
    """Whether an enemy must not yet attack a knight who has just spawned.

    Each enemy waits a different fraction of the regroup time, chosen by its id, so they do not all attack
    at once.
    """
    protection = esper.try_component(knight, Protection)
    return protection is not None and tick.now < protection.until + protection.regroup * (entity * 5 % 8) // 7


def has_clear_shot(tick: Tick, entity: int) -> bool:
    """Whether an enemy may attack: it is on screen, and its target is in sight and past its spawn grace."""
    target = target_if_on_screen(tick, entity)
    if target is None or in_spawn_grace(tick, entity, target):
        return False
    return in_sight(tick[Ground], position(entity), position(target))


def announce_wind_up(tick: Tick, entity: int) -> None:
    """Let the players hear that a body is about to attack, if it has a voice for that."""
    voice = esper.try_component(entity, Voice)
    if voice and voice.warn:
        tick[Events].append(Telegraphed(at=position(entity), body=entity, sound=voice.warn))
