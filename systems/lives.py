"""The lives stage: deaths are paid for."""

import esper

from components import Dead, Pilot, Respawn, Seat
from components.board import Whereabouts
from components.events import LivesChanged, MatchEnded
from components.requests import LifeGifts
from components.run import Death, Lives, Outcome
from components.units import NO_SEAT, ticks
from systems.support.ending import end_match
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class LivesSystem(System):
    """Spend a life for each death, set the wait for the next body, and lose the match at zero."""

    reads = (Dead, Pilot, Seat, Whereabouts)
    writes = (Lives, Respawn, Outcome, LifeGifts)
    appends = (LivesChanged, MatchEnded)

    def process(self, tick: Tick) -> None:
        lives, rules = tick.lives, tick.rules.lives
        for gift in tick.gifts.lives:
            if lives.left < rules.most and not tick.outcome.result:
                _change_lives(tick, gift)
        tick.gifts.lives.clear()

        seats = [parts for _, parts in query(Seat, Respawn)]
        for entity, (pilot,) in query(Pilot):
            seat, respawn = seats[pilot.seat]
            if dead := esper.try_component(entity, Dead):
                _pay_for(tick, dead, seat, respawn, [seat for seat, _ in seats])
            elif not seat.occupant:
                # Leaving and coming straight back is no way out of trouble.
                respawn.due_at, respawn.killed_by = tick.now + ticks(rules.respawn), ""
        if not lives.left:
            end_match(tick, "defeat")


def _pay_for(tick: Tick, dead: Dead, seat: Seat, respawn: Respawn, seats: list[Seat]) -> None:
    rules = tick.rules.lives
    people = [each for each in seats if each.occupant and not each.occupant.bot]
    occupant = seat.occupant or seat.departed
    is_ally = bool(people and occupant and occupant.bot)
    respawn.due_at = tick.now + ticks(rules.bot_respawn if is_ally else rules.respawn)
    respawn.killed_by = dead.cause
    costs_a_life = tick.board.level.costs_lives and not is_ally and tick.lives.left > 0
    tick.lives.deaths.append(
        Death(tick.run_time, seat.index, tick.board.whereabouts.zone, dead.cause, costs_a_life)
    )
    if costs_a_life:
        _change_lives(tick, -1, seat.index)


def _change_lives(tick: Tick, change: int, seat: int = NO_SEAT) -> None:
    tick.lives.left += change
    tick.lives.gained += max(0, change)
    tick.events.append(LivesChanged(seat=seat, change=change, left=tick.lives.left))
