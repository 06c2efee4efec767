"""Describes a running match for the forecast, once the current zone's waves are over."""

from collections.abc import Iterable, Iterator
from math import inf

import esper
import numpy as np
from numpy.typing import NDArray

from components import (
    Buffs,
    Dead,
    Hand,
    Identity,
    Pickup,
    PickupState,
    PlayerControlled,
    Seat,
    Shield,
    Transform,
)
from components.board import SOLID, Ground, SharedCamera, SleepingEntities, SpentTriggers, SwitchStates, Waves
from components.fixtures import GroundPatch, SwitchLink
from components.level import Level
from components.requests import Arrivals, BuffGrants, CardGrants
from components.run import Inventory, Lives
from components.units import NEVER
from systems.bodies.knights import knight_of
from systems.bodies.lookups import living_knights, seats_in_use
from systems.content import content_of
from systems.forecast.consequences import add_consequences
from systems.forecast.situation import Situation, Thing, covers, enclosure, named_triggers
from systems.run_status.currencies import balance
from systems.support.query import query
from systems.support.tick import Tick
from systems.triggers.conditions import is_unscathed


def situation_now(tick: Tick) -> Situation:
    """What the party has, and what is left for it behind the barriers that are shut."""
    content = content_of(tick)
    ground, knights = _reachable_cells(tick), [entity for entity, _, _ in living_knights()]
    seats = [seat.index for seat in seats_in_use()]
    held = [card for _, (seat, hand) in query(Seat, Hand) if seat.index in seats for card in hand.cards]
    relics = [content.relics[name] for seat in seats for name in tick[Inventory].relics[seat]]
    buffs = [buff for _, (each, _) in query(Buffs, PlayerControlled) for buff in each.running]
    shields = [esper.try_component(knight, Shield) for knight in knights]
    alive = [esper.component_for_entity(knight, Identity).archetype for knight in knights]
    chosen = [knight_of(tick, seat).name for seat in seats]
    situation = Situation(
        content=content,
        level=tick[Level],
        ground=ground,
        knights=[Thing.of(content, name) for name in dict.fromkeys([*alive, *chosen])],
        things=list(_things(tick, ground)),
        triggers=[trigger for relic in relics for trigger in relic.triggers],
        effects=[*relics, *(buff.effect for buff in buffs), *(buff.effect for _, buff in tick[BuffGrants])],
        waves=0,
        zones=0,
        cards_held=len(held),
        cards_pending=len(tick[CardGrants]),
        card_names=None if tick[CardGrants] else frozenset(held),
        embers=max(balance(tick, name) for name in content.currencies),
        lives=tick[Lives].left,
        unscathed=is_unscathed(tick),
        shielded=len(knights) == len(seats) and all(shield and shield.charges for shield in shields),
        entered=True,
    )
    names = [name for area in tick[Level].areas if situation.overlaps(area.area) for name in area.triggers]
    unspent = [name for name in (*tick[Level].triggers, *names) if (name, 0) not in tick[SpentTriggers]]
    situation.triggers += named_triggers(content, unspent)
    return add_consequences(situation)


def _reachable_cells(tick: Tick) -> NDArray[np.bool_]:
    """The cells that the party can reach. It is cached until the ground, the zone or a switch changes."""
    key = "enclosure", tick[Waves].zone, *tick[SwitchStates].items()
    if key not in tick[Ground].derived:
        tick[Ground].derived[key] = _find_reachable_cells(tick)
    ground: NDArray[np.bool_] = tick[Ground].derived[key]
    return ground


def _find_reachable_cells(tick: Tick) -> NDArray[np.bool_]:
    """Flood-fill from the party up to the shut gates.

    A door counts as open if its switches can be reached.
    """
    starts = [tick[SharedCamera].respawn_anchor, *(at for _, _, at in living_knights())]

    def can_open(gate: int, ground: NDArray[np.bool_]) -> bool:
        if (switch_link := esper.try_component(gate, SwitchLink)) is None:
            return False
        combine = any if switch_link.link.needs == "any" else all
        switches = zip(switch_link.link.switches, switch_link.places, strict=True)
        return combine(
            tick[SwitchStates].get(name) or covers(tick[Level], ground, at) for name, at in switches
        )

    shut = {gate: patch.area for gate, (patch,) in query(GroundPatch) if patch.active and patch.sets & SOLID}
    while True:
        ground = enclosure(tick[Level], shut.values(), starts)
        still_shut = {gate: area for gate, area in shut.items() if not can_open(gate, ground)}
        if len(still_shut) == len(shut):
            return ground
        shut = still_shut


def _things(tick: Tick, ground: NDArray[np.bool_]) -> Iterator[Thing]:
    awake: list[tuple[object, ...]] = [
        esper.components_for_entity(entity) for entity, _ in query(Transform, Identity)
    ]
    asleep = [parts for chunk in tick[SleepingEntities].values() for parts in chunk]
    for parts in awake + asleep:
        if thing := _thing(tick, parts, ground):
            yield thing
    for arrival in tick[Arrivals]:
        yield Thing.of(content_of(tick), arrival.archetype, arrives=True)


def _thing(tick: Tick, components: Iterable[object], ground: NDArray[np.bool_]) -> Thing | None:
    """An entity, unless it is a knight, dead, or out of reach."""
    thing = Thing("", {type(part): part for part in components})
    at, identity = thing.get(Transform), thing.get(Identity)
    if (
        not (at and identity and covers(tick[Level], ground, (at.x, at.y)))
        or thing.has(PlayerControlled)
        or thing.has(Dead)
    ):
        return None
    count: float = 1
    if (pickup := thing.get(Pickup)) and (pickup_state := thing.get(PickupState)):
        awaits_a_wave = pickup.once_a_wave and pickup_state.taken_in_wave == tick[Waves].begun
        if pickup_state.taken and (pickup_state.back_at == NEVER or awaits_a_wave):
            count = 0
        elif pickup_state.restocks and pickup.returns_after and not pickup.once_a_wave:
            count = inf
    return Thing(identity.archetype, thing.parts, count)
