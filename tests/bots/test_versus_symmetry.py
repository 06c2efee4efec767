"""A bot plays the same for Moon as for Sun, so that equal teams win equally often."""

from dataclasses import replace
from random import Random

import pytest

from components.command import Occupant
from components.level import Rect
from components.run import RunSettings
from components.scene import ShotRow
from components.units import NO_SEAT
from game.bots import BOTS
from game.match import Match
from systems.physics.grids import grid_of


def opposite(seat):
    return seat if seat == NO_SEAT else seat ^ 1


def mirrored(scene):
    """A Scene turned by 180 degrees, with the teams swapped. An arena's terrain is the same either way."""
    grid, last = grid_of(scene.terrain), scene.terrain.tiles.size - 1
    width, height = (a + b for a, b in zip(grid.centre(0), grid.centre(last), strict=True))

    def actor(each):
        return replace(
            each,
            x=width - each.x,
            y=height - each.y,
            facing=(-each.facing[0], -each.facing[1]),
            aim=(-each.aim[0], -each.aim[1]),
            seat=opposite(each.seat),
            team=each.team ^ 1,
        )

    def fixture(each):
        area = each.area
        x, y = width - area.x - area.width, height - area.y - area.height
        return each._replace(area=Rect(round(x), round(y), area.width, area.height))

    table = scene.shots.table.astype(float)
    table[: ShotRow.RADIUS] *= -1
    table[ShotRow.X] += width
    table[ShotRow.Y] += height
    table[ShotRow.SEAT] = [opposite(int(seat)) for seat in table[ShotRow.SEAT]]
    return replace(
        scene,
        actors=tuple(map(actor, scene.actors)),
        shots=replace(scene.shots, table=table),
        fixtures=tuple(map(fixture, scene.fixtures)),
        columns=tuple(each._replace(cell=last - each.cell) for each in scene.columns),
        telegraphs=tuple(
            each._replace(
                x=width - each.x, y=height - each.y, direction=(-each.direction[0], -each.direction[1])
            )
            for each in scene.telegraphs
        ),
        seats=tuple(seat._replace(seat=seat.seat ^ 1, team=seat.team ^ 1) for seat in scene.seats),
    )


def differences(content, level, seed, ticks):
    """Each tick and seat at which a bot's twin, shown the mirrored match, does not mirror its Command."""
    party = tuple(Occupant(colour=seat, bot=True) for seat in range(6))
    bots = [BOTS["skilled"](seat, Random(6 * seed + seat)) for seat in range(6)]
    twins = [BOTS["skilled"](seat ^ 1, Random(6 * seed + seat)) for seat in range(6)]
    with Match(RunSettings(mode="versus", level=level, party=party, seed=seed), content) as match:
        for tick in range(ticks):
            commands, mirror = [bot.command(match.scene) for bot in bots], mirrored(match.scene)
            for seat, (command, twin) in enumerate(zip(commands, twins, strict=True)):
                other = twin.command(mirror)
                sticks = zip(command.move + command.aim, other.move + other.aim, strict=True)
                # The last bit of a float can round a stick to the next step.
                if any(abs(a + b) > 1 for a, b in sticks) or command != replace(
                    other, move=command.move, aim=command.aim
                ):
                    yield tick, seat, command, other
            match.step(commands)


@pytest.mark.parametrize("level", ["colonnade", "floodgates", "moon_garden", "organ_pipes"])
def test_shown_the_mirrored_match_a_bot_gives_the_mirrored_commands(content, level):
    assert next(differences(content, level, seed=1, ticks=720), None) is None
