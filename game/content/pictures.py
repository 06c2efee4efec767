"""Read a PNG of any mode as 8-bit RGBA."""

from pathlib import Path
from typing import cast

import numpy as np
from PIL import Image

LOW_DEPTH_GREYS = {"L;2": 85, "L;4": 17}
"""What Pillow multiplies a grey of two or four bits by."""


def read_picture(path: Path) -> Image.Image:
    """Read a PNG as 8-bit RGBA.

    Pillow's own conversion clips 16-bit greys to white, and does not rescale the transparent colour.
    """
    with Image.open(path, formats=["PNG"]) as picture:
        stored_mode, transparent = str(picture.tile[0].args), picture.info.get("transparency")
        if picture.mode == "RGBA":
            picture.load()
            return cast(Image.Image, picture)  # Converting would copy it, and a boss's sheet is 16 MB.
        if picture.mode == "I;16":
            grey = np.asarray(picture)
            alpha = np.where(grey == transparent, 0, 255)
            return Image.fromarray(np.dstack([*[grey >> 8] * 3, alpha]).astype(np.uint8))
        if transparent is not None and stored_mode == "RGB;16B":
            picture.info["transparency"] = tuple(channel >> 8 for channel in transparent)
        elif transparent is not None and stored_mode in LOW_DEPTH_GREYS:
            picture.info["transparency"] = transparent * LOW_DEPTH_GREYS[stored_mode]
        converted: Image.Image = picture.convert("RGBA")
        return converted
