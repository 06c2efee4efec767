"""Moves the party between boards when stairs are used."""

from dataclasses import replace

import esper

from components import Dead, MapObject, PlayerControlled, Seat, Stairs, Transform
from components.board import BoardStack, Encounters, Ground, Vaults
from components.bullets import BulletPool
from components.command import SeatCommands
from components.events import BoardEntered, Events, Used
from components.level import Level
from components.requests import Blasts, EndRequests, Teleport, Teleports
from components.resource import BoardResource
from components.run import RandomStreams
from components.units import Vec
from systems.boards.run_order import RunBoard, level_in_run, vault_seed
from systems.boards.setup import enter_board, new_board
from systems.bodies.lookups import living_knights, position
from systems.bullets.pool import empty
from systems.content import content_of
from systems.physics.ground import cell_of
from systems.stairs.map_travel import travel_by_map
from systems.support.randomness import new_streams
from systems.support.system import System
from systems.support.tick import Tick
from systems.weapons.hazards import remove_hazards


class TravelSystem(System):
    """Take the party down to a floor or a crossing, into a vault or out of one, or to a room on the map."""

    reads = (PlayerControlled, Transform, Dead, Seat, Stairs, MapObject, SeatCommands, Used)
    writes = (BoardStack, BoardResource, RandomStreams, BulletPool, Blasts, Teleports)
    appends = (EndRequests, BoardEntered)

    def process(self, tick: Tick) -> None:
        for event in tick[Events].of(Used):
            if stairs := esper.try_component(event.body, Stairs):
                placed = esper.try_component(event.body, MapObject)
                user = next(at for _, seat, at in living_knights() if seat == event.seat)
                if not tick[Encounters].active:
                    _take_stairs(tick, stairs, placed.leads_to if placed else "", position(event.body), user)
                return
        travel_by_map(tick)


def _take_stairs(tick: Tick, stairs: Stairs, leads_to: str, at: Vec, user: Vec) -> None:
    stack, content = tick[BoardStack], content_of(tick)
    here = stack.current
    new_floor = stairs.way == "down" and leads_to not in content.crossings
    if stairs.way == "back" and stack.above:
        there = stack.above.pop()
        arrive_at = there[Vaults].left_from
    elif stairs.way == "back" or not leads_to:
        tick[EndRequests].append("victory")
        return
    elif stairs.way == "vault":
        vaults = here[Vaults]
        if at not in vaults.by_stairs:
            # A generated board has one vault of its own. Any others are told apart by their stairs' tile.
            plan = content.boards.get(here[Level].name)
            tile = 0 if plan and plan.vault == leads_to else cell_of(here[Ground], at)
            seed = vault_seed(tick.settings.seed, stack.floor, len(stack.above), tile)
            level = level_in_run(content, tick.settings.seed, RunBoard(leads_to, seed, stack.route))
            vaults.by_stairs[at] = new_board(content, level)
        vaults.left_from = user
        stack.above.append(here)
        there = vaults.by_stairs[at]
        arrive_at = there[Level].start
    else:
        stack.above.clear()
        seed = tick.settings.seed
        if new_floor:
            stack.floor += 1
            stack.route += [] if leads_to in stack.route else [leads_to]
            tick.add(new_streams(seed, stack.floor))
        level = level_in_run(content, seed, RunBoard(leads_to, seed, stack.route))
        reward = next((prop.reward for prop in here[Level].props if prop.at == at), "")
        there = new_board(content, _with_arrival_reward(level, reward) if reward else level)
        arrive_at = there[Level].start
    stack.just_left = here
    remove_hazards(tick)
    enter_board(tick, there)
    empty(tick[BulletPool])
    tick[Blasts].clear()
    tick[Teleports][:] = [Teleport(body=knight, near=arrive_at) for knight, _, _ in living_knights()]
    tick[Events].append(BoardEntered(board=there[Level].name, new_floor=new_floor))


def _with_arrival_reward(level: Level, reward: str) -> Level:
    """A generated floor's first room is its start, which is cleared as soon as the party is in it."""
    start, *others = level.zones
    return replace(level, zones=(replace(start, reward=reward), *others))
