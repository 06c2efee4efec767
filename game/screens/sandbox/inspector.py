"""An overlay that looks inside a match: shapes, paths, one entity's components, and each system's time."""

import math
from itertools import pairwise
from typing import NamedTuple

from components.inspection import Inspection
from components.scene import Scene, ShotRow
from game.content.words import say
from game.devices.device import Press
from game.match import Match
from game.render import Canvas, Renderer
from game.render.palette import CREAM, GOLD, HOSTILE, INK, MUTED, WHITE
from game.storage.bindings import INSPECTOR_KEY

SHAPES = {"body": "#7fd0ff", "hurtbox": "#8dff9a", "hitbox": HOSTILE, "touch": GOLD}
PATH, CANDIDATE = WHITE, "#ffa24a"
MAX_SHOTS_OUTLINED = 400
PICKING_REACH = 1.3
"""How near a click must be to an entity's centre to select it, in tiles."""
TEXT, LINE = 13, 15
SYSTEMS_WIDTH, ENTITY_WIDTH = 272, 300
EDGE, PADDING = 8, 10
BOTTOM_ROOM = 52
"""Kept clear for the bar of hints."""


class Line(NamedTuple):
    """One line of text in the entity's panel."""

    text: str
    colour: str = CREAM
    indent: float = 0
    bold: bool = False


