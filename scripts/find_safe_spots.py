"""Where a knight can win without moving: `python -m scripts.find_safe_spots [LEVEL ...]`.

Each fight is played by itself, from its likeliest spots and with each trick, until the knight's first death.
"""

from argparse import ArgumentParser
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Literal, NamedTuple

from components import Command, Pickup, Protection
from components.board import SOLID, UNSAFE, Board, Encounters, Ground, Waves
from components.command import Occupant, quantised_move
from components.events import Events, HitResolved
from components.level import Level, Zone, centre
from components.requests import RelicGrants
from components.run import Lives, RunSettings
from components.units import LONG_AGO, Vec, ticks
from game.content import load
from game.match import Match
from systems.boards.encounters import is_inside
from systems.boards.setup import level_named, new_board
from systems.bodies.archetypes import component_of
from systems.content import Content
from systems.physics.geometry import ahead, distance
from systems.physics.ground import cell_of, flags_at, in_sight, middle_of
from systems.physics.navigation import cells_in, cells_without, distances_from
from systems.support.query import query

APART = 4.0
"""Tiles between the sheltered spots that are tried."""
STALEMATE = ticks(40)
"""With nobody hit for this long, a fight has stalled."""
COMPASS = (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)

FIRE = Command(auto_aim=True, fire=True, play_card=True)
TRICKS: dict[str, Callable[[int, Vec], Command]] = {
    "fire": lambda now, wall: FIRE,
    "light": lambda now, wall: replace(FIRE, melee=now % 4 < 2),
    "bursts": lambda now, wall: replace(FIRE, fire=now % 150 < 50, melee=now % 4 < 2),
    "heavy": lambda now, wall: replace(FIRE, melee=now % 18 > 0),
    "dash": lambda now, wall: replace(FIRE, move=quantised_move(*wall), dash=any(wall), melee=now % 4 < 2),
}
"""The Command for each tick. All play every card. `light` also blocks, for a knight who can. `bursts` does
the same but mostly rests the gun, and `dash` is into a wall, with the special."""


class Attempt(NamedTuple):
    """How one trick fared at one spot."""

    end: Literal["died", "cleared", "stalled"]
    wave: int
    spot: Vec
    trick: str


def only_fight(level: Level, zone: Zone) -> Level:
    """A level in which one zone is open from the start, and clearing it wins."""
    barriers = tuple(replace(barrier, zone="") for barrier in level.barriers)
    return replace(level, zones=(replace(zone, goal=True, quest=""),), barriers=barriers, quest="")


def likely_spots(content: Content, level: Level, sheltered: int) -> list[Vec]:
    """In a level of one fight: its islands, its most sheltered tiles, its pickups and its middle."""
    board, (zone,) = new_board(content, level), level.zones
    ground, floor = board[Ground], _floor_of(board)
    on_foot = distances_from(ground, zone.spawns[0])
    islands = [spot for spot in floor if on_foot.steps_from(cell_of(ground, spot)) is None]
    by_shelter = sorted(floor, key=lambda spot: sum(in_sight(ground, spot, other) for other in floor[::3]))
    pickups = [
        prop.at
        for prop in level.props
        if prop.at in floor and component_of(content.archetypes[prop.archetype], Pickup) is not None
    ]
    middle = min(floor, key=lambda spot: distance(spot, centre(zone.area)))
    return list(dict.fromkeys([*_spaced(islands), *_spaced(by_shelter)[:sheltered], *pickups, middle]))


def _floor_of(board: Board) -> list[Vec]:
    (encounter,) = board[Encounters].by_zone.values()
    spots = (middle_of(board[Ground], cell) for cell in cells_in(cells_without(board[Ground], UNSAFE)))
    return [spot for spot in spots if is_inside(board, encounter, spot)]


def _spaced(spots: Sequence[Vec]) -> list[Vec]:
    kept: list[Vec] = []
    for spot in spots:
        if all(distance(spot, other) >= APART for other in kept):
            kept.append(spot)
    return kept


