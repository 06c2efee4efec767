"""Reads a segment of the track back into Scenes, in any order."""

import re
from functools import cache
from typing import Any, get_type_hints

import numpy as np
from pydantic import ConfigDict, TypeAdapter

from components import events
from components.command import Command
from components.events import Died, Event
from components.scene import Actor, Scene, ShotRow, ShotStyle, Terrain
from components.units import COLOURS, NO_SEAT, SEAT_COUNT
from game.content.shapes import TINT_PATTERN
from game.replay.commands import read_commands
from game.replay.legs import LegReader
from game.replay.patches import patched
from game.replay.segment_writer import MOTION, MOTION_STEPS, PANELS
from game.replay.tables import split_part

MOST_VIEW_TILES = 4096
EVENTS = {
    name: kind for name, kind in vars(events).items() if isinstance(kind, type) and issubclass(kind, Event)
}
_PANEL_TYPES = {name: kind for name, kind in get_type_hints(Scene).items() if name in PANELS}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # Inside a tuple because pydantic takes no configuration for a bare dataclass.
    return TypeAdapter(tuple[kind], config=ConfigDict(allow_inf_nan=False))


def decoded(kind: Any, value: Any) -> Any:
    """Stored data, checked, as the type that it stands for. A missing field takes its default."""
    return _adapter(kind).validate_python((value,))[0]


class SegmentReader:
    """Raises on malformed data, which `Archive.reading` reports."""

    def __init__(self, part: bytes) -> None:
        self._frames, tables = split_part(part)
        self._command_table = tables["commands"]
        self._legs = LegReader(tables["legs"])
        self.checksums: list[int] = tables["checksums"].pick("checksum")[:, 0].tolist()
        self._states: list[dict[str, Any]] = []
        state: dict[str, Any] = {"actors": {}}
        for frame in self._frames:
            state = patched(state, {k: v for k, v in frame.items() if k not in ("events", "hash")})
            self._states.append(state)
        motion = tables["motion"].pick(*MOTION)
        self._starts = np.cumsum([0, *(len(state["order"]) for state in self._states)]).tolist()
        if self._starts[-1] != len(motion) or len(self.checksums) != len(self._frames):
            raise ValueError("the tables do not fit the frames")
        row_ids = np.array([actor for state in self._states for actor in state["order"]], np.int64)
        self._motion = np.empty(motion.shape)
        self._motion[np.argsort(row_ids, kind="stable")] = motion / MOTION_STEPS
        self._latest: dict[str, tuple[Any, Any]] = {}

    def __len__(self) -> int:
        return len(self._frames)

    def commands(self) -> list[dict[int, Command]]:
        """Those that led to each frame."""
        return read_commands(self._command_table, len(self))

    def state_hash(self, frame: int) -> str | None:
        found: str | None = self._frames[frame].get("hash")
        return found

    def terrain_number(self, frame: int) -> int:
        return int(self._states[frame]["terrain"])

    def scene(self, frame: int, tick: int, terrain: Terrain) -> Scene:
        state = self._states[frame]
        motion = self._motion[self._starts[frame] : self._starts[frame + 1]].tolist()
        actors = [
            state["actors"][str(actor)]
            | {"id": actor, "x": x, "y": y, "facing": (fx, fy), "aim": (ax, ay), "progress": progress}
            for actor, (x, y, fx, fy, ax, ay, progress) in zip(state["order"], motion, strict=True)
        ]
        scene = Scene(
            tick=tick,
            terrain=terrain,
            actors=decoded(tuple[Actor, ...], actors),
            shots=self._legs.shots(frame, self._panel("styles", tuple[ShotStyle, ...], state)),
            events=tuple(
                decoded(EVENTS[event["type"]], event)
                for event in self._frames[frame].get("events", ())
                if event["type"] in EVENTS
            ),
            **{name: self._panel(name, kind, state) for name, kind in _PANEL_TYPES.items() if name in state},
        )
        _check_ranges(scene)
        return scene

    def _panel(self, name: str, kind: Any, state: dict[str, Any]) -> Any:
        """While a panel is unchanged it stays the same object, as it does in a match."""
        if name not in self._latest or self._latest[name][0] is not state[name]:
            self._latest[name] = state[name], decoded(kind, state[name])
        return self._latest[name][1]


def _check_ranges(scene: Scene) -> None:
    """What the types leave unsaid, and the renderer takes on trust."""
    seats = {actor.seat for actor in scene.actors} | {event.seat for event in scene.events}
    seats |= {view.seat for view in scene.seats} | set(np.unique(scene.shots.table[ShotRow.SEAT]).tolist())
    looks = [actor.look for actor in scene.actors]
    looks += [event.look for event in scene.events if isinstance(event, Died) and event.look]
    if not (
        all(NO_SEAT <= seat < SEAT_COUNT for seat in seats)
        and all(0 <= view.colour < len(COLOURS) for view in scene.seats)
        and all(re.fullmatch(TINT_PATTERN, tint) for tint in {look.tint for look in looks})
        and min(scene.view.width, scene.view.height) > 0
        and max(scene.view.width, scene.view.height) <= MOST_VIEW_TILES
    ):
        raise ValueError("a value is out of range")
