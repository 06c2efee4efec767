"""The loop between the seats and a source of Scenes, with no window."""

import pytest

from components.command import Command, Occupant
from components.run import RunSettings
from game.devices.device import Device
from game.devices.party import BOT, Party
from game.match import Match
from game.play.loop import PlayLoop
from game.play.party_seats import PartySeats
from game.storage.options import Options

TICK = 1 / 60 + 1e-9


class Table:
    """A person who holds right and a bot, playing a match whose Commands are noted."""

    def __init__(self, content):
        self.party, self.keyboard, options = Party(), Device("keyboard"), Options()
        self.keyboard.held.add(options.bindings["keyboard"]["right"])
        self.party.join(self.keyboard)
        self.party.join(BOT)
        settings = RunSettings(level="temple", party=self.party.occupants, seed=1)
        self.match, self.heard = Match(settings, content), []
        self.can_pause, self.paused = True, False
        seats = PartySeats(self.party, settings, lambda: options, lambda: (0, 0))
        self.loop = PlayLoop(seats, self, lambda: self.paused)

    @property
    def scene(self):
        return self.match.scene

    def step(self, commands):
        self.heard.append(commands)
        return self.match.step(commands)

    def play(self, ticks):
        return [scene for _ in range(ticks) for scene in self.loop.advance(TICK)]


@pytest.fixture
def table(content):
    table = Table(content)
    yield table
    table.match.close()


def test_each_seat_gives_one_command_a_tick(table):
    assert [scene.tick for scene in table.loop.advance(3 * TICK)] == [1, 2, 3]
    assert [(sorted(commands), commands[0].move) for commands in table.heard] == [([0, 1], (127, 0))] * 3


def test_a_pause_stops_the_ticks_that_are_left_of_a_frame_and_holds_the_blend(table):
    for _ in table.loop.advance(4.5 * TICK):
        table.paused = True
    assert not list(table.loop.advance(1.25 * TICK))
    assert (table.scene.tick, table.loop.blend) == (1, pytest.approx(0.5))


def test_a_source_that_cannot_pause_runs_on_under_a_menu_with_the_people_standing_still(table):
    table.can_pause, table.paused = False, True

    assert len(table.play(120)) == 120
    assert all(commands[0] == Command() for commands in table.heard)
    assert any(commands[1].move != (0, 0) for commands in table.heard)


def test_a_change_to_the_party_is_announced_once(table):
    table.party.join(Device("pad"))
    table.party.leave(1)
    table.play(2)

    first, second = table.heard
    assert (first[1].leave, first[2].join) == (True, Occupant(colour=2, bot=False))
    assert {seat: command.join for seat, command in second.items()} == {0: None, 2: None}
    assert [view.seat for view in table.scene.seats] == [0, 2]
