"""Turns damaging dashes into hits."""

import esper

from components import (
    Buffs,
    Dash,
    DashVictims,
    Health,
    Hurtboxes,
    Identity,
    Motion,
    PlayerControlled,
    Statuses,
    Team,
    Transform,
)
from components.board import Ground
from components.requests import Hit, Hits
from systems.bodies.lookups import attack_id, attacker, damage_multiplier, effects_on, hurtbox_centre
from systems.physics.geometry import distance_to_segment
from systems.physics.ground import in_sight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class DashStrikeSystem(System):
    """Queue a hit, once a dash, for each opponent near the path that a harmful dash swept this tick."""

    reads = (
        Dash,
        Transform,
        Motion,
        Team,
        Hurtboxes,
        Health,
        Buffs,
        PlayerControlled,
        Identity,
        Statuses,
        Ground,
    )
    writes = (DashVictims,)
    appends = (Hits,)

    def process(self, tick: Tick) -> None:
        for entity, (dash, transform, motion, side) in query(Dash, Transform, Motion, Team):
            if not dash.starts_at <= tick.now < dash.ends_at:
                continue
            lethal_radius = max((effect.lethal_dash for effect in effects_on(entity)), default=0.0)
            radius = lethal_radius or dash.strike_radius
            if not radius:
                continue
            victims = esper.component_for_entity(entity, DashVictims)
            if victims.dash_began_at != dash.starts_at:
                victims.dash_began_at, victims.bodies = dash.starts_at, []
            path = motion.origin, (transform.x, transform.y)
            for target, (body, hurtboxes, team, _) in query(Transform, Hurtboxes, Team, Health):
                if team.id == side.id or target in victims.bodies:
                    continue
                if any(
                    distance_to_segment(hurtbox_centre(body, box), *path) <= radius + box.radius
                    for box in hurtboxes.boxes
                ) and in_sight(tick[Ground], path[1], (body.x, body.y)):
                    victims.bodies.append(target)
                    tick[Hits].append(
                        Hit(
                            target=target,
                            by=attacker(entity),
                            means="dash",
                            damage=dash.strike_damage * damage_multiplier(entity),
                            at=(body.x, body.y),
                            direction=dash.heading,
                            attack_id=attack_id(entity, dash.starts_at),
                            lethal=bool(lethal_radius),
                        )
                    )
