"""Each death costs the party a life."""

import esper

from components import Dead, PlayerControlled, Respawn, Seat
from components.board import ZoneTracker
from components.events import Events, LivesChanged
from components.level import Level
from components.requests import EndRequests, LifeGrants
from components.run import Death, Lives
from components.units import NO_SEAT, ticks
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class LivesSystem(System):
    """Spend a life for each death, set the wait for the next body, and lose the match at zero."""

    reads = (PlayerControlled, Seat, Dead, Level, ZoneTracker)
    writes = (Lives, Respawn, LifeGrants)
    appends = (LivesChanged, EndRequests)

    def process(self, tick: Tick) -> None:
        lives, rules = tick[Lives], tick.rules.lives
        for grant in tick[LifeGrants]:
            if lives.left < rules.most:
                _change_lives(tick, grant)
        tick[LifeGrants].clear()

        seats = [parts for _, parts in query(Seat, Respawn)]
        for entity, (player,) in query(PlayerControlled):
            seat, respawn = seats[player.seat]
            if dead := esper.try_component(entity, Dead):
                _record_death(tick, dead, seat, respawn, [seat for seat, _ in seats])
            elif not seat.occupant:
                # Rejoining takes as long as a respawn, so that leaving is not a way to escape danger.
                respawn.due_at, respawn.killed_by = tick.now + ticks(rules.respawn), ""
        if not lives.left:
            tick[EndRequests].append("defeat")


def _record_death(tick: Tick, dead: Dead, seat: Seat, respawn: Respawn, seats: list[Seat]) -> None:
    rules = tick.rules.lives
    people = [each for each in seats if each.occupant and not each.occupant.bot]
    occupant = seat.occupant or seat.departed
    is_ally = bool(people and occupant and occupant.bot)
    respawn.due_at = tick.now + ticks(rules.bot_respawn if is_ally else rules.respawn)
    respawn.killed_by = dead.cause
    costs_a_life = tick[Level].costs_lives and not is_ally and tick[Lives].left > 0
    tick[Lives].deaths.append(
        Death(tick.run_time, seat.index, tick[ZoneTracker].zone, dead.cause, costs_a_life)
    )
    if costs_a_life:
        _change_lives(tick, -1, seat.index)


def _change_lives(tick: Tick, change: int, seat: int = NO_SEAT) -> None:
    tick[Lives].left += change
    tick[Lives].gained += max(0, change)
    tick[Events].append(LivesChanged(seat=seat, change=change, left=tick[Lives].left))
