"""Photograph a fight in each biome in first person: `python -m scripts.make_first_person_pictures`.

Bots play the start of each level, and the picture is of the moment at which the first of them sees most.
It needs a display.
"""

import argparse
import math
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from PIL import Image

from components.command import Occupant
from components.level import Tile
from components.run import RunSettings
from components.scene import Scene, ShotRow
from components.units import ticks
from game.bots import make_bot
from game.content import Library, load
from game.match import Match
from game.screens.launch import needing_a_display
from systems.physics.grids import grid_of

FOLDER = Path(__file__).parents[1] / "docs" / "pictures" / "first_person"
SIZE, SUPERSAMPLING = (1280, 720), 1.5
SECONDS, WARM_UP_TICKS = 45, 40
SUBJECTS = {
    "temple": ("temple", "knight"),
    "sanctum": ("sanctum", "lamplighter"),
    "cistern": ("descent", "fusilier"),
    "grove": ("descent_grove", "gleaner"),
    "forge": ("descent_forge", "knight"),
    "undercroft": ("descent_undercroft", "lamplighter"),
    "abyss": ("descent_abyss", "chandler"),
    "causeway": ("causeway", "fusilier"),
}
"""For each picture, its level and the knight whose eyes it is taken through."""
NEAREST, FURTHEST, HALF_ANGLE = 2.5, 11.0, math.radians(38)
"""Where a body or a shot must be to be seen well."""
CLEARING = 4.5
"""Tiles ahead in which a wall would fill too much of the picture."""
MAX_SHOTS = 40
"""Any more in view hide the enemies."""


def played(library: Library, level: str, knight: str) -> list[Scene]:
    party = Occupant(colour=0, bot=True, knight=knight), Occupant(colour=1, bot=True)
    bots = [make_bot("skilled", seat, 1) for seat in range(len(party))]
    with Match(RunSettings(level=level, party=party, seed=1), library.content) as match:
        scenes = [match.scene]
        while len(scenes) < ticks(SECONDS) and not scenes[-1].result:
            scenes.append(match.step([bot.command(scenes[-1]) for bot in bots]))
    return scenes


def picture_score(scene: Scene) -> float:
    """High when enemies of several kinds and their shots are ahead, and nothing is in the way."""
    eye = next((actor for actor in scene.actors if actor.role == "knight" and actor.seat == 0), None)
    if not eye or scene.hud.offers or not all(seat.body for seat in scene.seats):
        return -math.inf
    yaw, grid = math.atan2(eye.aim[1], eye.aim[0]), grid_of(scene.terrain)
    walls = (scene.terrain.tiles == Tile.WALL).tobytes()

    def is_seen(x: float, y: float) -> bool:
        turn = math.remainder(math.atan2(y - eye.y, x - eye.x) - yaw, math.tau)
        is_ahead = abs(turn) < HALF_ANGLE and NEAREST < math.dist((x, y), (eye.x, eye.y)) < FURTHEST
        return is_ahead and grid.ray(walls, (eye.x, eye.y), (x, y), 1) == 1

    enemies = [
        actor.archetype for actor in scene.actors if actor.role == "enemy" and is_seen(actor.x, actor.y)
    ]
    hostile = scene.shots.table[:, scene.shots.table[ShotRow.HOSTILE] > 0]
    shots = sum(is_seen(x, y) for x, y in hostile[[ShotRow.X, ShotRow.Y]].T.tolist())
    crowding: float = sum(0 < math.dist((each.x, each.y), (eye.x, eye.y)) < NEAREST for each in scene.actors)
    raised = (grid.centre(column.cell) for column in scene.columns if column.height(scene.tick) > 0)
    crowding += sum(math.dist(at, (eye.x, eye.y)) < CLEARING for at in raised)
    crowding += max(0, shots - MAX_SHOTS) / 10
    crowding += sum(is_seen(each.x, each.y) for each in scene.actors if each.role == "knight") / 2
    for turn in -HALF_ANGLE, -HALF_ANGLE / 2, 0, HALF_ANGLE / 2, HALF_ANGLE:
        end = eye.x + CLEARING * math.cos(yaw + turn), eye.y + CLEARING * math.sin(yaw + turn)
        crowding += grid.ray(walls, (eye.x, eye.y), end, 1) < 1
    return min(len(enemies), 5) + 2 * len(set(enemies)) + min(shots, 12) / 3 - 3 * crowding


def best_stretch(scenes: Sequence[Scene]) -> Sequence[Scene]:
    """The Scenes that lead up to the best picture."""
    last = max(range(WARM_UP_TICKS, len(scenes), 5), key=lambda index: picture_score(scenes[index]))
    return scenes[last - WARM_UP_TICKS : last + 1]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with needing_a_display():
        from game.render import Renderer, RenderSettings
        from game.render.first_person.eye import Eye
        from game.render.hidden_window import open_hidden_window

        window = open_hidden_window(round(SIZE[0] * SUPERSAMPLING), round(SIZE[1] * SUPERSAMPLING))
    library = load()
    FOLDER.mkdir(exist_ok=True)
    with closing(window):
        renderer = Renderer(window, library.sprites, library.biomes, RenderSettings(quality="high"))
        for name, (level, knight) in SUBJECTS.items():
            first, *rest = best_stretch(played(library, level, knight))
            aim = next(actor.aim for actor in rest[-1].actors if actor.role == "knight" and actor.seat == 0)
            renderer.eye = Eye(yaw=math.atan2(aim[1], aim[0]))
            renderer.jump(first)
            for scene in rest:
                renderer.observe(scene)
            renderer.settle()
            renderer.draw()
            path = FOLDER / f"{name}.webp"
            renderer.screenshot().resize(SIZE, Image.Resampling.LANCZOS).save(path, quality=85)
            print(f"{path}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
