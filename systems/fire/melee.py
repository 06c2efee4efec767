"""Starts melee swings, and takes them through their phases."""

import esper

from components import Intent, Melee, PlayerControlled, Statuses, Swing, Transform, Voice
from components.control import Strike
from components.definitions import Attack
from components.events import Events, Swung, Telegraphed
from components.units import LONG_AGO, ticks
from systems.bodies.fair_attacks import announce_wind_up
from systems.bodies.lookups import attack_id, is_stunned, position, seat_of
from systems.physics.geometry import ahead
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class MeleeSystem(System):
    """Take each swing through wind-up, active and recovery, and start the next that is asked for."""

    reads = (Intent, Statuses, Transform, PlayerControlled, Voice)
    writes = (Melee,)
    appends = (Swung, Telegraphed)

    def process(self, tick: Tick) -> None:
        now = tick.now
        for entity, (melee, intent) in query(Melee, Intent):
            if not (melee.swing or melee.queued or intent.strike):
                continue
            melee.queued = intent.strike or melee.queued
            if is_stunned(entity):
                melee.swing = melee.queued = None
            elif melee.swing and (now >= melee.swing.ends_at or intent.strike == "special"):
                melee.swing = None
            if melee.queued and not melee.swing and (now >= melee.ready_at or melee.queued == "special"):
                _begin(tick, entity, melee, melee.queued, intent)
                melee.queued = None
            if melee.swing and now == melee.swing.active_at:
                _announce(tick, entity, melee.swing)


def _begin(tick: Tick, entity: int, melee: Melee, strike: Strike, intent: Intent) -> None:
    now, transform = tick.now, esper.component_for_entity(entity, Transform)
    chained = strike == "light" and now <= melee.combo_ends_at
    name: str = melee.follow_up if chained else getattr(melee, strike)
    if not name:
        return
    attack = tick.definitions[Attack][name]
    wind_up = attack.wind_up
    if not esper.has_component(entity, PlayerControlled):
        wind_up = max(wind_up, tick.rules.least_telegraph)
        announce_wind_up(tick, entity)
    active_at = now + ticks(wind_up)
    recovers_at = active_at + max(1, ticks(attack.active))
    ends_at = recovers_at + ticks(attack.recovery)
    melee.swing = Swing(
        attack=name,
        attack_id=attack_id(entity, now),
        # An enemy swings the way that it faces, so a player can get behind a slow one. A knight swings where
        # it aims.
        direction=transform.facing if intent.track else transform.aim,
        began_at=now,
        active_at=active_at,
        recovers_at=recovers_at,
        ends_at=ends_at,
    )
    melee.ready_at = ends_at + ticks(attack.cooldown * melee.interval_scale)
    melee.follow_up = attack.chains_to
    melee.combo_ends_at = ends_at + ticks(attack.combo_window) if attack.chains_to else LONG_AGO


def _announce(tick: Tick, entity: int, swing: Swing) -> None:
    attack = tick.definitions[Attack][swing.attack]
    tick[Events].append(
        Swung(
            at=ahead(position(entity), swing.direction, attack.ahead),
            body=entity,
            seat=seat_of(entity),
            attack=swing.attack,
            direction=swing.direction,
            radius=attack.radius,
            sound=attack.sound,
        )
    )
