"""Stairs."""

import esper

from components import Dead, Pilot, Placed, Stairs, Transform
from components.board import Board, Journey
from components.bullets import BulletPool
from components.events import BoardEntered, MatchEnded, Used
from components.requests import Blasts, Teleport, Teleports
from components.run import Dice, Outcome
from components.units import Vec
from systems.support.boards import level_named, new_board
from systems.support.bodies import living_knights, position
from systems.support.dice import new_dice
from systems.support.ending import end_match
from systems.support.ground import cell_of
from systems.support.system import System
from systems.support.tick import Tick


class TravelSystem(System):
    """Take the party down a floor, into a vault, or back out of one, when stairs are used."""

    reads = (Stairs, Placed, Transform, Pilot, Dead, Used)
    writes = (Journey, Board, Outcome, Dice, Blasts)
    appends = (Teleports, BoardEntered, MatchEnded)

    def process(self, tick: Tick) -> None:
        tick.journey.just_left = None
        for event in tick.events:
            if isinstance(event, Used) and (stairs := esper.try_component(event.body, Stairs)):
                placed = esper.try_component(event.body, Placed)
                user = next(at for _, seat, at in living_knights() if seat == event.seat)
                if not (tick.outcome.result or tick.board.encounters.active):
                    _take(tick, stairs, placed.leads_to if placed else "", position(event.body), user)
                return


def _take(tick: Tick, stairs: Stairs, leads_to: str, at: Vec, user: Vec) -> None:
    journey, here = tick.journey, tick.board
    if stairs.way == "back" and journey.above:
        tick.board = journey.above.pop()
        arrive_at = tick.board.left_from
    elif stairs.way == "back" or not leads_to:
        end_match(tick, "victory")
        return
    elif stairs.way == "vault":
        if at not in here.vaults:
            seed = tick.settings.seed + 2**32 * (
                cell_of(here.ground, at) * 4096 + journey.floor * 64 + len(journey.above)
            )
            here.vaults[at] = new_board(tick.content, level_named(tick.content, leads_to, seed))
        here.left_from = user
        journey.above.append(here)
        tick.board = here.vaults[at]
        arrive_at = tick.board.level.start
    else:
        journey.above.clear()
        journey.floor += 1
        tick.dice = new_dice(tick.settings.seed, journey.floor)
        tick.board = new_board(tick.content, level_named(tick.content, leads_to, tick.settings.seed))
        arrive_at = tick.board.level.start
    journey.just_left = here
    # Styles and ids carry on, since a Scene promises that they are stable for the match.
    tick.board.bullets = BulletPool(styles=here.bullets.styles, next_id=here.bullets.next_id)
    tick.blasts.clear()
    tick.teleports += [Teleport(body=knight, near=arrive_at) for knight, _, _ in living_knights()]
    tick.events.append(BoardEntered(board=tick.board.level.name, new_floor=stairs.way == "down"))
