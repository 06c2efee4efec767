"""Each death costs the party a life, unless a friend relights the knight."""

import esper

from components import Dead, PlayerControlled, Respawn, Seat, Transform
from components.board import Ground, ZoneTracker
from components.events import Events, LivesChanged
from components.level import Level
from components.requests import EndRequests, LifeGrants
from components.run import Death, Lives
from components.teamwork import Wick, Wicks
from components.units import NO_SEAT, ticks
from systems.boards.teamwork import has_teamwork
from systems.bodies.lookups import position
from systems.lives.wicks import standing_knights
from systems.physics.free_spots import free_spot
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class LivesSystem(System):
    """Spend a life for each death, set the wait for the next body, and lose the match at zero.

    With teamwork, a knight who falls while a friend stands leaves a wick, and the life waits on that.
    """

    reads = (PlayerControlled, Seat, Dead, Transform, Level, Ground, ZoneTracker)
    writes = (Lives, Respawn, Wicks, LifeGrants)
    appends = (LivesChanged, EndRequests)

    def process(self, tick: Tick) -> None:
        lives, rules = tick[Lives], tick.rules.lives
        for grant in tick[LifeGrants]:
            if lives.left < rules.most:
                _change_lives(tick, min(grant, rules.most - lives.left))
        tick[LifeGrants].clear()

        seats = [parts for _, parts in query(Seat, Respawn)]
        if wicks := tick[Wicks].lit:
            for wick in wicks:
                _apply_wick(tick, wick, seats[wick.seat][1])
            wicks[:] = [wick for wick in wicks if wick.state == "burning"]
        for entity, (player,) in query(PlayerControlled):
            seat, respawn = seats[player.seat]
            if dead := esper.try_component(entity, Dead):
                _record_death(tick, entity, dead, seat, respawn, [seat for seat, _ in seats])
            elif not seat.occupant:
                # Rejoining takes as long as a respawn, so that leaving is not a way to escape danger.
                respawn.due_at, respawn.killed_by = tick.now + ticks(rules.respawn), ""
        if not lives.left:
            tick[EndRequests].append("defeat")


def _record_death(tick: Tick, body: int, dead: Dead, seat: Seat, respawn: Respawn, seats: list[Seat]) -> None:
    rules = tick.rules.lives
    people = [each for each in seats if each.occupant and not each.occupant.bot]
    occupant = seat.occupant or seat.departed
    # A bot that plays beside people never costs them a life.
    is_helper_bot = bool(people and occupant and occupant.bot)
    respawn.due_at = tick.now + ticks(rules.bot_respawn if is_helper_bot else rules.respawn)
    respawn.killed_by, respawn.relit_at = dead.cause, None
    costs_a_life = tick[Level].costs_lives and not is_helper_bot
    tick[Lives].deaths.append(Death(tick.run_time, seat.index, tick[ZoneTracker].zone, dead.cause, False))
    if has_teamwork(tick) and standing_knights():
        _leave_wick(tick, body, seat.index, respawn.due_at, costs_a_life=costs_a_life)
        _apply_wick(tick, tick[Wicks].lit[-1], respawn)
    elif costs_a_life:
        _spend_life(tick, seat.index)


def _leave_wick(tick: Tick, body: int, seat: int, respawns_at: int, *, costs_a_life: bool) -> None:
    """Put the wick on the nearest ground that stays dry, so that a drowned knight can be reached too."""
    rules, wicks = tick.rules.wick, tick[Wicks]
    burn = ticks(max(rules.min_burn, rules.burn - rules.shortening * wicks.relit_in_fight))
    at = free_spot(tick[Ground], position(body), ())
    wicks.lit.append(
        Wick(
            seat=seat,
            body=body,
            at=at,
            respawns_at=respawns_at,
            costs_a_life=costs_a_life,
            burn_ticks=burn,
            ticks_left=burn,
        )
    )


def _apply_wick(tick: Tick, wick: Wick, respawn: Respawn) -> None:
    """Put off a seat's respawn while its wick burns. Allow it once the wick is relit or has gone out."""
    if wick.state == "burning":
        respawn.due_at = max(tick.now + wick.ticks_left, wick.respawns_at)
    elif wick.state == "relit":
        respawn.due_at, respawn.relit_at = tick.now, wick.at if wick.is_tended else None
    else:
        respawn.due_at = max(tick.now, wick.respawns_at)
        if wick.costs_a_life:
            _spend_life(tick, wick.seat)


def _spend_life(tick: Tick, seat: int) -> None:
    """Pay for a seat's latest death, if there is a life left to pay with."""
    if tick[Lives].left > 0:
        deaths = tick[Lives].deaths
        latest = next(index for index in reversed(range(len(deaths))) if deaths[index].seat == seat)
        deaths[latest] = deaths[latest]._replace(cost_a_life=True)
        _change_lives(tick, -1, seat)


def _change_lives(tick: Tick, change: int, seat: int = NO_SEAT) -> None:
    tick[Lives].left += change
    tick[Lives].gained += max(0, change)
    tick[Events].append(LivesChanged(seat=seat, change=change, left=tick[Lives].left))
