"""What the renderer remembers about the board that the party is on."""

import numpy as np

from components.level import Tile, cells
from components.scene import Scene
from components.units import Vec
from game.biome import Biome
from game.render.baking import Site
from game.render.effects import Effects
from game.render.furnishing import Furnishing
from game.render.sight import Sight
from game.render.stage import Stage
from game.render.world import bodies, things
from game.render.world.fixtures import Fixtures
from game.render.world.scenery import stage_scenery
from game.render.world.shots import ShotLooks
from game.render.world.telegraphs import stage_telegraphs
from game.render.world.trail import Trail

LONGEST_STEP = 2.0
"""Tiles. A body that moved further in a tick was teleported, and is not blended."""

DUSK = 1 / 70
"""The share of the way between light and dark that a tick covers."""

PAINTERS = {"enemy": bodies.enemy, "pickup": things.pickup, "prop": things.prop, "orb": things.orb}


class Scenery:
    """What follows from a terrain and a biome alone, and so outlives a retry."""

    def __init__(self, scene: Scene, biome: Biome) -> None:
        self.key, self.biome = identity(scene), biome
        self.furnishing = Furnishing(scene, biome)
        flats = np.zeros(scene.terrain.tiles.shape, bool)
        for fixture in scene.fixtures:
            flats[cells(fixture.area)] |= fixture.kind == "tide"
        flats &= scene.terrain.tiles != Tile.WALL
        self.site = Site(tiles=scene.terrain.tiles, flats=flats, biome=biome, pieces=self.furnishing.painted)


def identity(scene: Scene) -> object:
    """Equal for Scenes on the same board."""
    return scene.terrain.key, scene.terrain.biome, [fixture[:2] for fixture in scene.fixtures]


def in_the_dark(scene: Scene) -> bool:
    """Whether a knight is in a dark room."""
    knights = [actor for actor in scene.actors if actor.role == "knight"]
    return any(
        0 <= knight.x - room.area.x <= room.area.width and 0 <= knight.y - room.area.y <= room.area.height
        for room in scene.rooms
        if room.dark
        for knight in knights
    )


def toward(value: float, lit: bool) -> float:
    """One tick's step to 1 or to 0."""
    return min(1.0, value + DUSK) if lit else max(0.0, value - DUSK)


class Board:
    """The last two Scenes, and whatever eases from one to the next."""

    def __init__(self, scene: Scene, scenery: Scenery) -> None:
        self.scene, self.scenery = scene, scenery
        self.sight = Sight(scene)
        self.eclipse = float(bool(scene.hud.sky and scene.hud.sky.eclipse))
        self.darkness = float(in_the_dark(scene))
        self._before: dict[int, Vec] = {}
        self._fixtures, self._trail, self._shots = Fixtures(scene), Trail(), ShotLooks()

    def observe(self, scene: Scene) -> None:
        """Move on a tick. The same Scene again, as after the end, holds still."""
        self._before = {actor.id: (actor.x, actor.y) for actor in self.scene.actors}
        self.scene = scene
        self.eclipse = toward(self.eclipse, bool(scene.hud.sky and scene.hud.sky.eclipse))
        self.darkness = toward(self.darkness, in_the_dark(scene))
        for part in self.sight, self._fixtures, self._trail:
            part.observe(scene)

    def stage(self, stage: Stage, effects: Effects) -> None:
        """Everything in the world."""
        scene, leader = self.scene, None
        self._fixtures.stage(stage, scene, self.sight)
        # Knights first: if there are too many lights, theirs must not be the ones left out.
        for actor in sorted(scene.actors, key=lambda actor: actor.role not in ("knight", "orb")):
            if not stage.shows(actor.x, actor.y, 9 if actor.role == "orb" else 3):
                continue
            at = blended(self._before.get(actor.id), (actor.x, actor.y), stage.blend)
            if actor.role == "knight":
                bodies.knight(stage, actor, at, effects.colours.get(actor.seat, 0), effects)
                leader = leader or at
            elif not self.sight.hides(*at):
                PAINTERS[actor.role](stage, actor, at, effects)
        stage_scenery(stage, self.scenery.furnishing, self.scenery.biome, self.sight)
        if leader:
            self._trail.stage(stage, leader)
        stage_telegraphs(stage, scene.telegraphs)
        effects.stage(stage)
        self._shots.stage(stage, scene.shots, effects.colours)


def blended(before: Vec | None, now: Vec, blend: float) -> Vec:
    """Where a body is between two ticks."""
    if before is None or abs(now[0] - before[0]) + abs(now[1] - before[1]) > LONGEST_STEP:
        return now
    return before[0] + (now[0] - before[0]) * blend, before[1] + (now[1] - before[1]) * blend
