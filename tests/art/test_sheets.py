"""The committed sprite sheets agree with their descriptions and with the drawings they came from."""

import tomllib
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageColor

from scripts.sprites.drawing import PALETTE, SHEETS, all_drawings
from scripts.sprites.sheet import baked, is_stale

DRAWINGS = {drawing.name: drawing for drawing in all_drawings()}
BOSSES = ["tide_warden", "lantern_maw", "moth_queen", "bellfounder", "shroudweaver", "snuffer"]
ENEMIES = [
    *BOSSES,
    "gyrestar",
    "veilray",
    "angler",
    "kilnback",
    "thornsower",
    "thornpod",
    "rimebell",
    "rimelet",
    "moray",
    "anointer",
    "crawler",
    "scorpion",
    "mollusk",
    "shardcaster",
    "ramfish",
    "bulwark",
    "chanter",
]
HOSTILE_SHOTS = ["orb", "sting", "shard", "pearl", "petal", "flake", "crest"]


def description(name):
    return tomllib.loads((SHEETS / f"{name}.toml").read_text(encoding="utf-8"))


def pixels(name):
    with Image.open(SHEETS / f"{name}.png") as image:
        return np.array(image.convert("RGBA"))


def frames(name):
    width, height = description(name)["frame"]
    sheet = pixels(name)
    return (
        sheet.reshape(-1, height, sheet.shape[1] // width, width, 4)
        .swapaxes(1, 2)
        .reshape(-1, height, width, 4)
    )


def test_every_drawing_is_baked_and_nothing_else_is():
    assert len(DRAWINGS) == len(all_drawings()), "two drawings share a name"
    assert {path.name for path in SHEETS.glob("*.*") if path.suffix in (".png", ".toml")} == {
        name + suffix for name in DRAWINGS for suffix in (".png", ".toml")
    }


def test_no_sheet_is_stale():
    stale = [name for name, drawing in DRAWINGS.items() if is_stale(drawing, SHEETS)]
    assert not stale, "run: python -m scripts.bake_sprites"


def test_an_edited_drawing_makes_its_sheet_stale():
    orb = DRAWINGS["orb"]
    assert is_stale(replace(orb, svg=orb.svg.replace("#fff", "#eee")), SHEETS)


@pytest.mark.parametrize("name", ["crawler", "flame_blue", "emblem_green", "lever"])
def test_baking_again_gives_the_committed_sheet(name):
    sheet = baked(DRAWINGS[name])
    assert tomllib.loads(sheet.description) == description(name)
    # Rasterisers on different processors round edges differently.
    assert np.abs(np.array(sheet.image, dtype=int) - pixels(name)).mean() < 1


def test_clips_use_exactly_the_frames_that_are_drawn():
    for name in DRAWINGS:
        clips = description(name)["clips"]
        used = {clip["first"] + step for clip in clips.values() for step in range(clip["count"])}
        assert used == {index for index, frame in enumerate(frames(name)) if frame[..., 3].any()}, name
        assert "idle" in clips or "idle_s" in clips, name


def test_no_outline_is_cut_off_by_its_canvas():
    def touches_edge(name):
        alpha = frames(name)[..., 3]
        return alpha[:, [0, -1]].any() or alpha[:, :, [0, -1]].any()

    assert not [name for name, drawing in DRAWINGS.items() if drawing.number("ink") and touches_edge(name)]


@pytest.mark.parametrize("name", ENEMIES)
def test_an_enemy_has_a_different_picture_for_each_pose(name):
    clips, pictures = description(name)["clips"], frames(name)
    poses = ["idle", "wind_up", "attack", "recover", "hurt", "die", "arrive"]
    last = {pictures[clips[pose]["first"] + clips[pose]["count"] - 1].tobytes() for pose in poses}
    assert len(last) == len(poses)


def test_pink_is_only_for_what_hurts():
    (pink,) = np.array([*ImageColor.getrgb(PALETTE["hostile"]), 255], np.uint8).view(np.uint32)
    wearing_pink = {name for name in DRAWINGS if pink in pixels(name).view(np.uint32)}
    later_phases = {f"{boss}_phase_{phase}" for boss in BOSSES for phase in (2, 3)}
    front_views = {f"first_person_{name}" for name in ENEMIES} & set(DRAWINGS)
    assert wearing_pink == {
        *ENEMIES,
        *HOSTILE_SHOTS,
        *later_phases,
        *front_views,
        "idol",
        "story_snuffer",
        "story_warden",
    }


def test_knights_differ_in_outline_as_well_as_colour():
    def outline(seat):
        solid = frames(f"knight_{seat}")[0, ..., 3] > 128
        return set(map(tuple, np.argwhere(solid) - np.array(solid.shape) // 2))

    for one, other in combinations(map(outline, PALETTE["seats"]), 2):
        assert len(one ^ other) / len(one | other) > 0.05


def test_the_six_knights_have_different_silhouettes():
    def outline(knight):
        solid = frames(f"{knight}_red")[0, ..., 3] > 128
        return set(map(tuple, np.argwhere(solid) - np.array(solid.shape) // 2))

    knights = "knight", "chandler", "doorward", "fusilier", "gleaner", "lamplighter"
    for one, other in combinations(map(outline, knights), 2):
        assert len(one ^ other) / len(one | other) > 0.15
