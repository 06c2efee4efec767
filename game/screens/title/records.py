"""Best scores, times and depths, a level to a page."""

from functools import partial

from game.content.words import clock_time, look_up, name_of, say
from game.devices.device import Device, Press
from game.play.choices import CAMPAIGN, DAILY_LEVEL
from game.render import Canvas
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK
from game.screens.posters import Posters
from game.screens.replay.browser import watch
from game.screens.summaries import level_name, twist_title, vow_count, vow_titles
from game.screens.ui.chrome import caption
from game.screens.ui.hints import Hint
from game.screens.ui.menu import PADDING, Menu
from game.screens.ui.rows import Row, chevron, cycled
from game.screens.ui.screen import Window
from game.storage.records import CURRENT_WAVES, Best, Record
from systems.content import Content

COLUMNS = {"difficulty": 400, "party": 510, "marks": 700, "score": 950, "time": 1120}
"""The x coordinate of each column's centre."""
DAILY_PAGE = "#daily"
"""No level's records can be filed under this name."""
PANEL = Box(60, 116, 1160, 494)
"""With a full page. It is only as tall as its rows or its poster."""
POSTER = Box(PANEL.x + PADDING, PANEL.y + PADDING, 210, 252)
PAGE_ROW = Box(314, 134, 884, 44)
CELL_WIDTH = 300


class Records(Menu):
    """Left and right turn the page, and choosing a record plays its replay."""

    title = "records.title"
    area = Box(PAGE_ROW.x, 226, PAGE_ROW.width, 368)
    row_height = 46

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        order = {name: rank for rank, name in enumerate(self.session.difficulties())}
        self._records = sorted(
            self.session.store.records(),
            key=lambda it: (it.waves_version != CURRENT_WAVES, order.get(it.difficulty, len(order))),
        )
        modes = self.session.library.content.modes.values()
        self._endless_levels = [self.session.library.record_name(it.level) for it in modes if it.endless]
        self._levels = list(
            dict.fromkeys([*CAMPAIGN, *self._endless_levels, DAILY_PAGE, *map(_page_of, self._records)])
        )
        library, choices = self.session.library, self.session.choices
        self._posters = Posters(library)
        self._poster_names = {library.record_name(name): name for name in library.content.levels}
        self._poster_names[DAILY_PAGE] = "daily"
        chosen = DAILY_PAGE if choices.seed == "daily" else self.session.library.record_name(choices.level)
        self.level = chosen if chosen in self._levels else self._levels[0]

    @property
    def page(self) -> list[Record]:
        """The open level's records, or the daily runs' with the newest first."""
        records = [record for record in self._records if _page_of(record) == self.level]
        return sorted(records, key=lambda record: record.day, reverse=True)

    def rows(self) -> list[Row]:
        rows = [
            Row("", partial(self._watch, it.best_score or it.best_time or it.best_depth)) for it in self.page
        ]
        return [*rows, self.back_row()]

    def hints(self) -> list[Hint]:
        turn = self.direction_hint("right", "level")
        if not (record := self._focused_record()):
            return [turn, *super().hints()]
        other = "watch_depth" if record.best_depth else "watch_time" if record.best_time else ""
        return [
            turn,
            self.hint("down", "choose"),
            self.hint("accept", "watch_score"),
            *([self.hint("other", other)] if other else []),
            self.hint("back", "back"),
        ]

    def other(self, device: Device) -> None:
        if record := self._focused_record():
            self._watch(record.best_depth or record.best_time, device)

    def on_press(self, press: Press) -> None:
        if press.menu in ("left", "right"):
            self._turn(1 if press.menu == "right" else -1)
        else:
            super().on_press(press)

    def on_click(self, x: float, y: float) -> None:
        if PAGE_ROW.holds(x, y):
            self._turn(1 if x > PAGE_ROW.centre[0] else -1)
        else:
            super().on_click(x, y)

    def boxes(self, count: int) -> dict[int, Box]:
        """Back is never higher than the foot of the poster."""
        boxes = super().boxes(count)
        if back := boxes.get(count - 1):
            boxes[count - 1] = back._replace(y=max(back.y, POSTER.y + POSTER.height - back.height))
        return boxes

    def draw_page(self, canvas: Canvas, rows: list[Row]) -> None:
        bottom = max(box.y + box.height for box in self.boxes(len(rows)).values()) + PADDING
        canvas.panel(*PANEL._replace(height=bottom - PANEL.y))
        self._posters.draw(
            canvas, self._poster_names.get(self.level, self.level), POSTER, self.window.seconds
        )
        canvas.rect(*POSTER.inset(-1), GOLD, outline=2)
        middle, y = PAGE_ROW.centre
        canvas.text(_page_title(self.level, self._levels), middle, y, size=30, align="center", max_width=380)
        for way in (-1, 1):
            chevron(canvas, middle + way * 220, y, way, GOLD)
        if self.page:
            self._draw_headings(canvas)
        else:
            caption(canvas, say("records.empty"), POSTER.centre[1], middle, PAGE_ROW.width)
        if record := self._focused_record():
            caption(canvas, vow_titles(record.vows, self.session.library.content), 102)
            bests = {"score": record.best_score, "time": record.best_time, "depth": record.best_depth}
            for line, note in enumerate(
                _note(record, column, best) for column, best in bests.items() if best
            ):
                caption(canvas, note, bottom + 18 + 24 * line)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        page = self.page
        for index, box in self.boxes(len(page) + 1).items():
            if index < len(page):
                colour, y = INK if index == self.focus else CREAM, box.y + box.height / 2
                for x, cell in zip(
                    COLUMNS.values(), _cells(page[index], self.session.library.content), strict=True
                ):
                    _draw_cell(canvas, cell, x, y, colour)

    def _draw_headings(self, canvas: Canvas) -> None:
        is_endless = self.level in self._endless_levels or any(record.best_depth for record in self.page)
        for name, x in COLUMNS.items():
            heading = "depth" if is_endless and name == "time" else name  # An endless run has no best time.
            canvas.text(say(f"records.{heading}"), x, 202, 19, GOLD, "center", max_width=120)

    def _focused_record(self) -> Record | None:
        return self.page[self.focus] if self.focus < len(self.page) else None

    def _turn(self, steps: int) -> None:
        self.level, self.focus = cycled(self._levels, self.level, steps), 0
        self.window.audio.play("menu_change")

    def _watch(self, best: Best | None, _: Device) -> None:
        if best and best.replay:
            watch(self.window, self.session.store.folders.replays / best.replay)


