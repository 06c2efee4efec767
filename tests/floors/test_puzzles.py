"""One knight can solve each puzzle, in a real match."""

from dataclasses import replace

import pytest

from components import events
from components.command import Occupant
from components.run import RunSettings
from components.units import ticks
from game.bots import make_bot
from game.match import Match

ON_THE_ROUTE = ["two_levers", "drowned_ford", "twin_plates", "root_cellar", "three_seals", "orb_lock"]
DEAD_ENDS = ["held_gate", "far_bank"]


def happenings(content, puzzle, **shape):
    """The events of a lone bot's first minute on a floor with no enemies."""
    plan = replace(content.boards["descent"], rooms=("landing", puzzle, "stair_court"), budget=0, vault="")
    plan = replace(plan, **{"route": (), "sides": (), "extras": (), "guardian": "", **shape})
    settings = RunSettings(level="descent", party=(Occupant(colour=0, bot=True),))
    bot = make_bot("skilled", 0, 0)
    with Match(settings, replace(content, boards={**content.boards, "descent": plan})) as match:
        while match.tick < ticks(60):
            yield from match.step([bot.command(match.scene)]).events


@pytest.mark.parametrize("puzzle", ON_THE_ROUTE)
def test_a_lone_knight_gets_through(built_in, puzzle):
    assert any(
        isinstance(event, events.Crossed) and event.place == "Stair Court"
        for event in happenings(built_in, puzzle, route=("puzzle",))
    )


@pytest.mark.parametrize("puzzle", DEAD_ENDS)
def test_a_lone_knight_opens_the_chest_and_gets_out_again(built_in, puzzle):
    seen = happenings(built_in, puzzle, sides=("puzzle",))

    assert any(isinstance(event, events.Used) and event.archetype == "coffer" for event in seen)
    assert any(isinstance(event, events.Used) and event.archetype == "stairs_down" for event in seen)


@pytest.mark.parametrize("room", ["long_leap", "pilgrims_run"])
def test_a_bot_passes_by_a_room_that_needs_a_leap(built_in, room):
    seen = happenings(built_in, room, sides=("puzzle",))

    assert any(isinstance(event, events.Used) and event.archetype == "stairs_down" for event in seen)
