"""Cut off an effect and a piece a hundred times, and print how many buffers OpenAL is left holding."""

import sys
from pathlib import Path

from game.audio.device import open_sound_device

open_sound_device()

from game.audio.audio import Audio  # noqa: E402
from game.audio.speakers import has_sound_card  # noqa: E402

folder = Path(sys.argv[1])
audio = Audio(*({path.stem: path for path in (folder / kind).iterdir()} for kind in ("sounds", "music")))
for _ in range(100):
    audio.play("shot")
    audio.play_music("tune")
    audio.close()
if has_sound_card():
    from pyglet.media.drivers.openal.lib_openal import alIsBuffer

    print(sum(bool(alIsBuffer(name)) for name in range(1, 1000)))
else:
    print("silent")