def _draw_cell(canvas: Canvas, text: str, x: float, y: float, colour: str) -> None:
    """A long list of marks takes two smaller lines."""
    first, *rest = canvas.wrap(text, CELL_WIDTH, 16)
    if not rest:
        canvas.text(text, x, y, 21, colour, "center", max_width=CELL_WIDTH)
        return
    for line, offset in ((first, -9), (" ".join(rest), 9)):
        canvas.text(line, x, y + offset, 16, colour, "center", max_width=CELL_WIDTH)


def _note(record: Record, column: str, best: Best) -> str:
    note = "records.note" if record.waves_version == CURRENT_WAVES else "records.old_note"
    return say(
        "records.set_by",
        what=say(f"records.{column}"),
        knights=", ".join(name_of("knights", name) for name in best.knights),
        note=say(note, date=best.date, seed=best.seed, version=record.waves_version),
    )


def _page_title(record_name: str, all_names: list[str]) -> str:
    """Pages that would have the same title are numbered."""
    title = _level_title(record_name)
    alike = [name for name in all_names if _level_title(name) == title]
    return f"{title} {alike.index(record_name) + 1}" if len(alike) > 1 else title


def _page_of(record: Record) -> str:
    return DAILY_PAGE if record.day and record.level == DAILY_LEVEL else record.level


def _level_title(record_name: str) -> str:
    if record_name == DAILY_PAGE:
        return say("progress.daily")
    mod, _, level = record_name.rpartition("/")
    level = level.rsplit("#", 1)[0] if mod else level
    return say("records.in_mod", level=level_name(level), mod=mod) if mod else level_name(level)


def _cells(record: Record, content: Content) -> list[str]:
    marks = [
        *([record.day] if record.day else []),
        *([twist_title(record.twist, content)] if record.twist else []),
        *([vow_count(len(record.vows))] if record.vows else []),
        *(look_up("records", mark) for mark in record.marks),
    ]
    if record.waves_version != CURRENT_WAVES:
        marks.insert(0, say("records.version", version=record.waves_version))
    return [
        name_of("difficulties", record.difficulty),
        str(record.party_size),
        ", ".join(marks) or "–",
        f"{record.best_score.score:,}" if record.best_score else "–",
        _time_or_depth(record),
    ]


def _time_or_depth(record: Record) -> str:
    if record.best_depth:
        return say("endless.wave", number=record.best_depth.waves)
    return clock_time(record.best_time.ticks) if record.best_time else "–"
