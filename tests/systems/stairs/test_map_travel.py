"""The map takes the party back to a cleared room."""

from math import dist

import pytest

from components import Command, events
from components.level import Rect, Zone
from game.network.host.seat_input import SeatInput
from game.network.presses import HeldPresses
from game.network.wire.commands import held_part, pack_command, unpack_command
from game.network.wire.packets import Ticks
from game.replay.commands import command_table, read_commands
from tests.systems.staging import fight, floor, kill_enemies

PUZZLE, HALL, UNSEEN = 1, 2, 3
ZONES = (
    Zone(name="puzzle", area=Rect(1, 1, 20, 15), kind="puzzle"),
    fight(1, area=(30, 1, 20, 15), spawns=((40.5, 8.5), (48.5, 2.5))),
    fight(1, name="unseen", area=(60, 1, 20, 15), spawns=((70.5, 8.5),)),
)


def go_to_hall(arena):
    arena.open(floor(width=90), players=2, zones=ZONES).step()
    arena.knight(at=(32.5, 8.5))
    arena.until(events.EncounterStarted)


def party(arena):
    return [arena.position(arena.knight(seat=seat)) for seat in (0, 1)]


def test_any_seat_takes_everyone_to_where_they_came_into_a_puzzle_and_back_to_a_fight_that_was_won(arena):
    go_to_hall(arena)
    kill_enemies(arena)
    assert [room.can_travel_to for room in arena.scene.rooms] == [True, True, False]

    arena.step(Command(), Command(travel=PUZZLE))
    assert all(dist(at, (2.5, 2.5)) < 2 for at in party(arena))

    arena.step(Command(travel=HALL))
    assert all(dist(at, (40.5, 8.5)) < 2 for at in party(arena))
    assert dist(*party(arena)) >= 1


def test_nobody_travels_during_a_fight(arena):
    go_to_hall(arena)
    before = party(arena)

    arena.step(Command(travel=PUZZLE))

    assert party(arena) == before
    assert not any(room.can_travel_to for room in arena.scene.rooms)


@pytest.mark.parametrize(
    "commands", [[Command(travel=n)] for n in (UNSEEN, 4, -1)] + [[Command()] * 2 + [Command(travel=1)]]
)
def test_a_room_that_is_not_cleared_or_not_there_and_an_empty_seat_are_ignored(arena, commands):
    go_to_hall(arena)
    kill_enemies(arena)
    before = party(arena)

    arena.step(*commands)

    assert party(arena) == before


def test_the_choice_survives_a_replay_and_a_packet():
    command = Command(move=(3, -4), travel=300)
    packet = Ticks(run=1, first_tick=1, seats=1, rows=(pack_command(command), pack_command(Command())))

    assert read_commands(command_table([(0, {0: command})]), [{}]) == [{0: command}]
    assert [unpack_command(row) for row in Ticks.unpack(packet.pack()).rows] == [command, Command()]


def test_over_the_network_a_late_or_held_choice_counts_exactly_once():
    late, held = SeatInput(is_present=True), HeldPresses()
    late.take(1)
    late.receive(1, Command(travel=2), host_tick=1)
    held.keep({0: Command(travel=2)})

    assert [late.take(tick).travel for tick in (2, 3)] == [2, 0]
    assert [held.add_to({0: Command()})[0].travel for _ in range(2)] == [2, 0]
    assert held_part(Command(travel=2)) == Command()
