"""Relighting a fallen friend, and taking part in a flare."""

from components.scene import Actor
from game.bots.perception import Observation
from game.bots.plan import Plan
from game.bots.skill import DASH_LENGTH
from game.bots.vectors import direction_and_length, gap_between
from game.bots.walking import Walker

MIN_ENEMIES_FOR_A_FLARE = 2
FLARE_RANGE = 6.0
"""A flare is worth beginning when enough enemies, or a boss, are within this many tiles of the friend."""
MAX_APPROACH = 9.0
"""Tiles that a bot will walk to dash through a friend."""
DIRECTIONS = ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0))


def go_to_wick(seen: Observation, walker: Walker) -> Plan | None:
    """Walk to a wick and stay by it, unless another bot is nearer. A person is never counted on to go."""
    me = seen.me
    bots = [seat.seat for seat in seen.seats if seat.bot and seat.seat != me.seat]
    others = [knight for knight in seen.knights if knight.seat in bots]
    wicks = [thing for thing in seen.things if "wick" in thing.marks and thing.seat != me.seat]
    for wick in sorted(wicks, key=lambda wick: gap_between(me, wick)):
        if gap_between(me, wick) < wick.radius / 2:
            return Plan()
        is_mine = all(gap_between(me, wick) <= gap_between(other, wick) + 1 for other in others)
        if is_mine and (plan := walker.to_point(seen, (wick.x, wick.y))):
            return plan
    return None


def join_flare(seen: Observation, walker: Walker, last_direction: tuple[float, float]) -> Plan | None:
    """Answer a spark with a dash, or carry a flare that is ready to a friend who has enemies near."""
    me = seen.me
    if seen.hud.flare != 1 or not seen.hud.fighting or not seen.seat.dash_charges:
        return None
    holders = [knight.id for knight in seen.knights if "spark" in knight.marks]
    if me.id in holders:
        return next(filter(None, (_dash(seen, *way) for way in (last_direction, *DIRECTIONS))), None)
    friends = [knight for knight in seen.knights if knight.id != me.id and _is_worth_a_flare(seen, knight)]
    friend = min(friends, key=lambda knight: gap_between(me, knight), default=None)
    if holders or friend is None or gap_between(me, friend) > MAX_APPROACH:
        return None
    dx, dy, distance = direction_and_length(friend.x - me.x, friend.y - me.y)
    return _dash(seen, dx, dy) if distance < DASH_LENGTH - 1 else walker.to_point(seen, (friend.x, friend.y))


def _is_worth_a_flare(seen: Observation, friend: Actor) -> bool:
    near = sum(gap_between(friend, enemy.actor) < FLARE_RANGE for enemy in seen.enemies)
    return near >= (1 if seen.hud.boss else MIN_ENEMIES_FOR_A_FLARE)


def _dash(seen: Observation, dx: float, dy: float) -> Plan | None:
    """A dash along a direction, if it would end on dry ground."""
    length = seen.ground_map.dash_length(seen.me.x, seen.me.y, dx, dy)
    return Plan(direction=(dx, dy), distance=length, dash=True, committed=True) if length else None
