"""Whether two Scenes are the same picture, to within what the track rounds away."""

import numpy as np

from game.replay.legs import DRIFT
from game.replay.patches import field_names, plain


def described(scene):
    """Everything in a Scene, as JSON."""
    whole = {n: plain(getattr(scene, n)) for n in field_names(type(scene)) if n not in ("terrain", "shots")}
    terrain, shots = scene.terrain, scene.shots
    whole["terrain"] = {n: plain(getattr(terrain, n)) for n in field_names(type(terrain)) if n != "tiles"}
    whole["tiles"] = terrain.tiles.tobytes().hex()
    whole["event_types"] = [type(event).__name__ for event in scene.events]
    order = np.argsort(shots.ids)
    whole["shot_styles"], whole["shot_ids"] = plain(shots.styles), shots.ids[order].tolist()
    whole["shots"] = plain(shots.table[:, order].T.tolist())
    return whole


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
