"""Turning the knights into plain values, and back."""

import esper

from components import Buffs, Look, Motion, Pickup, Shield, Transform, Triggers
from components.board import UNSAFE, Ground
from components.props import Buff
from components.requests import BuffGrants, ShieldGrants
from components.saved_floor import SavedBuff, SavedKnight
from systems.bodies.archetypes import component_of
from systems.bodies.lookups import living_knights
from systems.content import Content, content_of
from systems.physics.ground import overlaps
from systems.physics.limits import MIN_RADIUS
from systems.support.query import attach
from systems.support.tick import Tick


def save_knights(tick: Tick) -> tuple[SavedKnight, ...]:
    """Each living knight, with any shield or buff that it is about to be given."""
    return tuple(
        SavedKnight(
            seat=seat,
            at=at,
            has_arrived=_has_arrived(entity),
            shield=_shield_charges(tick, entity),
            buffs=_save_buffs(tick, entity),
        )
        for entity, seat, at in sorted(living_knights(), key=lambda knight: knight[1])
    )


def restore_knights(tick: Tick, saved: tuple[SavedKnight, ...]) -> None:
    """Restore the positions, shields and buffs of knights that have just spawned.

    A knight who was saved over water, on a tide or in a doorway stays where it spawned, on safe ground.
    """
    by_seat = {knight.seat: knight for knight in saved}
    for entity, seat, _ in living_knights():
        if (knight := by_seat.get(seat)) is None:
            continue
        if not overlaps(tick[Ground], knight.at, MIN_RADIUS, UNSAFE):
            transform = esper.component_for_entity(entity, Transform)
            transform.x, transform.y = esper.component_for_entity(entity, Motion).origin = knight.at
        if shield := esper.try_component(entity, Shield):
            shield.charges = knight.shield
        elif knight.shield:
            attach(entity, Shield(charges=knight.shield))
        if triggers := esper.try_component(entity, Triggers):
            triggers.arrived = knight.has_arrived
        if buffs := esper.try_component(entity, Buffs):
            buffs.running += filter(None, (restore_buff(content_of(tick), buff) for buff in knight.buffs))


def restore_buff(content: Content, saved: SavedBuff) -> Buff | None:
    """The buff as it runs at tick 0, or None if the content no longer has its card or pickup."""
    since, until = -saved.ticks_used, saved.ticks_left
    if saved.source == "card":
        if card := content.cards.get(saved.name):
            return Buff(source="card", name=saved.name, icon=card.icon, effect=card, since=since, until=until)
    elif archetype := content.archetypes.get(saved.name):
        pickup, look = component_of(archetype, Pickup), component_of(archetype, Look)
        if pickup and look:
            return Buff(
                source="pickup", name=saved.name, icon=look.sprite, effect=pickup, since=since, until=until
            )
    return None


def _has_arrived(entity: int) -> bool:
    triggers = esper.try_component(entity, Triggers)
    return triggers is None or triggers.arrived


def _shield_charges(tick: Tick, entity: int) -> int:
    shield = esper.try_component(entity, Shield)
    pending = [charges for body, charges in tick[ShieldGrants] if body == entity]
    return max([shield.charges if shield else 0, *pending])


def _save_buffs(tick: Tick, entity: int) -> tuple[SavedBuff, ...]:
    buffs = esper.try_component(entity, Buffs)
    pending = [buff for body, buff in tick[BuffGrants] if body == entity]
    saved: dict[tuple[str, str], SavedBuff] = {}
    for buff in [*buffs.running, *pending] if buffs else ():
        if buff.source != "relic":  # Every new knight is given its seat's relics anyway.
            key = buff.source, buff.name
            so_far = saved.get(key) or SavedBuff(buff.source, buff.name, tick.now - buff.since, 0)
            saved[key] = so_far._replace(ticks_left=so_far.ticks_left + max(0, buff.until - tick.now))
    return tuple(saved.values())
