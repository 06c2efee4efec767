"""The OpenGL passes of a first-person frame, for one quality preset."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
from arcade.gl import Context

from components.level import Tile
from game.content.biome import Biome
from game.render.atlas import Atlas
from game.render.first_person.architecture import Architecture
from game.render.first_person.billboards import (
    ANCHOR,
    BILLBOARD_FLOATS,
    DANGER,
    MODE,
    ORDER,
    PANEL,
)
from game.render.first_person.columns import BasaltField, ColumnTops
from game.render.first_person.draw_list import EyeDrawList
from game.render.first_person.eye import SHOT_HEIGHT, Projection
from game.render.first_person.ground import CHUNK_RADIUS, GroundLevels, middle
from game.render.first_person.mesh import ROOF_HEIGHT, without_roofs
from game.render.first_person.monuments import find_monuments, monument_billboards
from game.render.first_person.shop_front import clear_of_shops, shop_panels
from game.render.first_person.sky import Panorama
from game.render.first_person.stonework import Stonework
from game.render.first_person.undergrowth import (
    hanging_panels,
    in_range,
    lies_flat,
    standing_scatter,
    with_ranges,
)
from game.render.grid import Floats
from game.render.lighting import LightMap
from game.render.palette import INK, Rgb, paint, rgb
from game.render.quads import (
    FRAME,
    POSITION,
    SCALE,
    TINT,
    Instances,
    QuadPainter,
    alpha_blending,
    blank_quads,
)
from game.render.shaders import biome_uniforms, compile_program, set_uniforms, unit
from game.render.terrain.baking import TerrainSource
from game.render.terrain.cache import ChunkKey
from game.render.terrain.decorations import DecorationIndex

LIGHT_MAP_SIDES = {True: 128, False: 384}
"""In pixels, keyed by whether the quality is low."""
MAX_SHOT_SHADOWS = 160
SHOT_SHADOW_SIZE = 0.5


def flattened(source: TerrainSource, architecture: Architecture | BasaltField) -> TerrainSource:
    """A board's ground, without whatever first person stands upright on it."""
    rows, columns = source.tiles.shape
    on_floor = (
        piece
        for piece in source.pieces.all
        if source.tiles[min(max(int(piece.y), 0), rows - 1), min(max(int(piece.x), 0), columns - 1)]
        != Tile.WALL
    )
    return replace(
        source,
        biome=replace(source.biome, scatter=tuple(filter(lies_flat, source.biome.scatter))),
        pieces=DecorationIndex(on_floor),
        basalt=architecture.in_open_sea if isinstance(architecture, BasaltField) else None,
        slanted=False,
    )


