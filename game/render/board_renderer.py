"""Draws the board that the party is on, and keeps the state that is smoothed from tick to tick."""

from collections.abc import Container

import numpy as np

from components.level import Tile, cells
from components.scene import Actor, Scene
from components.units import Vec
from game.content.biome import Biome
from game.render.draw_list import DrawList
from game.render.effects import Effects
from game.render.fog_of_war import FogOfWar
from game.render.terrain.baking import TerrainSource
from game.render.terrain.basalt import basalt_of
from game.render.terrain.decorations import Decorations
from game.render.tile_map import tile_map
from game.render.world import companions, enemies, knights, props, teams, teamwork
from game.render.world.fixtures import FixtureRenderer
from game.render.world.hazards import draw_hazards
from game.render.world.props import ORB_LIGHT_RADIUS
from game.render.world.scenery import draw_scenery
from game.render.world.shots import ShotRenderer
from game.render.world.telegraphs import draw_telegraphs
from game.render.world.trail import Trail

MAX_STEP = 2.0
"""In tiles. A body that moved further in one tick was teleported, so its position is not interpolated."""

DARKNESS_STEP = 1 / 70
"""The fraction of a fade between light and dark that happens in one tick."""

MUZZLE = 0.8
"""Tiles from a knight's centre to where its stream of shots starts."""

DRAW_BY_ROLE = {
    "enemy": enemies.enemy,
    "ally": companions.ally,
    "pickup": props.pickup,
    "prop": props.prop,
    "orb": props.orb,
}


class StaticScenery:
    """The decorations and ground of a board.

    They depend only on its terrain and biome, so a retry reuses them.
    """

    def __init__(self, scene: Scene, biome: Biome) -> None:
        self.key, self.biome = board_key(scene), biome
        self.decorations = Decorations(scene, biome)
        tiles = tile_map(scene.terrain)
        flats = np.zeros(tiles.shape, bool)
        for fixture in scene.fixtures:
            flats[cells(fixture.area)] |= fixture.kind == "tide"
        flats &= tiles != Tile.WALL
        self.source = TerrainSource(
            tiles=tiles,
            flats=flats,
            biome=biome,
            pieces=self.decorations.painted,
            basalt=basalt_of(scene.terrain),
        )


def board_key(scene: Scene) -> object:
    """A value that is equal for any two Scenes on the same board."""
    return scene.terrain.key, scene.terrain.biome, [fixture[:2] for fixture in scene.fixtures]


def in_the_dark(scene: Scene) -> bool:
    """Whether a knight is in a dark room."""
    party = [actor for actor in scene.actors if actor.role == "knight"]
    return any(
        0 <= knight.x - room.area.x <= room.area.width and 0 <= knight.y - room.area.y <= room.area.height
        for room in scene.rooms
        if room.dark
        for knight in party
    )


def faded(value: float, rising: bool) -> float:
    """Move a value one tick's step toward 1 if `rising`, and otherwise toward 0."""
    return min(1.0, value + DARKNESS_STEP) if rising else max(0.0, value - DARKNESS_STEP)


class BoardRenderer:
    """Holds the latest Scene, the bodies' previous positions, and the values that fade over several ticks."""

    def __init__(self, scene: Scene, scenery: StaticScenery) -> None:
        self.scene, self.scenery = scene, scenery
        self.fog = FogOfWar(scene)
        self.eclipse = float(bool(scene.hud.sky and scene.hud.sky.eclipse))
        self.dark_room = float(in_the_dark(scene))
        self._before: dict[int, Vec] = {}
        self._fixtures, self._trail, self._shots = FixtureRenderer(scene), Trail(), ShotRenderer()

    @property
    def darkness(self) -> float:
        """From 0 in the sun to 1 in an Eclipse or a dark room."""
        return max(self.eclipse, self.dark_room)

    def observe(self, scene: Scene) -> None:
        """Move on by one tick.

        If the same Scene is given again, as after the run ends, the bodies stand still.
        """
        self._before = {actor.id: (actor.x, actor.y) for actor in self.scene.actors}
        self.scene = scene
        self.eclipse = faded(self.eclipse, bool(scene.hud.sky and scene.hud.sky.eclipse))
        self.dark_room = faded(self.dark_room, in_the_dark(scene))
        for part in self.fog, self._fixtures, self._trail:
            part.observe(scene)

    def draw(self, draw_list: DrawList, effects: Effects, local_seats: Container[int]) -> None:
        """Add everything in the world to a frame's draw list. `local_seats` are played at this screen."""
        scene = self.scene
        in_teams = {seat.seat: seat for seat in scene.seats if scene.hud.versus}
        local_teams = {
            seat.seat: seat.team for seat in in_teams.values() if seat.seat in local_seats and not seat.bot
        }
        party = [actor for actor in scene.actors if actor.role == "knight"]
        muzzles = [self._muzzle(knight, draw_list.blend) for knight in party]
        self._fixtures.draw(draw_list, scene, self.fog)
        shots = scene.shots
        if in_teams:  # Before the knights, so that no shot hides a health bar.
            shots = teams.draw_shot_heads(draw_list, scene, {*local_teams.values()}, muzzles)
        # Knights first: if there are too many lights, theirs must not be the ones left out.
        for actor in sorted(scene.actors, key=lambda actor: actor.role not in ("knight", "orb")):
            if not draw_list.shows(actor.x, actor.y, ORB_LIGHT_RADIUS if actor.role == "orb" else 3):
                continue
            at = self._position(actor, draw_list.blend)
            if actor.role == "knight":
                actor = draw_list.stand_actor(actor, at)
                knights.knight(draw_list, actor, at, effects.colours.get(actor.seat, 0), effects)
                if scene.hud.flare == 1 and scene.hud.fighting:
                    teamwork.flare_marks(draw_list, actor, at)
                if actor.seat in in_teams:
                    teams.draw_team_marks(draw_list, actor, at, in_teams[actor.seat], effects)
                if actor.seat in local_teams:
                    teams.draw_player_arrow(draw_list, actor, at, in_teams[actor.seat])
            elif "wick" in actor.marks:
                teamwork.wick(draw_list, draw_list.stand_actor(actor, at), at, effects)
            elif not self.fog.hides(*at):
                draw = companions.hidden if "hidden" in actor.marks else DRAW_BY_ROLE[actor.role]
                draw(draw_list, draw_list.stand_actor(actor, at), at, effects)
        draw_list.leave()
        draw_scenery(draw_list, self.scenery.decorations, self.scenery.biome, self.fog)
        if party:
            self._trail.draw(draw_list, self._position(party[0], draw_list.blend))
        draw_hazards(draw_list, scene, effects.colours)
        draw_telegraphs(draw_list, scene.telegraphs)
        effects.draw(draw_list)
        self._shots.draw(draw_list, shots, effects.colours, muzzles)

    def _position(self, actor: Actor, blend: float) -> Vec:
        return blended(self._before.get(actor.id), (actor.x, actor.y), blend)

    def _muzzle(self, knight: Actor, blend: float) -> Vec:
        x, y = self._position(knight, blend)
        return x + knight.aim[0] * MUZZLE, y + knight.aim[1] * MUZZLE


def blended(before: Vec | None, now: Vec, blend: float) -> Vec:
    """A body's position, interpolated between two ticks."""
    if before is None or abs(now[0] - before[0]) + abs(now[1] - before[1]) > MAX_STEP:
        return now
    return before[0] + (now[0] - before[0]) * blend, before[1] + (now[1] - before[1]) * blend
