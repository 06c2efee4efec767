"""Turns a bullet that has touched a body into a `Hit`."""

from functools import lru_cache
from math import sqrt

from components.bullets import (
    ATTACK,
    DAMAGE,
    IGNORED_BY,
    KNOCKBACK,
    OWNER,
    PIERCES,
    SEAT,
    STYLE,
    TEAM,
    VX,
    VY,
    X,
    Y,
)
from components.requests import Attacker, Hit
from components.scene import ShotStyle

MIN_SPEED = 1e-12
"""A velocity is divided by at least this to give a direction."""


def shot_hit(bullet: list[float], column: int, struck: tuple[int, int], styles: tuple[ShotStyle, ...]) -> Hit:
    """`bullet` holds the values in that column of the pool. `struck` is a body and one of its hurtboxes."""
    style, vx, vy = styles[int(bullet[STYLE])], bullet[VX], bullet[VY]
    speed = sqrt(vx * vx + vy * vy)
    speed = speed if speed > MIN_SPEED else MIN_SPEED
    # In the order of a hit's fields, since keywords are slower.
    return Hit(
        struck[0],
        shooter(bullet[OWNER], bullet[SEAT], style.source, bullet[TEAM]),
        "shot",
        bullet[DAMAGE],
        (bullet[X], bullet[Y]),
        (vx / speed, vy / speed),
        int(bullet[ATTACK]),
        struck[1],
        bullet[KNOCKBACK],
        style.statuses,
        column,
        int(bullet[PIERCES]),
        int(bullet[IGNORED_BY]),
    )


@lru_cache(maxsize=256)
def shooter(body: float, seat: float, archetype: str, team: float) -> Attacker:
    """A bullet's source, from its rows. Many bullets share one, and making one is slow."""
    return Attacker(body=int(body), seat=int(seat), archetype=archetype, team=int(team))
