"""Drive the real player through a short script, in a process whose sound card the test has chosen."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

from components.events import ShotFired
from components.scene import Hud, View
from game.audio.device import open_sound_device

open_sound_device()

from game.audio.audio import Audio  # noqa: E402
from game.audio.speakers import has_sound_card  # noqa: E402

folder = Path(sys.argv[1])
audio = Audio(*({path.stem: path for path in (folder / kind).iterdir()} for kind in ("sounds", "music")))
for tick in range(120):
    shot = ShotFired(at=(-16, 0), direction=(1, 0), count=1, sound="shot")
    scene = SimpleNamespace(
        tick=tick,
        terrain=SimpleNamespace(biome="temple"),
        view=View(0, 0, 32, 18),
        hud=Hud(5, 5, music="tune", fighting=True),
        events=[shot] * 300 if tick % 20 == 0 else [],
        result=None,
    )
    audio.hear(scene)
    audio.update(1 / 60)
    time.sleep(1 / 60 if has_sound_card() else 0)
audio.set_paused(True)
audio.play("no_such_effect")
audio.close()
print("audible" if has_sound_card() else "silent")
