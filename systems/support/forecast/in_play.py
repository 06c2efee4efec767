"""The situation of a party in a running match, once its zone's waves are over."""

from collections.abc import Iterable, Iterator
from math import inf

import esper
import numpy as np
from numpy.typing import NDArray

from components import Buffs, Dead, Hand, Identity, Pickup, Pilot, Seat, Shield, Stock, Transform
from components.board import FixtureState
from components.units import NEVER
from systems.support.bodies import living_knights, seats_in_use
from systems.support.forecast.chances import unfold
from systems.support.forecast.situation import Situation, Thing, covers, enclosure, named_triggers
from systems.support.query import query
from systems.support.tick import Tick
from systems.support.triggers.conditions import is_unscathed

READS = (Buffs, Dead, Hand, Identity, Pilot, Seat, Shield, Transform)
"""The components that `situation_now` queries."""


def situation_now(tick: Tick) -> Situation:
    """What the party has, and what is left for it behind the barriers that are shut."""
    board, content, gifts = tick.board, tick.content, tick.gifts
    ground, knights = _ground(tick), [entity for entity, _, _ in living_knights()]
    seats = [seat.index for seat in seats_in_use()]
    held = [card for _, (seat, hand) in query(Seat, Hand) if seat.index in seats for card in hand.cards]
    relics = [content.relics[name] for name in tick.hoard.relics]
    buffs = [buff for _, (each, _) in query(Buffs, Pilot) for buff in each.running]
    shields = [esper.try_component(knight, Shield) for knight in knights]
    situation = Situation(
        content=content,
        level=board.level,
        ground=ground,
        knights=[Thing.of(content, tick.rules.lives.knight)],
        things=list(_things(tick, ground)),
        triggers=[trigger for relic in relics for trigger in relic.triggers],
        boons=[*relics, *(buff.boon for buff in buffs), *(buff.boon for _, buff in gifts.buffs)],
        waves=0,
        zones=0,
        cards_held=len(held),
        cards_owed=len(gifts.cards),
        card_names=None if gifts.cards else frozenset(held),
        embers=tick.hoard.embers + sum(gifts.embers),
        lives=tick.lives.left,
        unscathed=is_unscathed(tick),
        shielded=len(knights) == len(seats) and all(shield and shield.charges for shield in shields),
        entered=True,
    )
    names = [name for area in board.level.areas if situation.overlaps(area.area) for name in area.triggers]
    unspent = [name for name in (*board.level.triggers, *names) if (name, 0) not in board.spent_triggers]
    situation.triggers += named_triggers(content, unspent)
    return unfold(situation)


def _ground(tick: Tick) -> NDArray[np.bool_]:
    """A flood of a large map is slow, so it is kept until the ground, the zone or a switch changes."""
    board = tick.board
    key = "enclosure", board.waves.zone, *board.signals.items()
    if key not in board.ground.derived:
        board.ground.derived[key] = _flood(tick)
    ground: NDArray[np.bool_] = board.ground.derived[key]
    return ground


def _flood(tick: Tick) -> NDArray[np.bool_]:
    """The party's side of the shut gates. A door counts as open if its switches are on that side."""
    board = tick.board
    starts = [board.lookout.rally, *(at for _, _, at in living_knights())]
    switches = {prop.name: prop.at for prop in board.level.props}

    def can_open(gate: FixtureState, ground: NDArray[np.bool_]) -> bool:
        enough = any if gate.link.needs == "any" else all
        return gate.kind == "door" and enough(
            board.signals.get(name) or covers(ground, switches[name]) for name in gate.link.switches
        )

    shut = [gate for gate in board.fixtures.each if gate.active and gate.kind in ("barrier", "door")]
    while True:
        ground = enclosure(board.level, [gate.area for gate in shut], starts)
        still_shut = [gate for gate in shut if not can_open(gate, ground)]
        if len(still_shut) == len(shut):
            return ground
        shut = still_shut


def _things(tick: Tick, ground: NDArray[np.bool_]) -> Iterator[Thing]:
    awake: list[tuple[object, ...]] = [
        esper.components_for_entity(entity) for entity, _ in query(Transform, Identity)
    ]
    asleep = [parts for chunk in tick.board.dormant.values() for parts in chunk]
    for parts in awake + asleep:
        if thing := _thing(tick, parts, ground):
            yield thing
    for arrival in tick.board.arrivals:
        yield Thing.of(tick.content, arrival.archetype, arrives=True)


def _thing(tick: Tick, components: Iterable[object], ground: NDArray[np.bool_]) -> Thing | None:
    """An entity, unless it is a knight, dead, or out of reach."""
    thing = Thing("", {type(part): part for part in components})
    at, identity = thing.get(Transform), thing.get(Identity)
    if not (at and identity and covers(ground, (at.x, at.y))) or thing.has(Pilot) or thing.has(Dead):
        return None
    count: float = 1
    if (pickup := thing.get(Pickup)) and (stock := thing.get(Stock)):
        awaits_a_wave = pickup.once_a_wave and stock.taken_in_wave == tick.board.waves.begun
        if stock.taken and (stock.back_at == NEVER or awaits_a_wave):
            count = 0
        elif stock.restocks and pickup.returns_after and not pickup.once_a_wave:
            count = inf
    return Thing(identity.archetype, thing.parts, count)
