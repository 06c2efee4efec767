"""Setting up a board from a level."""

import zlib

from components import MapObject, Pickup, PickupState
from components.board import (
    Board,
    BoardEntities,
    BoardStack,
    Encounter,
    Encounters,
    Ground,
    ObjectiveProgress,
    Prompt,
    QuestProgress,
    Quests,
    SharedCamera,
    Sky,
    SleepingEntities,
    SpentTriggers,
    SwitchStates,
    Vaults,
    Waves,
    ZoneTracker,
)
from components.columns import Columns
from components.fixtures import GroundPatch, Orb
from components.level import Level
from components.requests import Arrivals
from components.resource import BoardResource
from components.scene import Terrain, View
from systems.boards.fixtures import fixtures_of, repaint
from systems.boards.run_order import RunBoard, level_in_run
from systems.bodies.archetypes import bundle, component_of
from systems.content import Content
from systems.physics.chunks import chunk_of
from systems.physics.grids import grid_of
from systems.support.entity_ids import FIRST_FIXTURE_ID
from systems.support.tick import Tick


def level_named(content: Content, name: str, seed: int) -> Level:
    """A level from a map file, or else a floor or a crossing generated as if it came first in a run."""
    return level_in_run(content, seed, RunBoard(name, seed, route=()))


def new_board(content: Content, level: Level) -> Board:
    """A level on which nothing has happened yet. Its props sleep until the party is near."""
    grid = grid_of(level)
    width, height = grid.size
    orb = [(Orb(at=level.start),)] if level.orb else []
    entities = BoardEntities(enumerate([*fixtures_of(level), *orb], FIRST_FIXTURE_ID))
    ground = Ground(width=width, height=height, grid=grid, flags=b"")
    repaint(ground, level, entities.having(GroundPatch))
    sleeping = SleepingEntities()
    for prop in level.props:
        archetype = content.archetypes[prop.archetype]
        pickup_state = [PickupState(restocks=True)] if component_of(archetype, Pickup) is not None else []
        parts = bundle(archetype, prop.at, MapObject(name=prop.name, leads_to=prop.board), *pickup_state)
        sleeping.setdefault(chunk_of(prop.at), []).append(parts)
    # The key tells the renderer and replays whether they have seen this terrain before.
    look = level.tiles.tobytes() + repr((width, level.biome, level.decals)).encode()
    if level.shape != "square":
        look += level.shape.encode()
    key = f"{level.name}/{zlib.crc32(look):08x}"
    view = content.rules.view
    resources = (
        level,
        Terrain(
            key=key,
            name=level.name,
            tiles=level.tiles,
            biome=level.biome,
            decals=level.decals,
            fog=level.fog,
            shape=level.shape,
        ),
        ground,
        entities,
        sleeping,
        Encounters(by_zone={zone.name: Encounter(zone=zone) for zone in level.zones}),
        SharedCamera(view=View(*level.start, view.width, view.height), respawn_anchor=level.start),
        Quests([QuestProgress(name=level.quest)] if level.quest else []),
        *(
            kind()
            for kind in (
                Waves,
                ObjectiveProgress,
                SwitchStates,
                ZoneTracker,
                Prompt,
                SpentTriggers,
                Sky,
                Arrivals,
                Vaults,
                Columns,
            )
        ),
    )
    return Board({type(resource): resource for resource in resources})


def enter_board(tick: Tick, board: Board) -> None:
    """Make a board's resources the current ones. One that it lacks, such as a plugin's, starts empty."""
    for kind in tick:
        if issubclass(kind, BoardResource) and kind not in board:
            board[kind] = kind()
    tick.update(board)
    tick[BoardStack].current = board
