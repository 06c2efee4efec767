"""Who fights whom. A body's team, its controller and its role are three separate things.

Its team is its `Team`. Its controller is `PlayerControlled` or a `Brain`. Its role is how it is shown.
"""

import esper

from components import Dead, Health, Hurtboxes, PlayerControlled, Summoned, Team, Transform
from components.definitions import Mode
from components.scene import Role
from components.units import ENEMY_TEAM
from systems.support.query import cached_query, query


def team_of(entity: int) -> int:
    """A body's `Team.id`. One with no `Team` counts as an enemy."""
    team = esper.try_component(entity, Team)
    return team.id if team else ENEMY_TEAM


def is_enemy_team(mode: Mode, team: int) -> bool:
    """Whether a team is one that no seat is on."""
    return not 0 <= team < mode.teams


def team_of_seat(mode: Mode, seat: int) -> int:
    """Seats join the mode's teams in turn."""
    return seat % mode.teams


def role_of(mode: Mode, entity: int) -> Role:
    """What a body is to the players."""
    if esper.has_component(entity, PlayerControlled):
        return "knight"
    if not (esper.has_component(entity, Health) or esper.has_component(entity, Summoned)):
        return "prop"
    return "enemy" if is_enemy_team(mode, team_of(entity)) else "ally"


class _Opponents(dict[int, dict[int, Transform]]):
    """By team, each worked out when it is first asked for."""

    def __missing__(self, team: int) -> dict[int, Transform]:
        dead = {entity for entity, _ in query(Dead)}
        self[team] = {
            entity: body
            for entity, (body, side, _, _) in query(Transform, Team, Health, Hurtboxes)
            if side.id != team and entity not in dead
        }
        return self[team]


@cached_query
def opponents() -> dict[int, dict[int, Transform]]:
    """`opponents()[team]` holds the living bodies of every other team that can be hurt, oldest first."""
    return _Opponents()
