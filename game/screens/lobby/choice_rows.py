"""The rows that choose the next run, for the local lobbies and the host's."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.words import name_of, say
from game.play.seeds import daily_seed
from game.screens.lobby.mode_cards import level_note
from game.screens.lobby.seed import SeedEntry
from game.screens.progress.vows import vows_row
from game.screens.summaries import level_name
from game.screens.ui.rows import Row, cycled
from game.screens.ui.screen import Window

KILL_LIMITS = (3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100)
TIME_LIMITS = tuple(60 * minutes for minutes in (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30))


class ChoiceRows:
    """Each row changes the session's `Choices`, and then calls `on_change`."""

    def __init__(self, window: Window, on_change: Callable[[], object] = lambda: None) -> None:
        self._window, self._session, self._on_change = window, window.session, on_change

    def level(self, label: str = "lobby.level") -> Row:
        level = self._session.choices.level
        return Row(say(label), value=level_name(level), adjust=self.change_level, note=level_note(level))

    def change_level(self, steps: int) -> None:
        """Move along the mode's levels. A typed or daily seed was for the old level, so it is dropped."""
        choices = self._session.choices
        choices.seed = "random"
        self._cycle("level", self._session.levels(choices.mode), steps)

    def difficulty(self) -> Row:
        value = name_of("difficulties", self._session.choices.difficulty)
        adjust = partial(self._cycle, "difficulty", self._session.difficulties())
        return Row(say("lobby.difficulty"), value=value, adjust=adjust)

    def vows(self) -> Row:
        return vows_row(self._window, self._on_change)

    def switch(self, name: str) -> Row:
        """The row for a field of `Choices` that is on or off."""
        return Row(
            say(f"lobby.{name}"),
            value=say("menu.on" if getattr(self._session.choices, name) else "menu.off"),
            adjust=partial(self._cycle, name, (False, True)),
            note=say(f"lobby.{name}_note"),
        )

    def seed(self) -> list[Row]:
        """The seed's row, if the level is generated."""
        window, choices = self._window, self._session.choices
        if choices.level not in self._session.library.content.boards:
            return []
        seed = choices.seed
        row = Row(
            say("lobby.seed"),
            lambda _: window.push(SeedEntry(window, self._use_seed)),
            value=str(seed) if isinstance(seed, int) else say(f"lobby.{seed}", seed=daily_seed()),
            adjust=partial(self._cycle, "seed", ("random", "daily")),
            note=say("lobby.seed_note"),
        )
        return [row]

    def limits(self) -> list[Row]:
        """The kills and the time that end a versus match."""
        choices, rules = self._session.choices, self._session.mode.versus
        assert rules
        kills, seconds = choices.kill_limit or rules.kill_limit, choices.time_limit or rules.time_limit
        minutes = say("versus.minutes", count=f"{seconds / 60:.3g}")
        return [
            self._limit("kill_limit", KILL_LIMITS, kills, str(kills)),
            self._limit("time_limit", TIME_LIMITS, seconds, minutes),
        ]

    def _limit(self, name: str, usual: tuple[int, ...], current: int, text: str) -> Row:
        """A mode's own limit may not be among the usual values."""

        def adjust(steps: int) -> None:
            self._set(name, cycled(sorted({*usual, current}), current, steps))

        return Row(say(f"versus.{name}"), value=text, adjust=adjust, note=say("versus.limit_note"))

    def _use_seed(self, seed: int) -> None:
        self._set("seed", seed)

    def _cycle(self, name: str, values: Sequence[object], steps: int) -> None:
        self._set(name, cycled(values, getattr(self._session.choices, name), steps))

    def _set(self, name: str, value: object) -> None:
        setattr(self._session.choices, name, value)
        self._on_change()
