"""Words about a run and its settings, for the menus."""

from collections.abc import Iterable
from pathlib import PurePath

from components.run import Summary
from game.content.words import clock_time, name_of, say, title_of
from game.play.session import Session
from game.storage.saved_runs import SavedRun
from systems.content import Content
from systems.run_status.endless_rounds import waves_before


def level_name(level: str) -> str:
    """A level that was given as a path is called by its file's name."""
    return name_of("levels", PurePath(level).stem if level.lower().endswith((".tmx", ".tmj")) else level)


def vow_count(count: int) -> str:
    """A number of vows, in words."""
    return say(f"progress.vows_{min(2, count)}", count=count)


def vow_titles(vows: Iterable[str], content: Content) -> str:
    """A list of vows. One whose mod is off is called by its file's name."""
    known = content.vows
    return ", ".join(title_of("vow", it, known[it]) if it in known else name_of("vows", it) for it in vows)


def twist_title(twist: str, content: Content) -> str:
    """What a twist is called, even if its mod is off."""
    known = content.twists
    return title_of("twist", twist, known[twist]) if twist in known else name_of("twists", twist)


def continue_note(saved: SavedRun, session: Session) -> str:
    """Where a saved run will go on from: its floor, or in an endless run its wave."""
    settings = saved.settings
    assert settings.resume
    level, mode = level_name(settings.level), session.library.content.modes.get(settings.mode)
    if mode and mode.endless:
        wave = waves_before(mode.endless, settings.resume.zones_cleared) + 1
        return say("endless.continue_note", level=level, number=wave)
    if saved.conditions.seed_choice == "daily":
        level = say("progress.daily")
    return say("title.continue_note", level=level, floor=settings.resume.floor)


def run_line(summary: Summary, session: Session) -> str:
    """Level, floor, difficulty, vows, twist, time and seed. In versus, only the arena and the time."""
    settings, floor = summary.settings, summary.floor
    if summary.team_scores:
        return say("menu.separator").join([level_name(settings.level), clock_time(summary.ticks)])
    difficulty = name_of("difficulties", settings.difficulty)
    parts = [
        level_name(settings.level),
        *([say("pause.floor", floor=floor)] if settings.level in session.library.content.boards else []),
        *([say("endless.wave", number=summary.waves)] if summary.waves else []),
        say("results.dynamic", difficulty=difficulty) if settings.dynamic else difficulty,
        *([vow_count(len(settings.vows))] if settings.vows else []),
        *([twist_title(settings.twist, session.library.content)] if settings.twist else []),
        clock_time(summary.ticks),
        say("results.seed", seed=settings.seed),
    ]
    return say("menu.separator").join(parts)
