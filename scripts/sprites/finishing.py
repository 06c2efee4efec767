"""What is done to a frame's pixels: outlines, and the effects that every creature shares."""

import math
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageChops

OUTLINE_STEPS = 16
FRAGMENTS = 7


def outlined(image: Image.Image, radius: float, colour: str) -> Image.Image:
    alpha = grown = image.getchannel("A")
    for step in range(OUTLINE_STEPS):
        angle = step * math.tau / OUTLINE_STEPS
        shifted = ImageChops.offset(alpha, round(radius * math.cos(angle)), round(radius * math.sin(angle)))
        grown = ImageChops.lighter(grown, shifted)
    outline = Image.new("RGBA", image.size, colour)
    outline.putalpha(grown)
    return Image.alpha_composite(outline, image)


def washed(image: Image.Image, colour: str, amount: float) -> Image.Image:
    wash = Image.new("RGBA", image.size, colour)
    wash.putalpha(image.getchannel("A"))
    return Image.blend(image, wash, amount)


def scaled(image: Image.Image, factor: float, about: tuple[float, float], shift: complex = 0) -> Image.Image:
    x, y = about
    inverse = (1 / factor, 0, x - (x + shift.real) / factor, 0, 1 / factor, y - (y + shift.imag) / factor)
    return image.transform(image.size, Image.Transform.AFFINE, inverse, Image.Resampling.BILINEAR)


def flinch(image: Image.Image, progress: float) -> Image.Image:
    flashed = washed(image, "white", 0.75 - 0.45 * progress)
    return scaled(flashed, 0.9 + 0.06 * progress, (image.width / 2, image.height / 2))


def emerge(image: Image.Image, progress: float) -> Image.Image:
    """A dark shape under water that grows and takes its colours."""
    drowned = washed(image, "#17506a", 0.95 - 0.8 * progress**2)
    return scaled(drowned, 0.35 + 0.6 * progress**0.7, (image.width / 2, image.height / 2))


def shatter(image: Image.Image, progress: float) -> Image.Image:
    """The body flashes, cracks into wedges, and they shrink as they fly apart."""
    pixels = np.array(
        washed(image, "white", 0.8) if progress == 0 else washed(image, "#4a4560", progress * 0.6)
    )
    rows, columns = np.indices(pixels.shape[:2])
    centre = complex(image.width, image.height) / 2
    places = np.asarray(columns + 1j * rows - centre)
    solid = pixels[..., 3] > 0
    reach = np.abs(places[solid]).mean()
    jags = np.abs(np.abs(places) / reach * 2.5 % 1 - 0.5) * 0.6
    wedges = np.floor(np.angle(places) / math.tau * FRAGMENTS + jags) % FRAGMENTS
    result = Image.new("RGBA", image.size)
    for wedge in np.unique(wedges[solid]):
        inside = solid & (wedges == wedge)
        middle = complex(places[inside].mean())
        fragment = Image.fromarray(pixels * inside[..., None])
        about = ((centre + middle).real, (centre + middle).imag)
        result.alpha_composite(scaled(fragment, 0.95 - 0.8 * progress, about, middle * 0.65 * progress**0.6))
    return result


EFFECTS: dict[str, Callable[[Image.Image, float], Image.Image]] = {
    "flinch": flinch,
    "emerge": emerge,
    "shatter": shatter,
}


def bled(image: Image.Image) -> Image.Image:
    """Give clear pixels the edge's colour, or filtering would put a dark fringe on pale sprites."""
    pixels = np.array(image)
    alpha = pixels[..., 3]
    edge = pixels[(alpha > 0) & (alpha < 128)]
    if len(edge):
        pixels[alpha == 0, :3] = np.median(edge[:, :3], axis=0)
    return Image.fromarray(pixels)
