"""Starts and ends buffs."""

import esper

from components import Buffs, Dead, PlayerControlled, Shield
from components.events import BuffEnded, BuffEnding, Events
from components.props import Buff
from components.requests import BuffGrants, ShieldGrants
from components.run import Inventory
from components.units import NEVER, ticks
from systems.bodies.lookups import seat_of
from systems.support.query import attach, query
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers.relics import Relic


class BuffSystem(System):
    """Start the queued buffs and shields, give each knight its seat's relics, and end expired buffs."""

    reads = (PlayerControlled, Dead, Inventory)
    writes = (Buffs, Shield, BuffGrants, ShieldGrants)
    appends = (BuffEnding, BuffEnded)

    def process(self, tick: Tick) -> None:
        for entity, charges in tick[ShieldGrants]:
            _raise_shield(entity, charges)
        tick[ShieldGrants].clear()
        for entity, buff in tick[BuffGrants]:
            if buffs := esper.try_component(entity, Buffs):
                _start(buffs, buff, tick.now)
        tick[BuffGrants].clear()
        for entity, (buffs,) in query(Buffs):
            if player := esper.try_component(entity, PlayerControlled):
                _match_relic_buffs(tick, buffs, tick[Inventory].relics[player.seat])
            if buffs.running and not esper.has_component(entity, Dead):
                _expire(tick, entity, buffs)


def _raise_shield(entity: int, charges: int) -> None:
    if shield := esper.try_component(entity, Shield):
        shield.charges = max(shield.charges, charges)
    elif esper.entity_exists(entity):
        attach(entity, Shield(charges=charges))


def _start(buffs: Buffs, buff: Buff, now: int) -> None:
    """Start a buff, or add its time to the same one that is running."""
    duration = buff.until - buff.since
    for running in buffs.running:
        if (running.source, running.name) == (buff.source, buff.name):
            running.until += duration
            return
    buff.since, buff.until = now, now + duration
    buffs.running.append(buff)


def _match_relic_buffs(tick: Tick, buffs: Buffs, held: list[str]) -> None:
    applied = [buff.name for buff in buffs.running if buff.source == "relic"]
    if set(applied) == set(held):
        return
    buffs.running[:] = [buff for buff in buffs.running if buff.source != "relic" or buff.name in held]
    for name in [name for name in held if name not in applied]:
        relic = tick.definitions[Relic][name]
        buffs.running.append(
            Buff(source="relic", name=name, icon=relic.icon, effect=relic, since=tick.now, until=NEVER)
        )


def _expire(tick: Tick, entity: int, buffs: Buffs) -> None:
    warning = ticks(tick.rules.buff_warning)
    for buff in buffs.running[:]:
        if tick.now >= buff.until:
            buffs.running.remove(buff)
            tick[Events].append(BuffEnded(body=entity, seat=seat_of(entity), name=buff.name))
        elif buff.until - tick.now == warning:
            tick[Events].append(BuffEnding(body=entity, seat=seat_of(entity), name=buff.name))
