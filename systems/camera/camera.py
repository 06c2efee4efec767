"""Positions the shared view. The renderer's camera follows it, and enemies attack only from inside it."""

from components import Dead, PlayerControlled, Transform
from components.board import UNSAFE, Encounters, Ground, SharedCamera, ZoneTracker
from components.events import BoardEntered, EncounterStarted, Events, ZoneCleared
from components.level import Rect
from components.scene import View
from components.units import Vec
from systems.bodies.lookups import living_knights
from systems.physics.chunks import chunk_of
from systems.physics.geometry import clamp, contains
from systems.physics.ground import flags_at
from systems.support.system import System
from systems.support.tick import Tick

PARTY_MARGIN = 3.5
"""Tiles kept between a knight and the edge where there is room."""
MIN_MARGIN = 0.4
"""Tiles by which the view is always wider than the party."""
ZONE_MARGIN = 1.5
"""Tiles of wall shown round a zone."""
AWAKE_MARGIN = 6.0
"""Tiles beyond the view within which things are simulated."""


class CameraSystem(System):
    """Frame the party's zone, zoom out to show every living knight, and note where the party is."""

    reads = (
        PlayerControlled,
        Transform,
        Dead,
        Encounters,
        ZoneTracker,
        Ground,
        EncounterStarted,
        ZoneCleared,
        BoardEntered,
    )
    writes = (SharedCamera,)

    def process(self, tick: Tick) -> None:
        camera = tick[SharedCamera]
        knights = [at for _, _, at in living_knights()]
        if knights:
            camera.respawn_anchor = _respawn_anchor(tick, knights)
            camera.view = _view_of(tick, knights)
        if tick.mode.fixed_view:
            ground = tick[Ground]
            camera.view = View(ground.width / 2, ground.height / 2, float(ground.width), float(ground.height))
        x, y, width, height = camera.view
        left, top = chunk_of((x - width / 2 - AWAKE_MARGIN, y - height / 2 - AWAKE_MARGIN))
        right, bottom = chunk_of((x + width / 2 + AWAKE_MARGIN, y + height / 2 + AWAKE_MARGIN))
        awake = left, top, right - left + 1, bottom - top + 1
        camera.awake_changed = awake != camera.awake or bool(tick[Events].of(BoardEntered))
        if camera.awake_changed:
            camera.awake = Rect(*awake)


def _respawn_anchor(tick: Tick, knights: list[Vec]) -> Vec:
    """The new respawn anchor: the position of the first knight who is on safe ground."""
    for at in knights:
        if not flags_at(tick[Ground], at) & UNSAFE:
            return at
    # When barriers move, the old anchor may be on the wrong side of them.
    return knights[0] if tick[Events].of(EncounterStarted, ZoneCleared) else tick[SharedCamera].respawn_anchor


def _view_of(tick: Tick, knights: list[Vec]) -> View:
    """The view that shows every knight, and as much of their zone as it can."""
    rules = tick.rules.view
    left, top = right, bottom = knights[0]
    for x, y in knights:
        left, right = x if x < left else left, x if x > right else right
        top, bottom = y if y < top else top, y if y > bottom else bottom
    zoom = max(
        (right - left + 2 * PARTY_MARGIN) / rules.width, (bottom - top + 2 * PARTY_MARGIN) / rules.height
    )
    zoom = clamp(zoom, 1.0, rules.most_zoom)
    # A slide or a scramble out of water can pass `LeashSystem`'s limit, but every knight must be shown.
    zoom = max(zoom, (right - left + MIN_MARGIN) / rules.width, (bottom - top + MIN_MARGIN) / rules.height)
    width, height = rules.width * zoom, rules.height * zoom
    x, y = (left + right) / 2, (top + bottom) / 2
    encounter = tick[Encounters].active or tick[Encounters].by_zone.get(tick[ZoneTracker].zone)
    if encounter and contains(area := encounter.zone.area, (x, y)):
        x = _clamp_to_party(_clamp_to_zone(x, width, area.x, area.x + area.width), width, left, right)
        y = _clamp_to_party(_clamp_to_zone(y, height, area.y, area.y + area.height), height, top, bottom)
    return View(x, y, width, height)


def _clamp_to_zone(middle: float, size: float, start: float, end: float) -> float:
    """Along one axis: keep a view inside a framed zone, or centre it on one that fits."""
    slack = max(0.0, (end - start + 2 * ZONE_MARGIN - size) / 2)
    return clamp(middle, (start + end) / 2 - slack, (start + end) / 2 + slack)


def _clamp_to_party(middle: float, size: float, first: float, last: float) -> float:
    """Along one axis, move the view as little as is needed to show the party with a margin."""
    slack = max(0.0, (size - (last - first)) / 2 - PARTY_MARGIN)
    return clamp(middle, (first + last) / 2 - slack, (first + last) / 2 + slack)
