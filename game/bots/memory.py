"""What a bot remembers of one board: the parts that have been on screen, as they last looked."""

from math import ceil

import numpy as np

from components.level import Rect, Tile
from components.scene import Fixture, Room, Scene, Terrain, View
from components.units import Vec
from game.bots.cells import as_mask, cells_of, grown
from game.bots.ground_map import GROUND, SOLID, GroundMap
from systems.physics.geometry import touches
from systems.physics.grids import grid_of
from systems.physics.navigation import as_bits, wavefronts


class MapMemory:
    """The only reader of a Scene's terrain, fixtures and rooms. It keeps what is in view and not fogged."""

    def __init__(self, terrain: Terrain) -> None:
        self.ground_map = GroundMap(grid_of(terrain))
        self.rooms: list[Room] = []
        """The rooms of which it has seen a part, with only the stairs that it has seen."""
        self._terrain = terrain
        self._grid = self.ground_map.grid
        self._window = Rect(0, 0, 0, 0)
        self._unfogged = -1
        self._on_screen = self._known = self._cleared = 0
        self._all_rooms: tuple[Room, ...] | None = None
        self._all_fixtures: tuple[Fixture, ...] | None = None
        self._fixtures: dict[int, Fixture] = {}
        """Each fixture as it was last seen, by its index in the Scene."""
        self._switches: dict[Vec, bool] = {}

    def add_scene(self, scene: Scene) -> None:
        """Add what is on screen to the ground map."""
        window, known = self._window_on(scene.view), self._known
        rooms_changed = scene.rooms is not self._all_rooms
        if rooms_changed:
            self._all_rooms = scene.rooms
            self._note_cleared_rooms(scene.rooms)
            if self._terrain.fog:
                self._unfogged = unfogged(scene)
        moved = rooms_changed or window != self._window
        if moved:
            self._window = window
            self._on_screen = cells_of(window, self._grid) & self._unfogged
            self._known |= self._on_screen
        if self._known != known:
            tiles = self._terrain.tiles
            self.ground_map.draw_terrain(
                np.where(as_mask(self._known, tiles.shape), GROUND[tiles], SOLID), self._known
            )
        if self._known != known or rooms_changed:
            self.rooms = [
                room._replace(landmarks=tuple(each for each in room.landmarks if self.has_seen(*each[1:])))
                for room in scene.rooms
                if cells_of(room.area, self._grid) & self._known
            ]
        if moved or scene.fixtures is not self._all_fixtures:
            self._all_fixtures = scene.fixtures
            self._note_fixtures(scene.fixtures)
        in_view = [column for column in scene.columns if self._on_screen >> column.cell & 1]
        self.ground_map.draw_columns(in_view, scene.tick)

    def has_seen(self, x: float, y: float) -> bool:
        """Whether a point has ever been on screen, clear of the fog."""
        return self._holds(self._known, x, y)

    def _holds(self, cells: int, x: float, y: float) -> bool:
        return bool(cells >> self.ground_map.cell(x, y) & 1)

    def _window_on(self, view: View) -> Rect:
        width, height = self._grid.size
        left, top, right, bottom = edges(view)
        x, y = max(0, int(left)), max(0, int(top))
        return Rect(x, y, min(width, ceil(right)) - x, min(height, ceil(bottom)) - y)

    def _note_cleared_rooms(self, rooms: tuple[Room, ...]) -> None:
        """Clearing a room opens barriers, so one that was shut when last seen is worth another look."""
        cleared = sum(room.cleared for room in rooms)
        if cleared != self._cleared:
            self._cleared = cleared
            self._fixtures = {index: each for index, each in self._fixtures.items() if each.kind != "barrier"}

    def _note_fixtures(self, fixtures: tuple[Fixture, ...]) -> None:
        for index, fixture in enumerate(fixtures):
            shows = (
                touches(fixture.area, self._window) and cells_of(fixture.area, self._grid) & self._on_screen
            )
            if shows:
                self._fixtures[index] = fixture
            # A whole wire lights up while its switch is on, so either end shows the switch's state.
            for x, y, on in fixture.wires:
                if self.has_seen(x, y) if shows else self._holds(self._on_screen, x, y):
                    self._switches[x, y] = on
        self.ground_map.draw_fixtures(tuple(map(self._as_remembered, self._fixtures.values())))

    def _as_remembered(self, fixture: Fixture) -> Fixture:
        if not fixture.wires:
            return fixture
        switches = self._switches
        wires = tuple((x, y, switches[x, y]) for x, y, _ in fixture.wires if (x, y) in switches)
        return fixture._replace(wires=wires)


def unfogged(scene: Scene) -> int:
    """The set of cells clear of fog: entered rooms, the passages out of them, and one cell more."""
    grid = grid_of(scene.terrain)
    entered = unentered = 0
    for room in scene.rooms:
        if room.seen:
            entered |= cells_of(room.area, grid)
        else:
            unentered |= cells_of(room.area, grid)
    for actor in scene.actors:
        if actor.role == "knight":
            entered |= 1 << grid.cell_at(actor.x, actor.y)
    open_ground = as_bits(scene.terrain.tiles != Tile.WALL)
    return grown(sum(wavefronts(open_ground & ~unentered, grid, entered & open_ground)), grid)


def edges(view: View) -> tuple[float, float, float, float]:
    """A view's left, top, right and bottom."""
    return (
        view.x - view.width / 2,
        view.y - view.height / 2,
        view.x + view.width / 2,
        view.y + view.height / 2,
    )
