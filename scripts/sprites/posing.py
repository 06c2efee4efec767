"""Resolves a drawing's animation attributes into the plain SVG of one frame."""

import math
import re
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from scripts.sprites.drawing import Clip, Drawing

SVG = "http://www.w3.org/2000/svg"
AT_REST = {"x": 0.0, "y": 0.0, "turn": 0.0, "scale": 1.0, "sx": 1.0, "sy": 1.0, "opacity": 1.0}
POINT = re.compile(r"(-?\d*\.?\d+)(?:[ ,]+|(?=-))(-?\d*\.?\d+)")


@dataclass(frozen=True)
class Moment:
    clip: Clip
    progress: float
    facing: str
    layer: str = ""


def posed(drawing: Drawing, moment: Moment) -> str:
    root = ElementTree.fromstring(drawing.svg)
    tags = {drawing.variant, drawing.seat, moment.facing, moment.clip.name, moment.layer}
    for parent in list(root.iter()):
        for part in list(parent):
            if not is_shown(part, tags):
                parent.remove(part)
    for part in root.iter():
        move(part, moment)
        if "data-flicker" in part.attrib:
            flicker(part, moment.progress)
    return ElementTree.tostring(root, encoding="unicode")


def is_shown(part: Element, tags: set[str]) -> bool:
    wanted = part.get("data-sprite") or part.get("data-when")
    if wanted and tags.isdisjoint(wanted.split()):
        return False
    return tags.isdisjoint(part.get("data-unless", "").split())


def channels(text: str) -> dict[str, list[float]]:
    """`turn 0 30; x 0 5` names each channel and lists its keys."""
    rows = (row.split() for row in text.split(";") if row.strip())
    return {name: [float(key) for key in keys] for name, *keys in rows}


def keys_for(part: Element, clip: Clip) -> dict[str, list[float]]:
    keys = channels(part.get("data-loop", "")) if clip.loops else {}
    for channel, (drawn_back, struck) in channels(part.get("data-strike", "")).items():
        rest = float(part.get("opacity", 1)) if channel == "opacity" else AT_REST[channel]
        stages = {
            "wind_up": [rest + (drawn_back - rest) * 0.4, drawn_back],
            "attack": [drawn_back + (struck - drawn_back) * 0.7, struck],
            "recover": [rest + (struck - rest) * 0.7, rest + (struck - rest) * 0.2],
        }
        if clip.name in stages:
            keys[channel] = stages[clip.name]
    return keys | channels(part.get(f"data-{clip.name}", ""))


def move(part: Element, moment: Moment) -> None:
    now = {
        channel: float(np.interp(moment.progress, np.linspace(0, 1, len(keys)), keys))
        for channel, keys in keys_for(part, moment.clip).items()
    }
    rocking = part.get("data-swing") or (part.get("data-stride") if moment.clip.name == "walk" else None)
    if rocking and moment.clip.loops:
        degrees, phase = map(float, rocking.split())
        now["turn"] = now.get("turn", 0) + degrees * math.sin(math.tau * (moment.progress + phase))
    if "opacity" in now:
        part.set("opacity", f"{now.pop('opacity'):.3f}")
    if now:
        now = AT_REST | now
        x, y = map(float, part.get("data-pivot", "0 0").split())
        part.set(
            "transform",
            f"{part.get('transform', '')} translate({x + now['x']} {y + now['y']}) rotate({now['turn']}) "
            f"scale({now['scale'] * now['sx']} {now['scale'] * now['sy']}) translate({-x} {-y})",
        )


def flicker(flame: Element, progress: float) -> None:
    """Send a wave up every path in the group, the stronger the higher above y = 0."""
    reach = float(flame.attrib["data-flicker"])

    def licked(point: re.Match[str]) -> str:
        x, y = float(point[1]), float(point[2])
        height = max(-y, 0) / 100
        wave = height * 6 - math.tau * progress
        x, y = x + reach * height * math.sin(wave), y + reach * height * 0.7 * math.cos(wave + x / 12)
        return f" {x:.1f} {y:.1f} "

    for path in flame.iter(f"{{{SVG}}}path"):
        path.set("d", POINT.sub(licked, path.attrib["d"]))
