"""Turns the lobby's choices into the settings of a run, and a saved run back into choices."""

from components.command import Occupant
from components.run import RunSettings
from game.play.choices import Choices
from game.play.seeds import random_seed, seed_for_retry
from game.storage.daily import seed_of_day, today, twist_of_day
from game.storage.saved_runs import SavedRun
from systems.content import Content


def settings_from(
    choices: Choices, party: tuple[Occupant | None, ...], locked: tuple[str, ...], content: Content
) -> RunSettings:
    """`locked` is what the player has not unlocked yet. Each call draws a new random seed."""
    seed, vows, twist = choices.seed, choices.vows, choices.twist
    if seed == "daily":
        # Nothing that this player has chosen or earned may make it differ from anyone else's.
        day = today()
        seed, twist = seed_of_day(day), twist_of_day(day, content.twists)
        vows = locked = ()
    elif seed == "random":
        seed = random_seed()
    return RunSettings(
        vows=vows,
        twist=twist,
        locked=locked,
        mode=choices.mode,
        level=choices.level,
        party=party,
        difficulty=choices.difficulty,
        dynamic=choices.dynamic,
        tutorial=choices.tutorial,
        seed=seed,
        kill_limit=choices.kill_limit,
        time_limit=choices.time_limit,
    )


def choices_from(saved: SavedRun) -> Choices:
    """The choices that a saved run was started with."""
    settings = saved.settings
    return Choices(
        mode=settings.mode,
        level=settings.level,
        difficulty=settings.difficulty,
        dynamic=settings.dynamic,
        seed=seed_for_retry(saved),
        vows=settings.vows,
        twist="" if saved.conditions.seed_choice == "daily" else settings.twist,
    )
