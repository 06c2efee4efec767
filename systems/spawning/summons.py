"""The helpers of summoners, and the companions that relics give."""

import esper

from components import Dead, Follows, Identity, PlayerControlled, Seat, Summoned, Summoner, Team, Transform
from components.board import IMPASSABLE, UNSAFE, BoardStack, Ground
from components.definitions import Archetype
from components.events import Arrived, Dashed, Events
from components.requests import Removals
from components.run import Director, Inventory
from components.units import Vec, ticks
from systems.bodies.archetypes import component_of
from systems.bodies.lookups import living_knights, position, seat_of
from systems.physics.free_spots import free_spot
from systems.physics.geometry import distance
from systems.spawning.spawn import MAX_ENTITIES, following, spawn
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.relics import Relic

MAX_DISTANCE = 9.0
"""Tiles from its owner at which a companion is summoned afresh, as after the owner has crossed water."""
MAX_DASH_STEP = 2.0
"""Tiles. A body that is further than this from where it dashed on this tick has been teleported."""
SPAWN_DISTANCE = 1.0
"""Tiles from its owner at which a companion appears."""


class SummonSystem(System):
    """Keep a companion beside each summoner, leave a helper at each dash, and dismiss those of the dead."""

    reads = (
        Summoned,
        PlayerControlled,
        Transform,
        Dead,
        Team,
        Seat,
        Inventory,
        Ground,
        Director,
        BoardStack,
        Dashed,
    )
    writes = (Summoner,)
    appends = (Removals, Arrived)

    def process(self, tick: Tick) -> None:
        helpers = [(entity, summoned) for entity, (summoned,) in query(Summoned) if _is_alive(entity)]
        tick[Removals] += [entity for entity, summoned in helpers if not _is_alive(summoned.owner)]
        if helpers or any(tick[Inventory].relics):
            _keep_relic_companions(tick, helpers)
        for owner, (summoner,) in query(Summoner):
            # A helper may not summon, or a chain of them could go on for ever.
            if _is_alive(owner) and not esper.has_component(owner, Summoned):
                own = [(entity, each) for entity, each in helpers if each.owner == owner and not each.relic]
                _keep_companion(tick, owner, summoner, [body for body, each in own if each.is_companion])
                _drop_on_dash(tick, owner, summoner, [body for body, each in own if not each.is_companion])


def _is_alive(entity: int) -> bool:
    return esper.entity_exists(entity) and not esper.has_component(entity, Dead)


def _keep_companion(tick: Tick, owner: int, summoner: Summoner, companions: list[int]) -> None:
    if not summoner.companion or (not companions and tick.now < summoner.companion_due_at):
        return
    # This is put off for as long as there is a companion, so the wait counts from its death.
    here, summoner.companion_due_at = position(owner), tick.now + 1 + ticks(summoner.companion_returns)
    if not companions or distance(here, position(companions[0])) > MAX_DISTANCE:
        tick[Removals] += companions
        at = free_spot(tick[Ground], here, [(here, SPAWN_DISTANCE)], IMPASSABLE)
        _summon(tick, summoner.companion, at, Summoned(owner=owner, is_companion=True))


def _keep_relic_companions(tick: Tick, helpers: list[tuple[int, Summoned]]) -> None:
    for owner, seat, here in living_knights():
        present = {each: entity for entity, each in helpers if each.owner == owner and each.relic}
        for relic in tick[Inventory].relics[seat]:
            for number, name in enumerate(filter(None, tick.definitions[Relic][relic].companions)):
                summoned = Summoned(owner=owner, is_companion=True, relic=relic, number=number)
                if summoned in present and distance(here, position(present[summoned])) <= MAX_DISTANCE:
                    del present[summoned]
                else:
                    others = [(position(entity), SPAWN_DISTANCE) for entity, _ in query(Summoned)]
                    at = free_spot(tick[Ground], here, [(here, SPAWN_DISTANCE), *others], IMPASSABLE)
                    _summon(tick, name, at, summoned)
        # These were left behind, or came with a relic that has been replaced.
        tick[Removals] += present.values()


def _drop_on_dash(tick: Tick, owner: int, summoner: Summoner, oldest_first: list[int]) -> None:
    for dashed in tick[Events].of(Dashed) if summoner.on_dash else ():
        # A dash on the tick of taking the stairs began on another board.
        if dashed.body == owner and dashed.at and distance(dashed.at, position(owner)) <= MAX_DASH_STEP:
            tick[Removals] += oldest_first[: max(0, len(oldest_first) + 1 - summoner.max_left)]
            at = free_spot(tick[Ground], dashed.at, [], UNSAFE)
            _summon(tick, summoner.on_dash, at, Summoned(owner=owner, is_companion=False))


def _summon(tick: Tick, name: str, at: Vec, summoned: Summoned) -> None:
    if len(query(Transform)) >= MAX_ENTITIES:
        return
    archetype, owner = tick.definitions[Archetype][name], summoned.owner
    extra: list[object] = [summoned, esper.component_for_entity(owner, Team)]
    extra.append(Identity(archetype=name, owner_seat=seat_of(owner)))
    if follows := component_of(archetype, Follows):
        extra.append(following(follows, owner))
    tick[Events].append(Arrived(at=at, body=spawn(tick, archetype, at, *extra), archetype=name))
