"""Rasterises a drawing's frames, and packs them into a sheet with its description."""

import io
import math
from dataclasses import dataclass, replace
from pathlib import Path

import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from scripts.sprites.drawing import PALETTE, UNITS_PER_TILE, Drawing
from scripts.sprites.finishing import EFFECTS, bled, outlined
from scripts.sprites.posing import Moment, posed

OVERSAMPLING = 2
FACINGS = ("s", "se", "e", "ne", "n")
MAX_COLUMNS = 12
WIDEST_SHEET = 2048
DIGEST_KEY = "source"


@dataclass(frozen=True)
class Sheet:
    image: Image.Image
    description: str


def rasterised(drawing: Drawing, moment: Moment, zoom: float) -> Image.Image:
    # A whole, even number of pixels after reduction keeps the pivot on the frame's centre.
    step = 2 * OVERSAMPLING
    width, height = (
        round(float(side) * zoom / step) * step for side in drawing.settings["viewBox"].split()[2:]
    )
    svg = posed(drawing, moment).replace(" viewBox=", f' width="{width}" height="{height}" viewBox=', 1)
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def frame_of(drawing: Drawing, moment: Moment) -> Image.Image:
    zoom = drawing.pixels_per_tile / UNITS_PER_TILE * drawing.number("scale", 1) * OVERSAMPLING
    image = rasterised(drawing, moment, zoom)
    if moment.clip.effect:
        image = EFFECTS[moment.clip.effect](image, moment.progress)
    ink = drawing.number("ink") * zoom
    if ink:
        image = outlined(image, ink, PALETTE["ink"])
    if rim := drawing.number("rim") * zoom:
        body = rasterised(drawing, replace(moment, layer="rim"), zoom)
        body = outlined(body, ink + rim, PALETTE["seats"][drawing.seat]["body"])
        image = Image.alpha_composite(outlined(body, rim / 2, PALETTE["ink"]), image)
    return image.reduce(OVERSAMPLING)


def trimmed(frames: list[Image.Image]) -> list[Image.Image]:
    """Cut equally from opposite sides, leaving one clear pixel."""
    width, height = frames[0].size
    boxes = [box for frame in frames if (box := frame.getbbox())]
    x = max(min(min(left, width - right) for left, _, right, _ in boxes) - 1, 0)
    y = max(min(min(top, height - bottom) for _, top, _, bottom in boxes) - 1, 0)
    return [frame.crop((x, y, width - x, height - y)) for frame in frames]


def without_blank_foot(frames: list[Image.Image]) -> tuple[list[Image.Image], int]:
    """Cut the blank rows from the bottom too. Also returns how far below the new centre the pivot is."""
    width, height = frames[0].size
    drop = (height - 1 - max(box[3] for frame in frames if (box := frame.getbbox()))) // 2
    return [frame.crop((0, 0, width, height - 2 * drop)) for frame in frames], drop


def packed(frames: list[Image.Image]) -> Image.Image:
    width, height = frames[0].size
    # Few empty cells matter most, then few rows.
    choices = range(1, min(MAX_COLUMNS, WIDEST_SHEET // width) + 1)
    columns = min(choices, key=lambda across: -len(frames) % across + len(frames) / across / 4)
    sheet = Image.new("RGBA", (columns * width, math.ceil(len(frames) / columns) * height))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * width, index // columns * height))
    return bled(sheet)


def baked(drawing: Drawing) -> Sheet:
    frames: list[Image.Image] = []
    lines = []
    for clip in drawing.clips:
        first = len(frames)
        for facing in FACINGS if drawing.view == "compass" else (drawing.settings.get("data-facing", ""),):
            # Every facing shares the frames of a death, which is always seen from the front.
            if clip.name != "die" or first == len(frames):
                first = len(frames)
                frames += [
                    frame_of(drawing, Moment(clip, clip.progress(i), facing)) for i in range(clip.count)
                ]
            name = f"{clip.name}_{facing}" if drawing.view == "compass" else clip.name
            lines.append(f"{name} = {{ first = {first}, count = {clip.count}, fps = {clip.fps} }}\n")
    if "data-untrimmed" not in drawing.settings:
        frames = trimmed(frames)
    pivot = ""
    if "data-tight" in drawing.settings:
        frames, drop = without_blank_foot(frames)
        pivot = f"pivot_drop = {drop}\n"
    heading = (
        f"frame = {list(frames[0].size)}\n{pivot}"
        f"pixels_per_tile = {drawing.pixels_per_tile}\n"
        f'view = "{drawing.view}"\n\n[clips]\n'
    )
    return Sheet(packed(frames), heading + "".join(lines))


def save(drawing: Drawing, folder: Path) -> None:
    sheet = baked(drawing)
    stamp = PngInfo()
    stamp.add_text(DIGEST_KEY, drawing.digest)
    sheet.image.save(folder / f"{drawing.name}.png", pnginfo=stamp, compress_level=9)
    (folder / f"{drawing.name}.toml").write_text(sheet.description, encoding="utf-8", newline="\n")


def is_stale(drawing: Drawing, folder: Path) -> bool:
    path = folder / f"{drawing.name}.png"
    if not (path.exists() and path.with_suffix(".toml").exists()):
        return True
    with Image.open(path) as image:
        return str(image.info.get(DIGEST_KEY)) != drawing.digest