class EyePasses:
    """Holds what has been baked for a board, and draws an `EyeDrawList` in front of it."""

    def __init__(self, ctx: Context, painter: QuadPainter, low: bool) -> None:
        self._ctx, self.low = ctx, low
        self.light_map = LightMap(ctx, low, first_person_side=LIGHT_MAP_SIDES[low])
        self._painter, self._sky = painter, Panorama(ctx, painter, low)
        self._lying = QuadPainter(ctx, perspective=True)
        self._stonework = Stonework(ctx, low)
        self._column_tops: ColumnTops | None = None
        """Made for the first hexagonal board."""
        self._programs = [
            compile_program(ctx, vertex, *fragment, low=low, perspective=True, upright=vertex == "shape")
            for vertex, *fragment in (
                ("eye_ground", "lit.glsl", "eye_ground.frag"),
                ("eye_ground", "lit.glsl", "eye_water.frag"),
                ("tide", "lit.glsl", "tide.frag"),
                ("barrier", "barrier.frag"),
                ("eye_sprite", "eye_sprite.frag"),
                ("shape", "shape.frag"),
            )
        ]
        self._dry, self._wet, self._tide, self._barrier, self._sprite, self._shape = self._programs
        self._programs += [self._sky.program, self._stonework.program, *self._lying.programs]
        self._shape["pixel"] = 0.02
        self._tides = Instances(ctx, "2f 1f 2f", ["in_tile", "in_around", "in_state"])
        self._barriers = Instances(ctx, "4f 1f", ["in_ends", "in_strength"])
        names = ["in_place", "in_turn", "in_box", "in_source", "in_tint", "in_anchor"]
        self._billboards = Instances(ctx, "4f 2f 4f 4f 4f 4f", names)
        self._painted: tuple[Biome, Atlas, bool] | None = None
        """The biome, the atlas and whether it was basalt, when the sky and the stone were last painted."""
        self._solids: dict[ChunkKey, tuple[bytes, bytes]] = {}
        """Each chunk's triangles: all of them, and those that can be seen from below `ROOF_HEIGHT`."""
        self._undergrowth: dict[ChunkKey, Floats] = {}

    @cached_property
    def ground(self) -> GroundLevels:
        """It is made in a later step than the rest, since together they would cause a hitch."""
        return GroundLevels(self._ctx, self._painter, self.low)

    def use(self, source: TerrainSource, atlas: Atlas) -> Iterator[None]:
        """Switch to a board, a step at a time. The light map's textures must be bound for each."""
        biome, basalt = source.biome, source.basalt
        self._source, self._atlas, self._solids, self._undergrowth = source, atlas, {}, {}
        atlas.preload_front_views()
        yield
        self._monuments = find_monuments(source, atlas)
        self._architecture = BasaltField(basalt) if basalt else Architecture(source.tiles, self._monuments)
        ground = self.ground
        yield
        ground.reset(
            flattened(source, self._architecture), atlas, self._architecture.open_ground, self._build
        )
        yield
        self.light_map.use(source)
        if basalt:
            if not self._column_tops:
                self._column_tops = ColumnTops(self._ctx, self.low)
                self._programs += self._column_tops.programs
            self._column_tops.use(basalt)
        if (painted := (biome, atlas, bool(basalt))) != self._painted:
            self._painted = None
            for program in self._programs:
                set_uniforms(program, biome_uniforms(biome))
            yield from self._sky.bake(biome, atlas)
            yield
            yield from self._stonework.bake(biome, is_basalt=bool(basalt))
            self._painted = painted

    def warm_up(self) -> None:
        """Draw nothing with each shader that might otherwise first be used in a fight.

        A driver compiles a shader for each target and state, so these are as in a frame.
        """
        ctx, target = self._ctx, self._ctx.active_framebuffer
        self.light_map.warm_up()
        self._atlas.texture.use(unit("atlas"))
        target.depth_mask = False
        with ctx.enabled_only(ctx.DEPTH_TEST):
            self.ground.warm_up(self._dry, self._wet)
        with alpha_blending(ctx, hidden_by_walls=True):
            self._tides.warm_up(self._tide)
            self._barriers.warm_up(self._barrier)
        self._lying.warm_up(hidden_by_walls=True)
        if self._column_tops:
            self._column_tops.warm_up()
        target.depth_mask = True

    def _build(self, key: ChunkKey) -> None:
        solids, hangings = self._architecture.build(key)
        self._solids[key] = solids, without_roofs(solids)
        hangings = clear_of_shops(hangings, self._source)
        fields = self.ground.far.baker.fields
        scatter = standing_scatter(key, fields, self._source.biome, self._architecture.footing, self._atlas)
        panels = (
            hanging_panels(hangings, self._source.biome, self._atlas),
            shop_panels(key, self._source, self._atlas),
            monument_billboards(key, self._monuments, self._atlas),
        )
        self._undergrowth[key] = with_ranges(np.vstack([*panels, *scatter]), self.low)

    def backdrop(self, draw_list: EyeDrawList, projection: Projection, tint: Rgb, stars: float) -> None:
        """Draw the fixed stonework, the sky and the ground. `tint` multiplies the sky and the haze."""
        ctx, blend = self._ctx, projection.blend
        mist = np.multiply(rgb(self._source.biome.horizon), tint) * blend + np.multiply(
            rgb(self._source.biome.deep_wall), 1 - blend
        )
        uniforms = {
            "camera": projection.matrix.T.ravel().tolist(),
            "eye": projection.position.tolist(),
            "right": projection.right.tolist(),
            "up": projection.up.tolist(),
            "rise": blend,
            "mist": mist.tolist(),
            "lit_view": self.light_map.window,
            "time": draw_list.seconds,
        }
        set_uniforms(self._stonework.program, uniforms)
        self._shown = [key for key in self.ground.keys if projection.shows(*middle(key), CHUNK_RADIUS + 1)]
        ctx.active_framebuffer.clear(color_normalized=(mist[0], mist[1], mist[2], 1.0))
        ctx.active_framebuffer.depth_mask = False
        # Walls go first, nearest first, so that nothing that they hide is shaded.
        is_below = int(blend == 1 and projection.position[2] < ROOF_HEIGHT)
        solids = (self._solids[key][is_below] for key in self._shown if key in self._solids)
        self._stonework.draw(b"".join(solids))
        ctx.flush()  # A software rasteriser can now begin.
        for program in self._programs:
            set_uniforms(program, uniforms)
        set_uniforms(self._sky.program, {"tint": tint, "stars": stars})
        with ctx.enabled_only(ctx.DEPTH_TEST):
            self._sky.draw()
            self.ground.draw(self._shown, self._dry, self._wet)
        ctx.flush()

    def layers(self, draw_list: EyeDrawList, projection: Projection) -> None:
        """Draw what lies on the ground, then the stonework that moves, and then everything upright."""
        ctx, billboards = self._ctx, draw_list.billboards
        sprites = self._sorted_sprites(draw_list, projection)
        self._add_shot_shadows(draw_list, sprites)
        draw_list.atlas.texture.use(unit("atlas"))
        with alpha_blending(ctx, hidden_by_walls=True):
            self._tides.draw(self._tide, draw_list.tides.tobytes())
        if self._column_tops and isinstance(self._architecture, BasaltField):
            self._column_tops.draw(draw_list)
            self._architecture.add_raised(draw_list.solids, draw_list)
        self._set_plane(0.0)
        self._lying.draw(
            draw_list.window, draw_list.floor, draw_list.glows, draw_list.warnings, hidden_by_walls=True
        )
        self._stonework.draw(draw_list.solids.vertices.tobytes())
        self._set_plane(SHOT_HEIGHT * projection.blend)
        self._lying.draw(draw_list.window, billboards.level, hidden_by_walls=True)
        with alpha_blending(ctx, hidden_by_walls=True):
            self._barriers.draw(self._barrier, draw_list.barriers.tobytes())
            self._billboards.draw(self._sprite, sprites[:, :ORDER].tobytes())
            shapes = np.frombuffer(billboards.shapes, np.float32).reshape(-1, BILLBOARD_FLOATS)
            self._billboards.draw(self._shape, shapes[:, :ORDER].tobytes())
        ctx.active_framebuffer.depth_mask = True

    def _set_plane(self, height: float) -> None:
        for program in self._lying.programs:
            set_uniforms(program, {"plane": height})

    def _sorted_sprites(self, draw_list: EyeDrawList, projection: Projection) -> Floats:
        """The frame's billboards and the undergrowth that is in view, from back to front."""
        moving = np.frombuffer(draw_list.billboards.sprites, np.float32).reshape(-1, BILLBOARD_FLOATS)
        chunks = [self._undergrowth[key] for key in self._shown if key in self._undergrowth]
        rows = np.concatenate([moving, in_range(np.concatenate(chunks), projection)]) if chunks else moving
        # A panel is on a wall, so it is behind whatever is beside it.
        depth = (rows[:, ANCHOR] - projection.position[:2]) @ projection.heading + (
            rows[:, MODE] == PANEL
        ) * 0.5
        return rows.take(np.lexsort((rows[:, ORDER], -depth)), axis=0)

    def _add_shot_shadows(self, draw_list: EyeDrawList, sprites: Floats) -> None:
        """A shadow under each of the nearest hostile shots, which shows how far off it is."""
        shots = sprites[sprites[:, MODE] == DANGER][-MAX_SHOT_SHADOWS:]
        quads = blank_quads(len(shots))
        quads[:, POSITION], quads[:, SCALE] = shots[:, ANCHOR], SHOT_SHADOW_SIZE
        quads[:, FRAME], quads[:, TINT] = draw_list.atlas.still("blob"), paint(INK, 0.55)
        draw_list.floor.extend(quads)
