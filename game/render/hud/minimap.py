"""The map of what has been explored, for the HUD and for the pause screen."""

import math
from typing import NamedTuple

import numpy as np

from components.level import Rect, Tile, cells, centre
from components.scene import Scene, Terrain
from components.units import COLOURS, Vec
from game.content.words import colour_name, say, translated
from game.render.canvas import Canvas
from game.render.fog_of_war import FogOfWar
from game.render.grid import Floats, Mask, grown, rectangles
from game.render.palette import CREAM, GOLD
from game.render.quads import ViewRect
from game.render.tile_map import sampled, tile_map
from systems.physics.grids import grid_of

ICONS = {"treasure": "map_treasure", "puzzle": "map_puzzle", "shrine": "map_shrine", "boss": "map_boss"}
VIEW_WEDGE = 0.5
"""Radians to each side of the heading, in the mark that shows it."""
MAX_TILE_SIZE = 14.0
"""The largest size of a tile on the full map, in canvas units."""
NEARBY_TILE_SIZE = 1.5
WHOLE_ICON_SIZE, NEARBY_ICON_SIZE = 30, 16
WALL_COLOUR, FLOOR_COLOUR = "#b8aa90", "#4d4868"
MAX_SAMPLES, MAX_SAMPLED_SIDE = 4, 480
"""The most samples of a hexagonal board along a tile's side, and along the whole board's."""


class MapPin(NamedTuple):
    """An icon on the map."""

    sprite: str
    name: str
    at: Vec
    scale: float = 1.0


class LegendEntry(NamedTuple):
    """What an icon, or else a colour, means."""

    name: str
    sprite: str = ""
    colour: str = ""


class ExploredMap:
    """Keeps the explored ground as a few rectangles of each colour."""

    def __init__(self) -> None:
        self.viewer: tuple[Vec, float] | None = None
        """In first person, where the player stands and the way that they face."""
        self._reached: Mask | None = None
        self._layers: list[tuple[str, Floats]] = []
        self._pins: list[MapPin] = []
        self._known: Mask = np.zeros((1, 1), bool)
        self._origin, self._scale = (0.0, 0.0), 1.0

    def box_of(self, area: Rect) -> ViewRect:
        """Where a rectangle of tiles is on the map that was drawn last."""
        (x, y), scale = self._origin, self._scale
        return x + area.x * scale, y + area.y * scale, area.width * scale, area.height * scale

    def whole(self, canvas: Canvas, scene: Scene, fog: FogOfWar, water: str, box: ViewRect) -> None:
        """Draw the whole explored map, as large as fits in a box."""
        self._update(scene, fog, water)
        self._pins = map_pins(scene, fog)
        walls = self._layers[0][1]
        if len(walls):
            (left, top), (right, bottom) = (
                walls[:, :2].min(axis=0).tolist(),
                walls[:, 2:].max(axis=0).tolist(),
            )
            scale = min(MAX_TILE_SIZE, box[2] / (right - left + 4), box[3] / (bottom - top + 4))
            self._draw(
                canvas, scene, box, ((left + right) / 2, (top + bottom) / 2), scale, WHOLE_ICON_SIZE, 1.0
            )

    def nearby(
        self, canvas: Canvas, scene: Scene, fog: FogOfWar, water: str, box: ViewRect, alpha: float
    ) -> None:
        """Draw the part of the map that is round the party."""
        self._update(scene, fog, water)
        self._pins = map_pins(scene, fog)
        self._draw(
            canvas, scene, box, (scene.view.x, scene.view.y), NEARBY_TILE_SIZE, NEARBY_ICON_SIZE, alpha
        )

    def legend(self, scene: Scene, fog: FogOfWar, water: str) -> list[LegendEntry]:
        """Each kind of mark that is on the whole map, with the knights first."""
        self._update(scene, fog, water)
        pins = sorted(map_pins(scene, fog), key=lambda pin: pin.scale)
        entries = list(dict.fromkeys(LegendEntry(pin.name, sprite=pin.sprite) for pin in pins))
        _, ways_on = self._layers[-1]
        if len(ways_on):
            entries.append(LegendEntry(say("map.way_on"), colour=CREAM))
        if len(self._shut_doors(scene)):
            entries.append(LegendEntry(say("map.door"), colour=GOLD))
        return entries

    def _shut_doors(self, scene: Scene) -> Floats:
        shut = (each.area for each in scene.fixtures if each.active and each.kind in ("door", "barrier"))
        doors = [(x, y, x + across, y + down) for x, y, across, down in shut if self._known[y, x]]
        return np.array(doors, np.float32).reshape(-1, 4)

    def _update(self, scene: Scene, fog: FogOfWar, water: str) -> None:
        if fog.reached is self._reached:
            return
        self._reached, tiles = fog.reached, tile_map(scene.terrain)
        known = fog.reached & (tiles != Tile.WALL)
        unseen = np.zeros(tiles.shape, bool)
        for room in scene.rooms:
            unseen[cells(room.area)] |= not room.seen
        self._known = grown(known)
        # The doorway of each room that has not been entered is highlighted.
        ways_on = self._known & unseen & ~known & (tiles != Tile.WALL)
        masks = self._known, known, known & (tiles == Tile.WATER), grown(ways_on)
        colours = WALL_COLOUR, FLOOR_COLOUR, water, CREAM
        layers = [rectangles(mask) for mask in masks]
        if scene.terrain.shape != "square":
            layers[:3] = _hexagon_layers(scene.terrain, known)
        self._layers = list(zip(colours, layers, strict=True))

    def _draw(
        self, canvas: Canvas, scene: Scene, box: ViewRect, focus: Vec, scale: float, icon: float, alpha: float
    ) -> None:
        left, top, width, height = box
        origin = left + width / 2 - focus[0] * scale, top + height / 2 - focus[1] * scale
        self._origin, self._scale = origin, scale

        def fill(boxes: Floats, colour: str) -> None:
            clipped = (boxes * scale + origin * 2).clip((left, top) * 2, (left + width, top + height) * 2)
            canvas.rects(clipped[(clipped[:, 2:] > clipped[:, :2]).all(axis=1)], colour, alpha)

        def pin(sprite: str, x: float, y: float, size: float) -> None:
            x, y = origin[0] + x * scale, origin[1] + y * scale
            if left + 4 < x < left + width - 4 and top + 4 < y < top + height - 4:
                canvas.sprite(sprite, x, y, size, alpha=alpha)

        for colour, boxes in self._layers:
            fill(boxes, colour)
        fill(self._shut_doors(scene), GOLD)
        if self.viewer:
            (x, y), yaw = self.viewer
            x, y = origin[0] + x * scale, origin[1] + y * scale
            if left + icon < x < left + width - icon and top + icon < y < top + height - icon:
                for edge in yaw - VIEW_WEDGE, yaw + VIEW_WEDGE:
                    end = x + math.cos(edge) * icon * 1.3, y + math.sin(edge) * icon * 1.3
                    canvas.line(x, y, *end, CREAM, 2, alpha)
        for mark in self._pins:
            pin(mark.sprite, *mark.at, icon * mark.scale)


