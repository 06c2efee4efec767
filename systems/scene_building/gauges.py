"""The ammunition, heat and block of each knight, as the Scene shows them."""

from components import Block, ConstraintState, Look, PlayerControlled, Weapon
from components.scene import Gauge
from components.units import ticks
from systems.scene_building.poses import Actors
from systems.support.query import query
from systems.support.tick import Tick
from systems.weapons import WeaponPlan
from systems.weapons.constraints import Ammunition, FireContext, Heat, InFlight


def show_gauges(tick: Tick, actors: Actors) -> None:
    """Give each knight a gauge for each gun that can run out or is charging, and one for its block."""
    now = tick.now
    for entity, (_, weapon, _) in query(PlayerControlled, Weapon, Look):
        for slot in weapon.armed.values():
            if found := tick.definitions[WeaponPlan][slot.weapon].limit:
                number, limit = found
                context = FireContext(now, weapon.interval_scale)
                actors[entity].gauges += (_gun_gauge(limit, slot.states[number,], context),)
            if slot.charging_since is not None:
                level = _fraction_waited(now - slot.charging_since, slot.charged_at - slot.charging_since)
                actors[entity].gauges += (Gauge("charge", level),)
    for entity, (block, _) in query(Block, Look):
        level = _fraction_waited(now - block.lowers_at, block.ready_at - block.lowers_at)
        actors[entity].gauges += (Gauge("block", level, stalled=now < block.ready_at),)
        if now < block.lowers_at:
            actors[entity].marks += ("blocking",)


def _gun_gauge(limit: Ammunition | Heat | InFlight, state: ConstraintState, context: FireContext) -> Gauge:
    waited = context.now - state.at
    if isinstance(limit, Heat):
        if (heat := limit.heat(state, context.now)) < 1:
            return Gauge("heat", round(heat, 2))
        return Gauge("heat", 1 - _fraction_waited(waited, ticks(limit.jam)) * limit.vents, stalled=True)
    if isinstance(limit, InFlight):
        left = max(0, limit.capacity - int(state.level))
        return Gauge("ammunition", left / limit.capacity, limit.capacity, stalled=not left)
    if left := limit.left(state, context):
        return Gauge("ammunition", left / limit.capacity, limit.capacity)
    return Gauge("ammunition", _fraction_waited(waited, ticks(limit.reload)), limit.capacity, stalled=True)


def _fraction_waited(waited: int, total: int) -> float:
    """From 0 to 1. It is rounded, so that a replay need not store a change on every tick."""
    return round(max(0.0, min(1.0, waited / total)), 2) if total > 0 else float(waited >= 0)
