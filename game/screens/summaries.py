"""Turns a run into text, for the pause and results screens."""

from pathlib import PurePath

from components.run import Summary
from game.content.words import clock_time, name_of, say
from game.play.session import Session


def level_name(level: str) -> str:
    """A level that was given as a path is called by its file's name."""
    return name_of("levels", PurePath(level).stem if level.lower().endswith((".tmx", ".tmj")) else level)


def run_line(summary: Summary, session: Session) -> str:
    """Level, floor, difficulty, time and seed. In versus, only the arena and the time."""
    settings, floor = summary.settings, summary.floor
    if summary.team_scores:
        return say("menu.separator").join([level_name(settings.level), clock_time(summary.ticks)])
    difficulty = name_of("difficulties", settings.difficulty)
    parts = [
        level_name(settings.level),
        *([say("pause.floor", floor=floor)] if settings.level in session.library.content.boards else []),
        say("results.dynamic", difficulty=difficulty) if settings.dynamic else difficulty,
        clock_time(summary.ticks),
        say("results.seed", seed=settings.seed),
    ]
    return say("menu.separator").join(parts)
