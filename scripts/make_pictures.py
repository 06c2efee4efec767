"""Make the README's pictures from bot runs: `python -m scripts.make_pictures [NAME ...]`.

Each run is recorded, and its busiest moment photographed as `replay --png` would. It needs a display.
"""

import argparse
import io
import math
from collections.abc import Callable
from functools import cache
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from components.scene import Scene, ShotRow
from components.units import TICK_RATE, ticks
from game.replay.track import Track
from game.screens.launch import needing_a_display
from scripts.record_replay import record_bots

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
STILL_SIZE, FILM_SIZE = (1280, 720), (720, 405)
STILL_BITS = 6
"""For each colour channel. Dropping the last two makes a PNG much smaller, and does not show."""
FILM_SECONDS, FILM_STRIDE = 3, 3
MAX_FILM_BYTES = 2_300_000
LOOK_EVERY = 10


class Subject(NamedTuple):
    """What a picture is of."""

    level: str
    knights: tuple[str, ...]
    seconds: int
    """How much of the run is searched."""
    shows: Callable[[Scene], bool] = lambda _: True
    mode: str = "coop"


def in_eclipse(scene: Scene) -> bool:
    return scene.hud.sky is not None and scene.hud.sky.eclipse and scene.hud.sky.progress > 0.15


def among_moving_columns(scene: Scene) -> bool:
    heights = [column.height(scene.tick) for column in scene.columns]
    return min(heights.count(1), heights.count(-1), heights.count(0)) >= 3


def in_a_close_match(scene: Scene) -> bool:
    """Cards are in play, and the knights are away from their spawns and far enough apart to be told apart."""
    knights = [actor for actor in scene.actors if actor.role == "knight"]
    apart = all(math.dist((a.x, a.y), (b.x, b.y)) > 2.5 for a, b in combinations(knights, 2))
    inward = all(abs(knight.x - scene.view.x) < scene.view.width / 3 for knight in knights)
    has_feed = bool(scene.hud.versus and scene.hud.versus.feed)
    return apart and inward and has_feed and sum(len(seat.buffs) for seat in scene.seats) > 1


def is_well_posed(scene: Scene) -> bool:
    """The knights can be told apart, and no part of the fight is under the HUD, which would fade."""
    knights, view, table = [it for it in scene.actors if it.role == "knight"], scene.view, scene.shots.table
    apart = all(math.dist((a.x, a.y), (b.x, b.y)) > 1.8 for a, b in combinations(knights, 2))
    spots = [(it.x, it.y) for it in scene.actors if it.role in ("knight", "enemy")]
    spots += table[[ShotRow.X, ShotRow.Y]][:, table[ShotRow.HOSTILE] > 0].T.tolist()
    under_hud = (
        0.38 < (view.y - y) / view.height < 0.55 and not 0.16 < abs(x - view.x) / view.width < 0.28
        for x, y in spots
    )
    return apart and not any(under_hud)


def against_a_boss(scene: Scene) -> bool:
    return scene.hud.boss is not None and scene.hud.boss.entrance == 1 and is_well_posed(scene)


KNIGHTS = "knight", "lamplighter", "gleaner", "chandler", "fusilier", "doorward"
SUBJECTS = {
    "temple.png": Subject("temple", KNIGHTS[:4], 300, is_well_posed),
    "eclipse.png": Subject("sanctum", KNIGHTS[2:], 200, in_eclipse),
    "descent.png": Subject("descent", ("fusilier", "knight", "gleaner"), 240, against_a_boss),
    "causeway.png": Subject("causeway", (KNIGHTS[0], KNIGHTS[3]), 200, among_moving_columns),
    "versus.png": Subject("floodgates", KNIGHTS, 150, in_a_close_match, "versus"),
    "fight.webp": Subject("descent", KNIGHTS[1:3], 150),
}


@cache
def recorded(level: str, knights: tuple[str, ...], seconds: int, mode: str) -> Track:
    with TemporaryDirectory() as folder:
        path = Path(folder, "run.replay")
        record_bots(path, level, seconds, knights, mode)
        return Track(path)


def action_score(scene: Scene) -> float:
    """High for a fight with every knight up, many kinds of enemy, and shots from both sides in view."""
    view, table = scene.view, scene.shots.table
    actors = [
        a for a in scene.actors if abs(a.x - view.x) < view.width / 2 and abs(a.y - view.y) < view.height / 2
    ]
    if sum(actor.role == "knight" for actor in actors) < len(scene.seats):
        return 0
    enemies = [actor.archetype for actor in actors if actor.role == "enemy"]
    hostile = table[ShotRow.HOSTILE].sum()
    shots = min(hostile, 60) / 2 + min(table.shape[1] - hostile, 12)
    return float(min(len(enemies), 16) + 5 * len(set(enemies)) + shots)


def busiest(track: Track, subject: Subject, length: int) -> int:
    """The first frame of the busiest stretch of so many frames."""
    scenes = (track.scene(frame) for frame in range(0, len(track), LOOK_EVERY))
    scores = [action_score(scene) * subject.shows(scene) for scene in scenes]
    if not any(scores):
        raise SystemExit(f"the bots' run of {subject.level} never showed what the picture is of")
    return int(np.convolve(scores, np.ones(length // LOOK_EVERY + 1), "valid").argmax()) * LOOK_EVERY


def animation(pictures: list[Image.Image]) -> bytes:
    """At the best quality that fits."""
    first, *rest = pictures
    for quality in range(50, 0, -15):
        film, duration = io.BytesIO(), 1000 * FILM_STRIDE // TICK_RATE
        first.save(film, "WEBP", save_all=True, append_images=rest, duration=duration, quality=quality)
        if film.tell() <= MAX_FILM_BYTES:
            return film.getvalue()
    raise SystemExit("the animation does not fit at any quality")


def make(path: Path, subject: Subject) -> None:
    with needing_a_display():
        from game.screens.replay.screenshots import screenshots

        track = recorded(subject.level, subject.knights, subject.seconds, subject.mode)
        if path.suffix == ".png":
            (picture,) = screenshots(track, [busiest(track, subject, 0)], STILL_SIZE)
            ImageOps.posterize(picture, STILL_BITS).save(path, optimize=True)
        else:
            start = busiest(track, subject, ticks(FILM_SECONDS))
            frames = range(start, start + ticks(FILM_SECONDS), FILM_STRIDE)
            pictures = screenshots(track, frames, STILL_SIZE)
            path.write_bytes(
                animation([each.resize(FILM_SIZE, Image.Resampling.LANCZOS) for each in pictures])
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="NAME", nargs="*", help=f"of {', '.join(SUBJECTS)}; default: all")
    names = parser.parse_args().names or list(SUBJECTS)
    if unknown := [name for name in names if name not in SUBJECTS]:
        parser.error(f"there is no picture {unknown[0]}")
    FOLDER.mkdir(exist_ok=True)
    for name in names:
        make(FOLDER / name, SUBJECTS[name])
        print(f"{FOLDER / name}: {(FOLDER / name).stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
