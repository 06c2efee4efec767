"""Sends in the waves of the active encounter."""

from components import Boss, Dead, EncounterMember, PlayerControlled, Seat, Transform, Triggers
from components.board import Encounter, Encounters, Ground, Waves
from components.definitions import Archetype
from components.events import ArrivalBegan, Events, WaveBegan, WaveCleared
from components.level import centre
from components.requests import Arrivals, CardGrants
from components.run import Director, RandomStreams
from components.units import ticks
from systems.boards.encounters import deal_to_party, enemies_remain
from systems.bodies.archetypes import component_of
from systems.bodies.arrivals import announce_arrival
from systems.bodies.lookups import living_knights
from systems.physics.free_spots import free_spot
from systems.support.randomness import shuffled
from systems.support.system import System
from systems.support.tick import Tick

ARRIVAL_SPACING = 1.0
"""The minimum distance between two arrivals, in tiles."""


class WaveSystem(System):
    """Begin each wave when the last is dead, and send in its enemies at intervals."""

    reads = (
        Seat,
        PlayerControlled,
        Transform,
        Dead,
        EncounterMember,
        Triggers,
        Encounters,
        Director,
        Ground,
        Arrivals,
    )
    writes = (Waves,)
    appends = (Arrivals, RandomStreams, CardGrants, WaveBegan, WaveCleared, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        encounter, waves = tick[Encounters].active, tick[Waves]
        if encounter is None:
            return
        if waves.zone != encounter.zone.name:
            waves.zone, waves.number, waves.exhausted, waves.spawn_order = encounter.zone.name, 0, False, []
        if not (waves.waiting or waves.exhausted or enemies_remain(tick, waves.zone)):
            _next_wave(tick, encounter, waves)
        # No enemy is sent while every knight is dead, so that the party does not respawn into a larger wave.
        if waves.waiting and tick.now >= waves.next_arrival_at and living_knights():
            _send_in(tick, encounter, waves)


def _party_scale(tick: Tick, encounter: Encounter) -> float:
    scale, added = 1.0, tick.rules.waves.count_per_seat
    for _ in range(encounter.seats - 1):
        scale, added = scale + added, added * tick.rules.waves.seat_falloff
    return scale


def _next_wave(tick: Tick, encounter: Encounter, waves: Waves) -> None:
    plan = encounter.zone.waves
    if waves.number:
        tick[Events].append(WaveCleared())
        deal_to_party(tick)
    if waves.number == len(plan):
        waves.exhausted = True
        return
    scale = tick[Director].tuning.enemy_count * _party_scale(tick, encounter)
    enemies = []
    for archetype, base in plan[waves.number]:
        is_boss = component_of(tick.definitions[Archetype][archetype], Boss) is not None
        enemies += [archetype] * (base if is_boss else _scaled(waves, archetype, base * scale))
    waves.waiting, waves.next_arrival_at = shuffled(tick[RandomStreams].waves, enemies), tick.now
    waves.number += 1
    waves.begun += 1
    tick[Events].append(WaveBegan(number=waves.number, of=len(plan)))


def _scaled(waves: Waves, archetype: str, exact: float) -> int:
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
    announce_arrival(tick, waves.waiting.pop(), spot, zone.name)
    waves.next_arrival_at = tick.now + ticks(rules.interval / zone.pace / _party_scale(tick, encounter))
