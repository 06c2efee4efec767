"""Count what a tick had to deal with, so that each time is printed beside its real load."""

from components import Targeting
from components.bullets import BulletPool
from components.events import Events, HitResolved, ShotFired
from components.scene import Scene
from components.units import NO_SEAT
from game.match import Match
from systems.support.query import query

Load = dict[str, float]
"""Counts for one step, by the names that `--json` gives them."""


def match_load(match: Match) -> Load:
    """The load of the tick that has just run."""
    state = match.enter()
    enemies = [targeting for _, (targeting,) in query(Targeting)]
    volleys = [event for event in state[Events] if isinstance(event, ShotFired) and event.seat == NO_SEAT]
    return {
        "bullets": state[BulletPool].count,
        "enemies": len(enemies),
        "enemies_seeing_target": sum(targeting.in_sight for targeting in enemies),
        "enemy_shots_fired": sum(volley.count for volley in volleys),
        "hits": sum(isinstance(event, HitResolved) for event in state[Events]),
    }


def scene_load(scene: Scene) -> Load:
    """The load of drawing a Scene."""
    return {"bullets": len(scene.shots.ids), "enemies": sum(actor.role == "enemy" for actor in scene.actors)}