class Inspector:
    """Draws the overlay. It changes nothing, so the run still counts for the records."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.shown = False
        self.entity: int | None = None
        self._timed: Match | None = None
        self._page = 0
        self._aside = False

    def on_press(self, press: Press) -> bool:
        """Whether the key was the inspector's."""
        if press.control == INSPECTOR_KEY:
            self.shown = not self.shown
        elif self.shown and press.control in ("PAGEUP", "PAGEDOWN"):
            self._page = max(0, self._page + (1 if press.control == "PAGEDOWN" else -1))
        else:
            return False
        return True

    def on_click(self, x: float, y: float, scene: Scene) -> None:
        """Pick the actor nearest to a spot on the canvas. A miss keeps the last, since a click also fires."""
        if not self.shown:
            return
        reach = PICKING_REACH * self._renderer.canvas_per_tile
        near = [(math.dist((x, y), self._renderer.world_to_canvas(a.x, a.y)), a.id) for a in scene.actors]
        if near and min(near)[0] <= reach:
            self.entity, self._page = min(near)[1], 0

    def draw(self, canvas: Canvas, match: Match) -> None:
        """Draw the overlay if it is on.

        Call this on every frame, since it also turns system timing on and off.
        """
        if (self._timed is match) != self.shown:
            match.debug.time_systems(self.shown)
            self._timed = match if self.shown else None
        if not self.shown:
            return
        inspection = match.debug.inspect(self.entity)
        with canvas.fine_print():
            self._draw_shapes(canvas, inspection, match.scene)
            self._draw_systems(canvas, inspection, match.scene)
            self._draw_entity(canvas, inspection, match.scene)

    def _draw_shapes(self, canvas: Canvas, inspection: Inspection, scene: Scene) -> None:
        place, scale, view = (
            self._renderer.world_to_canvas,
            self._renderer.canvas_per_tile,
            self._renderer.view,
        )
        for path in inspection.paths:
            for start, end in pairwise(place(*spot) for spot in path):
                canvas.line(*start, *end, PATH, width=1.5, alpha=0.7)
        for spot in inspection.candidates:
            canvas.circle(*place(*spot), 3.5, CANDIDATE)
        for circle in inspection.circles:
            width = 3 if circle.entity == self.entity else 1.5
            canvas.circle(
                *place(circle.x, circle.y), circle.radius * scale, SHAPES[circle.kind], outline=width
            )
        shots = scene.shots.table[[ShotRow.X, ShotRow.Y, ShotRow.RADIUS]]
        seen = (abs(shots[0] - view.x) < view.width / 2) & (abs(shots[1] - view.y) < view.height / 2)
        for x, y, radius in shots[:, seen].T[:MAX_SHOTS_OUTLINED].tolist():
            canvas.circle(*place(x, y), radius * scale, INK, outline=3.5)
            canvas.circle(*place(x, y), radius * scale - 1, SHAPES["hitbox"], outline=1.5)

    def _draw_systems(self, canvas: Canvas, inspection: Inspection, scene: Scene) -> None:
        times, rows = inspection.system_times, math.ceil(len(inspection.system_times) / 2)
        left, top = canvas.left + EDGE, canvas.top + EDGE
        canvas.rect(left, top, SYSTEMS_WIDTH, 92 + LINE * rows, INK, radius=8, alpha=0.9)
        left, right = left + PADDING, left + SYSTEMS_WIDTH - PADDING
        total = say("inspector.total", milliseconds=f"{sum(time for _, time in times):.2f}")
        canvas.text(say("inspector.systems"), left, top + 16, size=15, colour=GOLD)
        canvas.text(total, right, top + 16, size=TEXT, align="right")
        counts = say(
            "inspector.counts", tick=scene.tick, actors=len(scene.actors), shots=len(scene.shots.ids)
        )
        canvas.text(counts, left, top + 33, size=TEXT, colour=MUTED, bold=False, max_width=right - left)
        slowest, width = max((time for _, time in times), default=0) or 1, (right - left - PADDING) / 2
        for number, (name, time) in enumerate(times):
            x, y = left + (width + PADDING) * (number // rows), top + 52 + LINE * (number % rows)
            canvas.rect(x, y - 6, max(width * time / slowest, 1), 13, SHAPES["body"], alpha=0.22)
            if name == inspection.next_system:
                canvas.rect(x - 4, y - 8, width + 8, 16, GOLD, radius=3, outline=1.5)
            canvas.text(name.removesuffix("System"), x, y, size=TEXT, bold=False, max_width=width - 36)
            canvas.text(f"{time:.3f}", x + width, y, size=TEXT, colour=MUTED, align="right", bold=False)
        for number, (kind, colour) in enumerate((SHAPES | {"path": PATH, "candidate": CANDIDATE}).items()):
            x, y = left + 88 * (number % 3), top + 62 + LINE * (rows + number // 3)
            canvas.circle(x + 4, y, 4, colour)
            canvas.text(say(f"inspector.{kind}"), x + 12, y, size=TEXT, colour=colour, bold=False)

    def _entity_panel_left(self, canvas: Canvas, scene: Scene) -> float:
        """The x of the entity's panel. It goes at the right edge, unless that would hide the entity."""
        usual, aside = canvas.right - EDGE - ENTITY_WIDTH, canvas.left + 2 * EDGE + SYSTEMS_WIDTH
        for actor in scene.actors:
            if actor.id == self.entity:
                x, _ = self._renderer.world_to_canvas(actor.x, actor.y)
                self._aside = x > (aside + ENTITY_WIDTH + 40 if self._aside else usual)
        return aside if self._aside else usual

    def _draw_entity(self, canvas: Canvas, inspection: Inspection, scene: Scene) -> None:
        left, top = self._entity_panel_left(canvas, scene), canvas.top + EDGE
        lines = self._describe(canvas, inspection)
        room = int((canvas.bottom - BOTTOM_ROOM - top - 44) // LINE)
        pages = max(1, math.ceil(len(lines) / room))
        self._page = min(self._page, pages - 1)
        lines = lines[self._page * room :][:room]
        canvas.rect(left, top, ENTITY_WIDTH, 34 + LINE * len(lines), INK, radius=8, alpha=0.9)
        left, width = left + PADDING, ENTITY_WIDTH - 2 * PADDING
        name = next((actor.archetype for actor in scene.actors if actor.id == self.entity), "")
        if self.entity is None:
            title = say("inspector.choose")
        else:
            title = say(
                "inspector.entity" if inspection.components else "inspector.gone", name=name, id=self.entity
            )
        canvas.text(title, left, top + 16, size=15, colour=GOLD, max_width=width - 150 * (pages > 1))
        if pages > 1:
            scroll = f"{say('inspector.scroll')} {self._page + 1}/{pages}"
            canvas.text(scroll, left + width, top + 16, size=TEXT, colour=MUTED, align="right", bold=False)
        for number, line in enumerate(lines):
            x, y = left + line.indent, top + 36 + LINE * number
            canvas.text(
                line.text, x, y, size=TEXT, colour=line.colour, bold=line.bold, max_width=width - line.indent
            )

    def _describe(self, canvas: Canvas, inspection: Inspection) -> list[Line]:
        lines = [Line(say("inspector.tree"), SHAPES["body"], bold=True)] if inspection.tree else []
        for depth, kind, running in inspection.tree:
            indent = min(10 + 10 * depth, 180)
            lines.append(Line(f"› {kind}", GOLD, indent, True) if running else Line(kind, MUTED, indent + 9))
        for component, fields in inspection.components:
            lines.append(Line(component, SHAPES["body"], bold=True))
            text = ", ".join(f"{field}={value}" for field, value in fields)
            wrapped = canvas.wrap(text, ENTITY_WIDTH - 2 * PADDING - 10, TEXT, False) if text else []
            lines += [Line(part, indent=10) for part in wrapped]
        return lines
