"""Plays a replay's Commands again, to see whether today's game does the same with them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game import VERSION
from game.content import Library, load
from game.errors import BadInputError
from game.match import Match
from game.replay.checksum import checksum
from game.replay.header import Header, rules_fingerprint
from game.replay.motion import motion_of
from game.replay.track import Track
from game.storage.folders import user_folders


class Verification(NamedTuple):
    """How it went."""

    passed: bool
    report: str
    tick: int | None = None
    """The first tick seen to differ."""


def verify(track: Track, mods: Sequence[Path] = ()) -> Verification:
    """`mods` stand in for those that the replay names. Changed rules pass if they change nothing in it."""
    start = track.header.start
    try:
        library = load(mods or start.find_mods(user_folders().mods), start.level_source)
        match = Match(start.settings(), library.content)
    except BadInputError as error:
        return Verification(False, f"the content differs, and the run cannot start: {error}")
    with match:
        agreed = 0
        for tick, step in enumerate(track.steps()):
            scene = match.step(step.commands) if tick else match.scene
            if checksum(scene, motion_of(scene)) != step.checksum:
                return _failure(f"tick {tick} is the first that differs", tick, track.header, library)
            if step.state_hash is not None:
                if step.state_hash != match.state_hash():
                    report = f"tick {tick} is the first whose state hash differs"
                    report += f" (it last agreed at tick {agreed})" if tick else ""
                    return _failure(report, tick, track.header, library)
                agreed = tick
    ending = track.header.result or "unfinished"
    return Verification(True, f"all {len(track) - 1} ticks play as recorded ({ending})")


def _failure(report: str, tick: int, header: Header, library: Library) -> Verification:
    causes = []
    if header.debugged:
        causes.append("the run was changed through the debug port")
    if header.rules != rules_fingerprint():
        causes.append(f"the rules differ (recorded by Tidewick {header.game_version}; this is {VERSION})")
    if header.content != library.fingerprint:
        causes.append("the content differs from what it was recorded with")
    return Verification(
        False, f"{report}: {'; '.join(causes or ['the rules and content are the same'])}", tick
    )
