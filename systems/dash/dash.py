"""Starts dashes, and recharges them."""

import esper

from components import Buffs, Dash, Intent, PlayerControlled, Statuses, Transform, Traversal, Voice
from components.board import ARCH, IMPASSABLE, WET, Ground
from components.events import Dashed, DashRefilled, Events, PreviousEvents, Telegraphed, Teleported
from components.requests import DashRefills
from components.units import LONG_AGO, NO_SEAT, TICK_RATE, Vec, ticks
from systems.bodies.fair_attacks import announce_wind_up
from systems.bodies.lookups import dash_capacity, dash_recharge_ticks, is_stunned, seat_of
from systems.physics.geometry import ahead, unit
from systems.physics.ground import clear_fraction, flags_at, overlaps
from systems.physics.limits import MAX_RADIUS
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

VIEW_SLACK = 0.4
"""Tiles by which the party must still fit the widest view after a dash."""
LEAP_ALIGNMENT = 0.7
"""The cosine of the widest angle between a slide and a dash that leaps out of it."""


class DashSystem(System):
    """Start dashes, and refill their charges."""

    reads = (
        Intent,
        Transform,
        Buffs,
        PlayerControlled,
        Traversal,
        Statuses,
        Voice,
        Ground,
        PreviousEvents,
        Teleported,
    )
    writes = (Dash, DashRefills)
    appends = (Dashed, DashRefilled, Telegraphed)

    def process(self, tick: Tick) -> None:
        now, teleported = tick.now, [event.body for event in tick[PreviousEvents].of(Teleported)]
        for entity, (intent, dash, transform) in query(Intent, Dash, Transform):
            _refill(tick, entity, dash)
            if intent.dash:
                dash.pressed_at = now
            if entity in teleported or (now <= dash.starts_at and is_stunned(entity)):
                dash.starts_at = dash.ends_at = LONG_AGO  # Cancel the dash.
            if dash.charges and now >= dash.ends_at and now - dash.pressed_at <= ticks(dash.buffer):
                here = transform.x, transform.y
                direction = unit(*intent.move) or intent.aim or transform.facing
                if _must_wait(tick, entity, here):
                    dash.pressed_at = now  # Keep the press buffered.
                elif _would_leave_view(tick, entity, dash, here, direction):
                    dash.pressed_at = LONG_AGO
                else:
                    dash.heading = direction
                    _begin(tick, entity, dash, here)
            if now == dash.starts_at:
                at = transform.x, transform.y
                tick[Events].append(Dashed(at=at, body=entity, seat=seat_of(entity), direction=dash.heading))
        tick[DashRefills].clear()


def _must_wait(tick: Tick, entity: int, here: Vec) -> bool:
    """Whether a body is over rubble or under an arch. Its press is kept until it is clear."""
    traversal = esper.try_component(entity, Traversal)
    if not (traversal and traversal.step_length):
        return False
    return not traversal.sliding or overlaps(tick[Ground], here, MAX_RADIUS, ARCH)


def _would_leave_view(tick: Tick, entity: int, dash: Dash, here: Vec, direction: Vec) -> bool:
    """Whether a dash would take a knight out of the shared view. Cutting it short could end it in water."""
    if not esper.has_component(entity, PlayerControlled) or flags_at(tick[Ground], here) & WET:
        return False
    reach = dash.speed * _dash_ticks(tick.now, entity, dash, direction) / TICK_RATE
    view, end = tick.rules.view, ahead(here, direction, reach)
    widest = view.width * view.most_zoom, view.height * view.most_zoom
    return any(
        # Refuse only a knight whom the leash also stops walking. Any other would walk on, perhaps into the
        # water that it meant to dash over.
        abs(before - other) >= size - 2 * view.margin
        and abs(after - other) > max(size - VIEW_SLACK, abs(before - other))
        for knight, (_, body) in query(PlayerControlled, Transform)
        if knight != entity
        for before, after, other, size in zip(here, end, (body.x, body.y), widest, strict=True)
    )


def _dash_ticks(now: int, entity: int, dash: Dash, direction: Vec) -> int:
    """How long a dash that began now would last. The first one that follows on from a fast slide leaps."""
    traversal = esper.try_component(entity, Traversal)
    if (
        traversal
        and dash.starts_at < traversal.fast_at
        and now - traversal.fast_at <= max(1, ticks(traversal.leap_grace))
        and direction[0] * traversal.heading[0] + direction[1] * traversal.heading[1] >= LEAP_ALIGNMENT
    ):
        return ticks(dash.duration * traversal.leap)
    return ticks(dash.duration)


def _begin(tick: Tick, entity: int, dash: Dash, here: Vec) -> None:
    wind_up = dash.wind_up
    if dash.strike_radius and seat_of(entity) == NO_SEAT:
        wind_up = max(wind_up, tick.rules.least_telegraph)
    length = _dash_ticks(tick.now, entity, dash, dash.heading)
    if wind_up:
        announce_wind_up(tick, entity)
        # A telegraphed dash ends where its lane does, rather than sliding on along a wall.
        end = ahead(here, dash.heading, dash.speed * length / TICK_RATE)
        length = max(1, int(length * clear_fraction(tick[Ground], here, end, IMPASSABLE)))
    dash.charges -= 1
    dash.pressed_at = LONG_AGO
    dash.starts_at = tick.now + ticks(wind_up)
    dash.ends_at = dash.starts_at + length


def _refill(tick: Tick, entity: int, dash: Dash) -> None:
    capacity = dash_capacity(entity, dash)
    if dash.charges >= capacity or (capacity > dash.capacity and _just_gained_extra_dashes(entity, tick.now)):
        dash.charges, dash.refill_ticks = capacity, 0
        return
    dash.refill_ticks += 1
    traversal = esper.try_component(entity, Traversal)
    # A relic can refill a charge at once, and so does a slide on the tick after it becomes fast.
    is_earned = entity in tick[DashRefills] or (traversal and traversal.fast_since == tick.now - 1)
    if dash.refill_ticks >= dash_recharge_ticks(entity, dash) or is_earned:
        dash.charges, dash.refill_ticks = dash.charges + 1, 0
        if (seat := seat_of(entity)) != NO_SEAT:
            tick[Events].append(DashRefilled(body=entity, seat=seat))


def _just_gained_extra_dashes(entity: int, now: int) -> bool:
    running = esper.component_for_entity(entity, Buffs).running
    return any(buff.effect.extra_dashes and buff.since == now - 1 for buff in running)