def _wall_beside(ground: Ground, spot: Vec) -> Vec:
    return next((way for way in COMPASS if flags_at(ground, ahead(spot, way, 1)) & SOLID), (0.0, 0.0))


def attempt(
    content: Content, level: Level, spot: Vec, trick: str, settings: RunSettings, relics: Sequence[str] = ()
) -> Attempt:
    """Play a level of one fight from a spot, unprotected."""
    content = replace(content, levels=ChainMap({"fight": replace(level, start=spot)}, dict(content.levels)))
    with Match(replace(settings, level="fight"), content) as match:
        state, last_hit_at = match.enter(), 0
        state[RelicGrants] += [(0, relic) for relic in relics]
        for _, (protection,) in query(Protection):
            protection.until = LONG_AGO
        wall = _wall_beside(state[Ground], spot)
        while not (match.result or state[Lives].deaths or state.now > last_hit_at + STALEMATE):
            match.advance([TRICKS[trick](state.now, wall)])
            if any(isinstance(event, HitResolved) for event in state[Events]):
                last_hit_at = state.now
        wave = state[Waves].number
        return Attempt(
            "died" if state[Lives].deaths else "cleared" if match.result else "stalled", wave, spot, trick
        )


def attempts(
    content: Content, level: Level, settings: RunSettings, sheltered: int, relics: Sequence[str] = ()
) -> Iterator[Attempt]:
    """Every trick that a level of one fight allows, at each of its likely spots."""
    ground = new_board(content, level)[Ground]
    tricks = ["light", "bursts", *(["fire", "heavy"] if level.melee else [])]
    for spot in likely_spots(content, level, sheltered):
        for trick in tricks + ["dash"] * any(_wall_beside(ground, spot)):
            yield attempt(content, level, spot, trick, settings, relics)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="a level or a board; by default, all")
    parser.add_argument("--difficulty", default="medium")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--spots", type=int, default=6, help="sheltered spots to try in each fight")
    parser.add_argument("--knights", default="knight", help="names with commas between, or `all`")
    parser.add_argument("--relic", action="append", default=[], help="a relic to hold; repeatable")
    parser.add_argument("--fights", type=int, help="how many of each level's fights to try; by default, all")
    parser.add_argument("--mod", action="append", default=[], type=Path)
    options = parser.parse_args()
    content = load(options.mod).content
    knights = content.knights if options.knights == "all" else options.knights.split(",")
    unknown = [name for name in knights if name not in content.knights]
    if unknown := unknown + [name for name in options.relic if name not in content.relics]:
        parser.error(f"no such knight or relic: {', '.join(unknown)}")
    print("| level | fight | knight | tries | cleared | stalled | latest death | safe at |")
    print("|---" * 8 + "|")
    for name in options.levels or [*content.levels, *content.boards]:
        level = level_named(content, name, options.seed)
        fights = [zone for zone in level.zones if zone.waves and level.costs_lives]
        for zone, knight in product(fights[: options.fights], knights):
            party = (Occupant(colour=0, knight=knight),)
            settings = RunSettings(party=party, difficulty=options.difficulty, seed=options.seed)
            tried = list(attempts(content, only_fight(level, zone), settings, options.spots, options.relic))
            print(f"| {name} | {zone.name} | {knight} | {_cells(tried, len(zone.waves))} |", flush=True)


def _cells(tried: list[Attempt], waves: int) -> str:
    ends = [each.end for each in tried]
    latest = max((each.wave for each in tried if each.end == "died"), default=0)
    safe = ", ".join(f"{each.trick} {each.spot}" for each in tried if each.end != "died")
    counts = f"{len(tried)} | {ends.count('cleared')} | {ends.count('stalled')}"
    return f"{counts} | wave {latest} of {waves} | {safe}"


if __name__ == "__main__":
    main()
