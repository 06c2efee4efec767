"""Refuse weapons that burst without end, fire too much, or have fields that could do nothing."""

from collections.abc import Iterator
from functools import cache

from components.units import NEVER
from game.content import limits
from game.content.decoding import Fault, Trail
from game.content.problems import quote
from systems.bullets.paths import ticks_to_fly
from systems.content import Content
from systems.weapons import WeaponPlan
from systems.weapons.area_spawners import BeamSpawner, CircleSpawner
from systems.weapons.constraints import InFlight
from systems.weapons.spawners import Spawner, WallSpawner


def weapon_faults(name: str, content: Content) -> Iterator[Fault]:
    """The faults of one weapon, and of the chain of weapons that it bursts into."""
    plan = content.weapons[name]
    for trail, spawner in _spawners(plan):
        yield from _spawner_faults(spawner, trail)
    if plan.orbits and isinstance(plan.spawner, BeamSpawner | CircleSpawner):
        yield Fault(("constraints",), "only bullets can orbit, and this spawner makes none")
    for number, constraint in enumerate(plan.constraints):
        if isinstance(constraint, InFlight) and not plan.spawner.projectile.returns:
            yield Fault(
                ("constraints", number), "counts shots that return; give the projectile returns = true"
            )
    for trail, spawner in _spawners(plan):
        child = spawner.projectile.bursts_into
        if child and (cause := _why_chain_is_refused(name, child, content)):
            yield Fault((*trail, "projectile", "bursts_into"), cause, about=("weapons", child))
            return


def _spawners(plan: WeaponPlan) -> list[tuple[Trail, Spawner]]:
    return [(("spawner",), plan.spawner), *((("layers", n), layer) for n, layer in enumerate(plan.layers))]


def _spawner_faults(spawner: Spawner, trail: Trail) -> Iterator[Fault]:
    projectile, where = spawner.projectile, (*trail, "projectile")
    if isinstance(spawner, BeamSpawner | CircleSpawner):
        for field in "path", "wait", "lifetime", "returns":
            if getattr(projectile, field):
                yield Fault((*where, field), "applies only to bullets, and this spawner makes none")
    elif projectile.returns and projectile.flight_path:
        yield Fault((*where, "returns"), "cannot be used with a path or a wait")
    elif (
        (path := projectile.flight_path)
        and not projectile.lifetime
        and ticks_to_fly(path, projectile.range) == NEVER
    ):
        yield Fault((*where, "path"), "leaves the bullet standing still for ever; give it a lifetime")
    if isinstance(spawner, WallSpawner) and not all(map(spawner.offsets, range(len(spawner.opening_at)))):
        yield Fault((*trail, "opening"), "is so wide that it leaves no bullets in the wall")


def _why_chain_is_refused(name: str, child: str, content: Content) -> str:
    def children(weapon: str) -> list[tuple[Spawner, str]]:
        plan = content.weapons.get(weapon)
        return [(each, each.projectile.bursts_into) for each in plan.spawners] if plan else []

    # The shortest chain to each weapon of the latest generation.
    chains = {child: [name, child]}
    for _ in range(limits.BURST_GENERATIONS):
        if name in chains:
            return f"bursts for ever: {' > '.join(chains[name])}; end with a weapon that does not burst"
        chains = {into: [*chain, into] for one, chain in chains.items() for _, into in children(one) if into}
    if chains:
        chain = " > ".join(next(iter(chains.values())))
        return f"bursts more than the limit of {limits.BURST_GENERATIONS} times over: {chain}"

    @cache
    def shots(weapon: str) -> int:
        return sum(len(s.angles(0)) * s.volleys * (1 + shots(into)) for s, into in children(weapon))

    # A loop through another of this weapon's layers is reported for that layer.
    total = sum(
        len(s.angles(0)) * s.volleys * (1 + shots(child)) for s, into in children(name) if into == child
    )
    if total > limits.BURST_SHOTS:
        return f"makes {total:,} shots with {quote(child)}, which is over the limit of {limits.BURST_SHOTS:,}"
    return ""
