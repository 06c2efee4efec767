"""Opens and shuts doors."""

from components import Motion, Transform
from components.board import SharedCamera
from components.events import FixtureChanged
from components.fixtures import Door, GroundPatch, SwitchLink
from components.level import Rect
from systems.boards.fixtures import set_active
from systems.physics.chunks import is_awake
from systems.physics.geometry import contains, grown
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class DoorSystem(System):
    """Open each door that is powered, and shut one that is not as soon as nobody stands in it."""

    reads = (Door, GroundPatch, SwitchLink, Transform, Motion, SharedCamera)
    appends = (FixtureChanged,)

    def process(self, tick: Tick) -> None:
        for entity, (_, patch, link) in query(Door, GroundPatch, SwitchLink):
            # An active door is a shut one, so a door needs to move when these two are equal.
            if patch.active == link.powered and is_awake(tick[SharedCamera], patch.area):
                set_active(tick, entity, patch, not link.powered and _is_empty(patch.area))


def _is_empty(area: Rect) -> bool:
    around = grown(area, 1)
    return not any(contains(around, (body.x, body.y)) for _, (body, _) in query(Transform, Motion))
