"""The samples stand for the replays that players have. They are never made again, and only watched.

A failure here means that a stored name was changed or dropped, or that a field was added with no default.
`docs/replays.md` says what to do instead.
"""

import json
from pathlib import Path

from game.replay.carried import carried_library
from game.replay.codec import encode, event_name
from game.replay.schema import ORIGINAL_SHOT_COLUMNS
from game.replay.track import Track
from tests.replay.comparing import assert_alike, described

FORMATS = Path(__file__).parent / "formats"


def test_version_1_with_every_field_and_event_opens_whole():
    track, expected = Track(FORMATS / "staged-1.replay"), json.loads((FORMATS / "staged-1.json").read_bytes())
    scenes = [track.scene(frame) for frame in range(len(track))]
    commands = [{str(seat): encode(each) for seat, each in step.commands.items()} for step in track.steps()]
    frames = {frame: described(scenes[int(frame)]) for frame in expected["frames"]}
    for frame in frames.values():
        frame["shots"] = [shot[: len(ORIGINAL_SHOT_COLUMNS)] for shot in frame["shots"]]

    assert_alike(frames, expected["frames"])
    assert_alike(
        [[event_name(type(e)), encode(e)] for scene in scenes for e in scene.events], expected["events"]
    )
    assert_alike(commands[: len(expected["commands"])], expected["commands"])


def test_version_1_of_a_real_run_with_a_mod_opens_whole():
    track = Track(FORMATS / "run-1.replay")
    death = track.header.landmarks[0]

    assert [track.scene(frame).tick for frame in range(len(track))] == list(range(len(track)))
    assert (death.kind, death.colour) == ("death", 1)
    assert "Died" in [event_name(type(event)) for event in track.scene(death.frame).events]
    with carried_library(track) as library:
        assert library.sprites["square"].read_bytes().startswith(b"\x89PNG")
