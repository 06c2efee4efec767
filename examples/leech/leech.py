"""A plugin: bodies that waste away, and heal by hurting others."""

from dataclasses import dataclass, field
from typing import ClassVar

from components import Command, Health, Scene, Transform
from components.events import Events, HitResolved
from components.requests import Attacker, Heals, Hit, Hits
from components.resource import Resource
from components.units import Damage, Factor, Seconds, ticks
from game.plugins import Plugin, Step
from systems.damage.damage import DamageSystem
from systems.damage.healing import HealSystem
from systems.movement.aiming import AimSystem
from systems.movement.movement import MovementSystem
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick
from systems.versus.hit_order import HitOrderSystem


@dataclass(slots=True, kw_only=True)
class Withers:
    """The body loses health as time passes."""

    needs: ClassVar = (Health,)

    damage: Damage = 1.0
    interval: Seconds = 2.0
    waited: int = field(default=0, init=False)
    """Ticks since it was last hurt. A file cannot set a field that has `init=False`."""


@dataclass(slots=True, kw_only=True)
class Leech:
    """The body heals by the damage that it deals."""

    needs: ClassVar = (Health,)

    gain: Factor = 1.0
    """Points healed for each point dealt."""


@dataclass(slots=True, kw_only=True)
class Leeched(Resource):
    """All the health that leeches have drained in this match."""

    points: float = 0.0


class WitherSystem(System):
    """Queue a hit on each withering body whose time has come."""

    reads = (Transform,)
    writes = (Withers,)
    appends = (Hits,)

    def process(self, tick: Tick) -> None:
        for entity, (withers, body) in query(Withers, Transform):
            withers.waited += 1
            if withers.waited >= ticks(withers.interval):
                withers.waited = 0
                by, at = Attacker(archetype="withering"), (body.x, body.y)
                tick[Hits].append(Hit(target=entity, by=by, means="status", damage=withers.damage, at=at))


class LeechSystem(System):
    """Ask for each leech to be healed by the damage that it dealt on this tick."""

    reads = (Leech, HitResolved)
    writes = (Leeched,)
    appends = (Heals,)

    def process(self, tick: Tick) -> None:
        for hit in tick[Events].of(HitResolved):
            for entity, (leech,) in query(Leech):
                if entity == hit.by_body and hit.outcome == "landed":
                    tick[Heals].append((entity, hit.damage * leech.gain))
                    tick[Leeched].points += hit.damage


class TurretBot:
    """Stands still, and fires at the nearest enemy."""

    def command(self, scene: Scene) -> Command:
        return Command(fire=True, auto_aim=True)


PLUGIN = Plugin(
    components=[Withers, Leech],
    steps=[
        Step(
            845,
            "hits",
            WitherSystem,
            after={MovementSystem: "the hit shows where the body is now"},
            before={
                DamageSystem: "withering hurts on the tick that it is due",
                HitOrderSystem: "in versus, withering is sorted with the other hits",
            },
            either_way={AimSystem: "withering asks where a body is, and aiming only turns it"},
        ),
        Step(
            775,
            "damage",
            LeechSystem,
            after={DamageSystem: "a leech feeds on the hits of this tick"},
            before={HealSystem: "a leech heals on the tick that it feeds"},
        ),
    ],
    bots={"turret": lambda seat, rng: TurretBot()},
)
