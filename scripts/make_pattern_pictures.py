"""Make the pictures in `docs/patterns.md` from its own TOML: `python -m scripts.make_pattern_pictures`.

It needs a display.
"""

import argparse
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from components import Brain, Weapon
from components.scene import Scene, View
from components.units import ticks
from game.content import load
from game.screens.launch import needing_a_display
from game.testing.arena import Arena
from systems.content import Content

GUIDE = Path(__file__).parents[1] / "docs" / "patterns.md"
FOLDER = GUIDE.parent / "pictures" / "patterns"
SIZE = 720, 480
VIEW = View(15.0, 8.5, 19.5, 13.0)
SHOOTER, KNIGHT = (12.5, 8.5), (20.5, 9.5)
SECONDS = {
    "surge": 2.0,
    "whirl": 2.6,
    "ambush": 1.75,
    "firework": 2.1,
    "breakwater": 2.3,
    "broadside": 1.5,
    "searchlight": 1.9,
    "mortar": 1.35,
    "fissure": 1.75,
    "halo": 1.15,
    "undertow": 1.6,
    "frost_and_fire": 2.6,
}
"""For each weapon that has a picture, the moment that it shows."""


def write_guide_as_mod(folder: Path) -> None:
    """Save each block of TOML in the guide under the path that its first line gives."""
    for path, text in re.findall(r"```toml\n# (\S+\.toml)\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def scenes(content: Content, weapon: str, seconds: float) -> Iterator[Scene]:
    """A Mollusk firing a weapon at a knight who stands still."""
    with Arena(content) as arena:
        arena.open(start=KNIGHT)
        arena.match.debug.set_invulnerable(
            not any(s.projectile.statuses for s in content.weapons[weapon].spawners)
        )
        arena.spawn("mollusk", SHOOTER, Weapon(slots={"main": weapon}), Brain(tree="turret"))
        for _ in range(ticks(seconds)):
            yield arena.match.step(())


def photographs(moments: list[tuple[str, float]]) -> Iterator[Image.Image]:
    """A picture of each of the guide's weapons, so many seconds after its owner sees the knight."""
    from game.render import Renderer, RenderSettings
    from game.render.hidden_window import open_hidden_window

    with TemporaryDirectory() as folder, closing(open_hidden_window(*SIZE)) as window:
        write_guide_as_mod(Path(folder, "guide"))
        library = load([Path(folder, "guide")])
        renderer = Renderer(window, library.sprites, library.biomes, RenderSettings(quality="high"))
        renderer.free_camera = VIEW
        for weapon, seconds in moments:
            for index, scene in enumerate(scenes(library.content, weapon, seconds)):
                (renderer.observe if index else renderer.jump)(scene)
            renderer.draw(hud=False)
            yield renderer.screenshot()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    with needing_a_display():
        for name, picture in zip(SECONDS, photographs(list(SECONDS.items())), strict=True):
            picture.save(FOLDER / f"{name}.webp", quality=85)


if __name__ == "__main__":
    main()
