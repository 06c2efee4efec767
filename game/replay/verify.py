"""Plays a replay's Commands again, to see whether today's game does the same with them."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game import VERSION
from game.content import Library, load
from game.content.problems import printable, quote
from game.errors import BadInputError
from game.match import Match
from game.registry import missing_plugins, plugin_names
from game.replay.checksum import checksum, count_events
from game.replay.header import Header, rules_fingerprint
from game.replay.motion import motion_of
from game.replay.run_files import find_level, load_as_recorded
from game.replay.track import Track


class Verification(NamedTuple):
    """The outcome of verifying a replay."""

    passed: bool
    report: str
    tick: int | None = None
    """The first tick seen to differ."""
    hashes_compared: bool = True


def verify(
    track: Track, mods: Sequence[Path] = (), level: str | None = None, *, places: Sequence[Path] = ()
) -> Verification:
    """`mods` and `level` replace those that the replay names. `places` are where else its mods may be."""
    track.map_files()  # Damage to the replay is an error, not a difference in content.
    if missing := missing_plugins(track.header.start.plugins):
        names = printable(", ".join(map(quote, missing)))
        return Verification(False, f"it was recorded with plugins; give --plugin for each of: {names}")
    with ExitStack() as stack:
        try:
            level = level or stack.enter_context(find_level(track))
            library = load(mods, level) if mods else load_as_recorded(track, places, level)
            settings = replace(track.header.start.settings(), level=level)
            match = stack.enter_context(Match(settings, library.content))
        except BadInputError as error:
            return Verification(False, f"the content differs, and the run cannot start: {error}")
        return _compare(track, match, library)


def _compare(track: Track, match: Match, library: Library) -> Verification:
    header, last_agreed, compare_hashes = track.header, 0, True
    same_rules = header.rules == rules_fingerprint()
    for tick, recorded in enumerate(track.steps()):
        scene = match.step(recorded.commands) if tick else match.scene
        # Other rules may announce the very same play with more events or fewer, which is no difference.
        event_count = count_events(scene) if same_rules else recorded.event_count
        if checksum(scene, motion_of(scene), event_count) != recorded.checksum:
            return _failure(f"tick {tick} is the first that differs", tick, header, library)
        if recorded.state_hash is None or not compare_hashes:
            continue
        if recorded.state_hash == match.state_hash():
            last_agreed = tick
        elif tick == 0 and not same_rules:
            # The hash covers the names and fields of components, so other source code may hash the same
            # state differently. That shows before the first step, and leaves the checksums to decide.
            compare_hashes = False
        else:
            report = f"tick {tick} is the first whose state hash differs"
            report += f" (it last agreed at tick {last_agreed})" if tick else ""
            return _failure(report, tick, header, library)
    report = f"all {len(track) - 1} ticks play as recorded ({header.result or 'unfinished'})"
    if not compare_hashes:
        report += ", by their checksums alone: its state hashes come from another version of the rules"
    return Verification(True, report, hashes_compared=compare_hashes)


def _failure(report: str, tick: int, header: Header, library: Library) -> Verification:
    causes = []
    if header.debugged:
        causes.append("the run was changed through the debug port")
    if header.rules != rules_fingerprint():
        causes.append(f"the rules differ (recorded by Tidewick {header.game_version}; this is {VERSION})")
    if header.start.plugins:
        causes.append("its plugins may have changed")
    if len(plugin_names()) > len(header.start.plugins):
        causes.append("a plugin is in use that it was recorded without")
    if header.content != library.fingerprint:
        causes.append("the content differs from what it was recorded with")
    return Verification(
        False, f"{report}: {'; '.join(causes or ['the rules and content are the same'])}", tick
    )
