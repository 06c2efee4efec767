"""Sends in the waves of the active encounter."""

from collections import Counter

from components import (
    Boss,
    Dead,
    EncounterMember,
    Health,
    Marked,
    PlayerControlled,
    Seat,
    Transform,
    Triggers,
)
from components.board import Encounter, Encounters, Ground, ObjectiveProgress, Waves
from components.definitions import Archetype
from components.events import ArrivalBegan, Events, WaveBegan, WaveCleared
from components.level import Level, centre
from components.requests import Arrivals, CardGrants
from components.run import Director, RandomStreams
from components.units import ticks
from systems.boards.encounters import deal_card_to_each_seat, enemies_left, safe_floor
from systems.boards.hunts import is_hunt_won
from systems.bodies.archetypes import component_of
from systems.bodies.arrivals import announce_arrival, drop
from systems.bodies.lookups import living_knights
from systems.difficulty.vows import maybe_elite
from systems.physics.free_spots import free_spot
from systems.physics.geometry import distance
from systems.spawning.formations import formation_spots
from systems.support.randomness import shuffled
from systems.support.system import System
from systems.support.tick import Tick

ARRIVAL_SPACING = 1.0
"""The minimum distance between two arrivals, in tiles."""


class WaveSystem(System):
    """Begin each wave when the last is dead, or nearly so if waves overlap, and send in its enemies."""

    reads = (
        Seat,
        PlayerControlled,
        Transform,
        Dead,
        EncounterMember,
        Marked,
        Triggers,
        Encounters,
        Director,
        Ground,
        Level,
        ObjectiveProgress,
    )
    writes = (Waves, Arrivals)
    appends = (RandomStreams, CardGrants, WaveBegan, WaveCleared, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        encounter, waves = tick[Encounters].active, tick[Waves]
        if encounter is None:
            return
        if waves.zone != encounter.zone.name:
            waves.zone, waves.number, waves.exhausted, waves.spawn_order = encounter.zone.name, 0, False, []
            if encounter.zone.objective == "guard":
                _spawn_flame(tick, encounter)
        if tick[ObjectiveProgress].state == "met":
            waves.waiting, waves.exhausted = [], True
            tick[Arrivals][:] = [arrival for arrival in tick[Arrivals] if arrival.zone != waves.zone]
        if not (waves.waiting or waves.exhausted or is_hunt_won(tick, encounter)):
            _advance(tick, encounter, waves)
        # No enemy is sent while every knight is dead, so that the party does not respawn into a larger wave.
        if waves.waiting and tick.now >= waves.next_arrival_at and living_knights():
            _send_in(tick, encounter, waves)


def _advance(tick: Tick, encounter: Encounter, waves: Waves) -> None:
    """Once little is left of a wave, reinforce it if that came too soon, or else begin the next."""
    zone, left = encounter.zone, enemies_left(tick, waves.zone)
    if left and (left > zone.overlap * len(waves.enemies) or not living_knights()):
        return
    if extra := _reinforcements(tick, encounter, waves):
        _line_up(tick, encounter, waves, extra)
    elif not left or 0 < waves.number < len(zone.waves):
        _next_wave(tick, encounter, waves, overlapped=bool(left))


def _reinforcements(tick: Tick, encounter: Encounter, waves: Waves) -> list[str]:
    """Half of the wave again, if it has not yet lasted its part of the zone's `min_seconds`."""
    zone = encounter.zone
    if not waves.number:
        return []
    if tick.now - encounter.started_at >= ticks(zone.min_seconds) * waves.number // len(zone.waves):
        return []
    return [name for name in waves.enemies if not _is_unique(tick, name)][::2]


def _is_unique(tick: Tick, archetype: str) -> bool:
    return any(isinstance(part, Boss | Marked) for part in tick.definitions[Archetype][archetype].components)


def _gains_health_with_party(tick: Tick, archetype: str) -> bool:
    """Such an enemy is not also multiplied, since a party has no more room to dodge its shots."""
    health = component_of(tick.definitions[Archetype][archetype], Health)
    return bool(health and health.per_seat)


def _spawn_flame(tick: Tick, encounter: Encounter) -> None:
    """Put the thing to be guarded in the middle of the zone, or on the safe floor nearest to it."""
    middle = centre(encounter.zone.area)
    nearest = min(safe_floor(tick, encounter), key=lambda at: distance(at, middle), default=middle)
    drop(tick, tick.rules.waves.flame, middle if distance(nearest, middle) < 1 else nearest)


def _party_scale(tick: Tick, encounter: Encounter) -> float:
    scale, added = 1.0, tick.rules.waves.count_per_seat
    for _ in range(encounter.seats - 1):
        scale, added = scale + added, added * tick.rules.waves.seat_falloff
    return scale


def _next_wave(tick: Tick, encounter: Encounter, waves: Waves, *, overlapped: bool) -> None:
    plan = encounter.zone.waves
    if waves.number:
        tick[Events].append(WaveCleared(overlapped=overlapped))
        deal_card_to_each_seat(tick)
    if waves.number == len(plan):
        waves.exhausted = True
        return
    enemies = []
    for archetype, base in plan[waves.number]:
        party = 1.0 if _gains_health_with_party(tick, archetype) else _party_scale(tick, encounter)
        scale = tick[Director].tuning.enemy_count * party
        count = base if _is_unique(tick, archetype) else _rounded_count(waves, archetype, base * scale)
        enemies += [archetype] * count
    _line_up(tick, encounter, waves, enemies)
    waves.enemies = enemies
    waves.number += 1
    waves.begun += 1
    tick[Events].append(WaveBegan(number=waves.number, of=len(plan)))


def _line_up(tick: Tick, encounter: Encounter, waves: Waves, enemies: list[str]) -> None:
    """Choose the order in which these enemies arrive, and their places in a formation."""
    if formations := encounter.zone.formations:
        # Both lists are used from the end. The rarest enemies come first, and stand in the middle.
        formation = formations[waves.number % len(formations)]
        waves.waiting = [name for name, count in Counter(enemies).most_common() for _ in range(count)]
        waves.spawn_order = formation_spots(tick, encounter, formation, len(enemies))[::-1]
    else:
        waves.waiting = shuffled(tick[RandomStreams].waves, enemies)
    waves.next_arrival_at = tick.now


def _rounded_count(waves: Waves, archetype: str, exact: float) -> int:
    """Round an enemy count, and carry the remainder into later waves so that small scales still matter."""
    exact += waves.remainders.get(archetype, 0.0)
    waves.remainders[archetype] = exact - round(exact)
    return max(1, round(exact))


def _send_in(tick: Tick, encounter: Encounter, waves: Waves) -> None:
    rules, zone = tick.rules.waves, encounter.zone
    waves.spawn_order = waves.spawn_order or shuffled(
        tick[RandomStreams].waves, zone.spawns or (centre(zone.area),)
    )
    keep_from = [(at, rules.clearance) for _, _, at in living_knights()]
    keep_from += [(arrival.at, ARRIVAL_SPACING) for arrival in tick[Arrivals]]
    spot = free_spot(tick[Ground], waves.spawn_order.pop(), keep_from)
    announce_arrival(tick, maybe_elite(tick, waves.waiting.pop()), spot, zone.name)
    interval = rules.formation_interval if zone.formations else rules.interval
    waves.next_arrival_at = tick.now + ticks(interval / zone.pace / _party_scale(tick, encounter))