def _hexagon_layers(terrain: Terrain, known: Mask) -> list[Floats]:
    """The walls, floor and water of a hexagonal board, sampled finely enough to show their shape."""
    grid = grid_of(terrain)
    samples = max(1, min(MAX_SAMPLES, MAX_SAMPLED_SIDE // max(grid.size)))
    columns, rows = grid.locate(np.array(np.nonzero(known)[::-1], np.float64) + np.float64(0.5))
    known_cells = np.zeros(terrain.tiles.shape, bool)
    known_cells[rows, columns] = True
    tiles = sampled(grid, np.where(known_cells, terrain.tiles, Tile.WALL), samples)
    masks = grown(tiles != Tile.WALL, samples), tiles != Tile.WALL, tiles == Tile.WATER
    return [rectangles(mask) / np.float32(samples) for mask in masks]


def map_pins(scene: Scene, fog: FogOfWar) -> list[MapPin]:
    """The icons of the rooms and door rewards that have been seen, and then the knights."""
    pins = []
    for room in scene.rooms:
        if room.seen or not scene.terrain.fog:
            icon = "map_goal" if room.goal and room.kind != "boss" else ICONS.get(room.kind)
            places = [(icon, centre(room.area))] if icon else []
            places += [
                ("map_vault" if way == "vault" else "map_stairs", (x, y)) for way, x, y in room.landmarks
            ]
            pins += [MapPin(sprite, say(f"map.{sprite}"), at) for sprite, at in places]
        for each in room.exits if room.seen else ():
            if each.reward:
                pins.append(
                    MapPin(
                        each.reward.icon,
                        translated("reward", each.reward).title,
                        (each.at[0] + 4, each.at[1]),
                    )
                )
        is_named = room.seen and room.kind == "shrine"  # Its own icon says the same as its door's.
        if room.reward and room.entrance and not (room.cleared or is_named or fog.hides(*room.entrance)):
            pins.append(MapPin(room.reward.icon, translated("reward", room.reward).title, room.entrance))
    colours = {seat.seat: seat.colour for seat in scene.seats}
    for actor in scene.actors:
        if actor.role == "knight" and (colour := colours.get(actor.seat)) is not None:
            pins.append(MapPin(f"emblem_{COLOURS[colour]}", colour_name(colour), (actor.x, actor.y), 0.8))
    return pins
