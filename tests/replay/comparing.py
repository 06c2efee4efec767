"""Whether two Scenes are the same picture, to within what the track rounds away."""

import numpy as np

from game.replay.codec import encode, event_name
from game.replay.schema import SHOT_COLUMNS

DRIFT = SHOT_COLUMNS["x"].tolerance


def described(scene):
    """Everything in a Scene, as JSON under the stored names."""
    shots, order = scene.shots, np.argsort(scene.shots.ids)
    return encode(scene) | {
        "tick": scene.tick,
        "actors": encode(scene.actors),
        "events": encode(scene.events),
        "event_types": [event_name(type(event)) for event in scene.events],
        "terrain": encode(scene.terrain),
        "tiles": scene.terrain.tiles.tobytes().hex(),
        "shot_styles": encode(shots.styles),
        "shot_ids": shots.ids[order].tolist(),
        "shots": encode(shots.table[[column.row for column in SHOT_COLUMNS.values()]][:, order].T.tolist()),
    }


def assert_alike(found, expected, where="", slack=0.0031):
    """`found` may have fields that `expected` has not, as a later version's Scene will."""
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_alike(found[name], value, f"{where}.{name}", DRIFT + 0.002 if name == "shots" else slack)
    elif isinstance(expected, list):
        assert len(found) == len(expected), where
        for index, value in enumerate(expected):
            assert_alike(found[index], value, f"{where}[{index}]", slack)
    elif isinstance(expected, float):
        assert abs(found - expected) <= slack, where
    else:
        assert found == expected, where


def assert_same_picture(found, expected):
    assert_alike(described(found), described(expected), f"tick {expected.tick}")
