"""An SVG source, and the sprites and clips that its attributes ask for."""

import hashlib
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
SOURCES = ROOT / "art"
SHEETS = ROOT / "assets" / "sprites"
PALETTE = tomllib.loads((ROOT / "assets" / "palette.toml").read_text(encoding="utf-8"))
UNITS_PER_TILE = 100
PLAYED_ONCE = {"wind_up", "attack", "recover", "hurt", "die", "arrive"}


@dataclass(frozen=True)
class Clip:
    name: str
    count: int
    fps: int
    loops: bool
    effect: str | None

    @classmethod
    def parse(cls, text: str) -> "Clip":
        """Read `NAME COUNT FPS`, then optionally `once` or the name of a whole-frame effect."""
        name, count, fps, *rest = text.split()
        effect = next((word for word in rest if word != "once"), None)
        return cls(name, int(count), int(fps), name not in PLAYED_ONCE and "once" not in rest, effect)

    def progress(self, frame: int) -> float:
        """A loop stops short of 1, where it would repeat its first frame."""
        if self.loops:
            return frame / self.count
        return frame / (self.count - 1) if self.count > 1 else 1


@dataclass(frozen=True)
class Drawing:
    """One sprite: its source, already in its seat's colours."""

    name: str
    svg: str
    variant: str
    seat: str
    settings: dict[str, str]

    def number(self, setting: str, default: float = 0) -> float:
        return float(self.settings.get(f"data-{setting}", default))

    @property
    def view(self) -> str:
        return self.settings.get("data-view", "front")

    @property
    def pixels_per_tile(self) -> int:
        return int(self.number("pixels-per-tile", 80))

    @property
    def clips(self) -> list[Clip]:
        return [Clip.parse(text) for text in self.settings.get("data-clips", "idle 1 1").split(",")]

    @property
    def digest(self) -> str:
        return hashlib.sha256((PALETTE["ink"] + self.svg).encode()).hexdigest()[:16]


def drawings_in(path: Path) -> list[Drawing]:
    svg = path.read_text(encoding="utf-8")
    root = ElementTree.fromstring(svg)
    variants = {part.attrib["data-sprite"]: part.attrib for part in root.iterfind(".//*[@data-sprite]")}
    drawings = []
    for variant, overrides in (variants or {path.stem: {}}).items():
        settings = root.attrib | overrides
        if "data-seats" in settings:
            for seat in PALETTE["seats"]:
                drawings.append(Drawing(f"{variant}_{seat}", recoloured(svg, seat), variant, seat, settings))
        else:
            drawings.append(Drawing(variant, svg, variant, "red", settings))
    return drawings


def all_drawings() -> list[Drawing]:
    drawings = [drawing for path in sorted(SOURCES.rglob("*.svg")) for drawing in drawings_in(path)]
    named = {drawing.name: drawing for drawing in drawings}
    return [
        copied(named[each.settings["data-copy"]], each) if "data-copy" in each.settings else each
        for each in drawings
    ]


def copied(original: Drawing, copy: Drawing) -> Drawing:
    """Another sprite's picture with a copy's settings, which go in a comment so that the digest has them."""
    svg = f"{original.svg}<!-- {sorted(copy.settings.items())} -->"
    return replace(original, name=copy.name, svg=svg, settings=original.settings | copy.settings)


def recoloured(svg: str, seat: str) -> str:
    for shade, colour in PALETTE["seats"]["red"].items():
        svg = svg.replace(colour, PALETTE["seats"][seat][shade])
    return svg
