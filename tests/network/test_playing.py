"""How a run feels and what it costs, and what happens when a machine or the network fails."""

from dataclasses import replace
from itertools import count, pairwise, product
from types import SimpleNamespace

import esper
import numpy as np
import pytest

from components import MapObject
from components.command import MOVE_STEPS, Command, quantised_aim, quantised_move
from components.events import BoardEntered, Dashed, Died, MatchEnded, ShotFired
from components.run import Lives
from components.scene import ShotRow
from game.network.guest.client import Stage
from game.network.host.run import MAX_LOADING_SECONDS
from game.network.host.seat_input import SeatInput
from game.network.wire.commands import pack_command
from game.network.wire.packets import Hold, Inputs
from game.replay.track import Track
from game.replay.verify import verify
from tests.network.table import FAR, LAN, POOR

RIGHT = Command(move=(MOVE_STEPS, 0))


def idle(seat, scene):
    return Command()


def knight(scene, seat):
    return next(actor for actor in scene.actors if actor.role == "knight" and actor.seat == seat)


def ordered(run):
    """The Commands that the host uses from now on, by tick."""
    ticks = {}
    run.on_tick = lambda commands, scene: ticks.update({scene.tick: commands})
    return ticks


def replay_verifies(guest, folder):
    guest.run.recorder.save(path := folder / "guest.replay")
    return verify(Track(path)).passed


@pytest.mark.parametrize("quality", [LAN, POOR, FAR], ids=["lan", "poor", "far"])
def test_play_keeps_full_speed_and_every_command_is_in_time(make_table, quality):
    table = make_table(quality, bot="random")
    guest = table.join()
    used, given = ordered(run := table.start()), {}
    numbers = count()
    guest.script = lambda seat, scene: given.setdefault(scene.tick + 1, Command(move=(next(numbers) % 99, 0)))
    table.frames(60)
    host_began, guest_began = run.scene.tick, guest.run.scene.tick
    table.frames(360)
    assert run.scene.tick - host_began == 360
    assert abs(guest.run.scene.tick - guest_began - 360) <= 3
    late = [tick for tick in range(guest_began + 1, run.scene.tick) if used[tick][1] != given.get(tick)]
    assert len(late) <= 1
    table.finish()
    assert guest.run.resyncs == 0


def test_your_own_move_aim_shot_and_dash_show_on_the_next_frame(make_table):
    table = make_table(FAR, bot="idle")
    guest = table.join()
    table.start()
    table.frames(120)
    before = knight(guest.run.scene, 1)
    scene = guest.run.step({1: replace(RIGHT, aim=(0, -9), fire=True)})
    assert knight(scene, 1).x > before.x
    assert knight(scene, 1).aim == (0, -1)
    assert ShotFired in map(type, scene.events)
    assert Dashed in map(type, guest.run.step({1: replace(RIGHT, dash=True)}).events)


def test_when_nobody_else_changes_anything_what_you_saw_is_what_happened(make_table):
    table = make_table(POOR)
    table.host.end.set_players({})
    guest = table.join()
    table.start()
    table.frames(900)

    def seen(machine):
        return {
            scene.tick: ([(a.id, a.x, a.y, a.health) for a in scene.actors], scene.shots.table.tobytes())
            for scene in machine.scenes
        }

    ours, theirs = seen(guest), seen(table.host)
    assert table.host.events(Died)
    assert all(ours[tick] == theirs[tick] for tick in range(90, table.host.run.scene.tick))


def test_knights_die_once_and_only_when_it_is_certain(make_table):
    table = make_table(POOR, mode="versus", level="colonnade")
    guest = table.join()
    for seat in range(2, 6):
        table.host.end.set_bot(seat)
    table.start()
    table.until(lambda: sum(event.seat >= 0 for event in table.host.events(Died)) >= 2, 90)
    table.finish()
    table.frames(1)

    def deaths(machine):
        return [(event.body, event.cause) for event in machine.events(Died) if event.seat >= 0]

    assert deaths(guest) == deaths(table.host)[: len(deaths(guest))]
    assert len(deaths(guest)) >= 2


def test_each_shot_and_dash_is_shown_once_though_every_tick_is_run_again(make_table):
    table = make_table(POOR, mode="versus", level="colonnade")
    guest = table.join()
    happened = []
    table.start().on_tick = lambda commands, scene: happened.extend(scene.events)

    def wiggle(seat, scene):
        is_on = 60 < scene.tick < 300
        return Command(aim=(scene.tick % 9, 50), fire=is_on, dash=is_on and scene.tick % 70 == 0)

    table.host.script = guest.script = wiggle
    table.frames(400)
    for kind, seat in product((ShotFired, Dashed), (0, 1)):
        real = sum(isinstance(event, kind) and event.seat == seat for event in happened)
        for own_seat, machine in enumerate((table.host, guest)):
            shown = sum(event.seat == seat for event in machine.events(kind))
            # The other player is guessed to go on firing until word comes that they have stopped.
            assert 2 <= real <= shown <= real + 2 * (kind is ShotFired and seat != own_seat)


def test_corrections_glide(make_table):
    table = make_table(FAR, bot="idle", mode="versus", level="colonnade")
    guest = table.join()
    table.start()
    table.host.script = lambda seat, scene: Command(
        move=(MOVE_STEPS if scene.tick // 30 % 2 else -MOVE_STEPS, 0)
    )
    table.frames(240)

    def longest_step(machine):
        return max(abs(knight(a, 0).x - knight(b, 0).x) for a, b in pairwise(machine.scenes[60:240]))

    # Without smoothing, each turn would be a jump of twice the twenty ticks that were guessed wrong.
    assert longest_step(guest) < 12 * longest_step(table.host)


def test_an_opponents_bullets_glide_too(make_table):
    table = make_table(FAR, bot="idle", mode="versus", level="colonnade")
    guest = table.join()
    table.start()
    table.host.script = lambda seat, scene: Command(aim=(8 if scene.tick // 30 % 2 else -8, -100), fire=True)
    table.frames(330)
    slips = []
    for before, after in pairwise(scene.shots for scene in guest.scenes):
        _, old, new = np.intersect1d(before.ids, after.ids, return_indices=True)
        slips += list(abs(after.table[ShotRow.X, new] - before.table[ShotRow.X, old]))
    assert 0 < max(slips) < 0.25


@pytest.mark.parametrize("outage", [0, 8, 20])
def test_a_press_is_never_dropped_or_doubled(make_table, outage):
    table = make_table(POOR, bot="idle")
    guest = table.join()
    used, numbers, pressed = ordered(table.start()), count(), []
    table.frames(60)
    guest.script = lambda seat, scene: pressed.append(next(numbers) % 7 < 2) or Command(next_card=pressed[-1])
    for _ in range(3):
        table.frames(90)
        guest.port.is_cut_off = True
        table.frames(outage)
        guest.port.is_cut_off = False
    guest.script = idle
    table.frames(120)
    assert sum(tick[1].next_card for tick in used.values()) == sum(pressed) > 70


def test_each_choice_on_the_map_reaches_the_host_once_even_through_an_outage(make_table):
    table = make_table(POOR, bot="idle")
    guest = table.join()
    used, waiting = ordered(table.start()), []
    guest.script = lambda seat, scene: Command(travel=waiting.pop() if waiting else 0)
    for room, outage in (300, 0), (2, 15):
        table.frames(60)
        waiting.append(room)
        guest.port.is_cut_off = True
        table.frames(outage)
        guest.port.is_cut_off = False
    table.frames(60)
    assert [tick[1].travel for tick in used.values() if tick[1].travel] == [300, 2]


def test_a_late_command_is_replaced_by_the_last_less_its_presses():
    seat = SeatInput(is_present=True)
    seat.receive(1, replace(RIGHT, dash=True), 0)
    assert (seat.take(1).dash, seat.take(2)) == (True, RIGHT)
    for _ in range(2):
        seat.receive(2, Command(melee=True, use=True), 2)
    seat.receive(3, Command(), 2)
    seat.receive(4, Command(), 2)
    assert (seat.take(3), seat.take(4)) == (Command(melee=True, use=True), Command())


def test_a_guest_can_send_only_its_own_seats_commands(make_table):
    table = make_table(bot="idle")
    guest = table.join()
    used = ordered(table.start())
    guest.run.seats = {0, 1, 2}
    for _ in range(60):
        guest.run.step(dict.fromkeys(range(3), replace(RIGHT, leave=True)))
        table.host.frame()
        table.network.now += 1 / 60
        guest.end.poll()
        guest.run.seats = {0, 1, 2}
    assert used[max(used)] == {0: Command(), 1: RIGHT, 2: Command(), 3: Command()}


@pytest.mark.parametrize("players", [1, 5])
def test_six_restless_seats_stay_within_the_budget(make_table, players):
    table = make_table(POOR, mode="versus", level="colonnade")
    guest = table.join(players=players)
    table.host.end.set_players(dict.fromkeys(range(6 - players), "Ann"))

    def restless(seat, scene):
        """Both sticks move on every tick."""
        x, y = scene.tick % 50 - 25 + seat, scene.tick % 31 - 15
        return Command(move=quantised_move(x / 30, y / 30), aim=quantised_aim(y, x), fire=True, dash=x == y)

    table.host.script = guest.script = restless
    table.start()
    sent, received = guest.port.bytes_sent, guest.port.bytes_received
    table.frames(360)
    assert (guest.port.bytes_sent - sent) / 6 < 8000
    assert (guest.port.bytes_received - received) / 6 < 12000


@pytest.mark.parametrize("fault", ["frozen", "cut off"])
def test_a_bot_holds_the_seat_of_a_silent_guest_until_it_is_back(make_table, fault):
    table = make_table(POOR, bot="idle")
    bob, cy = table.join(), table.join("Cy")
    run = table.start()
    table.frames(60)
    began, seconds = (run.scene.tick, cy.run.scene.tick), 6 if fault == "frozen" else 3
    bob.is_frozen, bob.port.is_cut_off = fault == "frozen", fault == "cut off"
    table.frames(seconds * 60)
    assert run.scene.tick - began[0] == seconds * 60
    assert abs(cy.run.scene.tick - began[1] - seconds * 60) <= 3
    assert run.scene.seats[1].bot
    assert cy.end.lobby.seats[1].away
    bob.is_frozen = bob.port.is_cut_off = False
    assert table.until(lambda: not run.scene.seats[1].bot) < 4
    table.frames(60)
    table.finish()
    assert (bob.end.stage, bob.run.resyncs) == (Stage.JOINED, 0)


@pytest.mark.parametrize("says_goodbye", [True, False])
def test_a_lost_guest_comes_back_to_its_own_seat(make_table, says_goodbye):
    table = make_table(POOR, bot="idle", seats=2)
    bob = table.join()
    run = table.start()
    bob.port.is_cut_off = not says_goodbye
    bob.end.close()
    table.frames(120)
    assert table.join("Cy").seats == []
    again = table.join()
    table.until(lambda: again.run and not run.scene.seats[1].bot)
    assert again.seats == [1]
    table.finish()


def test_a_namesake_cannot_take_the_seat_of_a_guest_that_is_still_connected(make_table):
    table = make_table(bot="idle", seats=2)
    bob = table.join()
    run = table.start()
    bob.is_frozen = True
    table.frames(90)
    namesake = table.join(home="elsewhere")
    assert namesake.seats == []
    namesake.end.set_players({1: "Bob 0"})
    table.frames(10)
    bob.is_frozen = False
    table.until(lambda: not run.scene.seats[1].bot)
    assert (namesake.seats, bob.seats) == ([], [1])
    bob.end.close()
    table.until(lambda: namesake.seats == [1])
    table.finish()


def test_a_second_copy_on_the_same_computer_does_not_cost_a_frozen_guest_its_place(make_table):
    table = make_table(bot="idle")
    bob = table.join()
    run = table.start()
    bob.is_frozen = True
    table.frames(90)
    copy = table.join()
    bob.is_frozen = False
    table.until(lambda: [view.bot for view in run.scene.seats] == [False] * 3)
    assert (copy.seats, bob.seats) == ([1], [2])
    table.finish()


def test_a_late_joiner_plays_at_once_and_its_replay_is_whole(make_table, tmp_path):
    table = make_table(POOR, level="descent")
    run = table.start()
    table.frames(300)
    guest = table.join()
    assert table.until(lambda: guest.run and [view.bot for view in run.scene.seats] == [False, False]) < 5
    table.frames(60)
    table.finish()
    assert (guest.run.recorder.frames - 1, guest.run.resyncs) == (run.ending[0].ticks, 0)
    assert replay_verifies(guest, tmp_path)


@pytest.mark.parametrize("frames_left", [300, 0])
def test_a_guest_that_differs_is_resynced_and_leaves_a_report(make_table, tmp_path, frames_left):
    table = make_table(POOR)
    guest = table.join()
    run = table.start()
    table.frames(60)
    guest.run._match.enter()[Lives].left += 1
    table.frames(frames_left)
    table.finish()
    assert guest.run.resyncs == run.resyncs == 1
    assert "differed from the host at tick" in guest.run.reports[0].read_text()
    assert replay_verifies(guest, tmp_path)


@pytest.mark.parametrize("says_goodbye", [True, False])
def test_when_the_host_goes_guests_are_told_and_keep_their_replay(make_table, tmp_path, says_goodbye):
    table = make_table(POOR)
    guest = table.join()
    table.start()
    table.frames(120)
    table.host.port.is_cut_off = not says_goodbye
    table.host.end.close()
    table.host.is_frozen = True
    assert table.until(lambda: guest.end.problem) < (1 if says_goodbye else 5)
    assert guest.end.problem.reason == ("host_left" if says_goodbye else "host_lost")
    guest.end.close()
    assert guest.run.recorder.frames > 100
    assert replay_verifies(guest, tmp_path)


def test_in_coop_the_hosts_pause_stops_everyone_and_a_guests_does_not(make_table):
    table = make_table(POOR)
    guest = table.join()
    run = table.start()
    guest.is_paused = True
    table.frames(60)
    assert run.scene.tick > 60
    table.host.is_paused = True
    table.frames(60)
    stopped_at = guest.run.scene.tick
    table.frames(400)
    assert (guest.run.hold, guest.run.scene.tick) == (Hold.PAUSED, stopped_at)
    table.host.is_paused = False
    table.frames(120)
    assert (guest.run.hold, run.away) == (Hold.NONE, set())
    assert guest.run.scene.tick > stopped_at + 90
    table.finish()


def test_in_versus_the_host_plays_as_far_ahead_as_its_opponent_and_as_promptly(make_table):
    table = make_table(POOR, bot="idle", mode="versus", level="colonnade")
    guest = table.join()
    used = ordered(run := table.start())
    numbers, pressed = count(), []
    table.host.script = lambda seat, scene: (
        pressed.append(next(numbers) % 3 == 0) or Command(next_card=pressed[-1])
    )
    table.frames(240)
    table.host.script = idle
    assert 9 <= run.scene.tick - run.match.tick <= 14
    before = knight(run.scene, 0)
    assert knight(run.step({0: RIGHT}), 0).x > before.x
    guest.end.close()
    table.until(lambda: run.scene.tick - run.match.tick <= 2)
    table.frames(10)
    assert sum(tick[0].next_card for tick in used.values()) == sum(pressed)


def test_in_versus_the_hosts_bots_learn_of_a_guests_move_no_sooner_than_it_would_of_theirs(
    make_table, monkeypatch
):
    table, seen = make_table(POOR, bot="idle", mode="versus", level="colonnade", seats=2), []
    watcher = SimpleNamespace(command=lambda scene: seen.append(scene) or Command())
    monkeypatch.setattr("game.network.host.run.make_bot", lambda *_: watcher)
    guest = table.join()
    table.host.end.set_players({})
    table.host.end.set_bot(0)
    run = table.start()
    table.frames(200)
    before = knight(guest.run.scene, 1)
    guest.script = lambda seat, scene: RIGHT
    table.until(lambda: knight(run.match.scene, 1).x != before.x)
    moved_at = run.match.tick
    table.frames(5)
    assert next(scene.tick for scene in seen[100:] if knight(scene, 1).x != before.x) >= moved_at + 9


def test_in_versus_nobody_pauses(make_table):
    table = make_table(mode="versus", level="colonnade")
    table.join()
    assert not table.start().can_pause


@pytest.mark.parametrize(("loading_seconds", "waited"), [(1, 1), (8, MAX_LOADING_SECONDS)])
def test_a_new_floor_waits_for_a_slow_machine_but_not_for_ever(make_table, loading_seconds, waited):
    table = make_table(POOR, level="descent", bot="idle")
    run = table.start()
    here = knight(run.scene, 0)
    esper.add_component(
        run.match.debug.spawn("stairs_down", (here.x, here.y)), MapObject(name="", leads_to="descent_grove")
    )
    guest = table.join()
    table.until(lambda: [view.bot for view in run.scene.seats] == [False, False])
    table.host.script = lambda seat, scene: Command(use=scene.hud.floor == 1)
    table.until(lambda: run.scene.hud.floor == 2)
    guest.is_frozen, arrived_at = True, run.scene.tick
    assert guest.run.scene.hud.floor == 1
    table.frames(loading_seconds * 60)
    assert run.scene.tick - arrived_at == pytest.approx((loading_seconds - waited) * 60, abs=2)
    guest.is_frozen = False
    table.frames(180)
    assert (guest.run.scene.hud.floor, run.away) == (2, set())
    assert len(guest.events(BoardEntered)) == len(table.host.events(BoardEntered))
    table.finish()


def test_the_end_is_shown_once_and_a_retry_follows(make_table):
    table = make_table(POOR, bot="random", difficulty="hard")
    guest = table.join()
    run = table.start()
    table.frames(5)
    for match in run.match, guest.run._match:
        match.enter()[Lives].left = 0
    table.until(lambda: guest.run.scene.result, 200)
    assert guest.run.ending == run.ending
    table.frames(30)
    assert len(guest.events(MatchEnded)) == 1
    first = guest.run
    table.start()
    table.frames(60)
    assert guest.run is not first
    table.finish()
    table.host.end.end_run()
    table.until(lambda: not guest.end.lobby.playing)


def test_late_commands_that_arrive_out_of_order_leave_the_newest_standing_in():
    seat = SeatInput(is_present=True)
    seat.take(1)
    seat.take(2)

    seat.receive(2, RIGHT, 2)
    seat.receive(1, Command(), 2)

    assert seat.take(3) == RIGHT


def test_commands_for_another_guests_seat_do_not_disturb_that_guests_own(make_table):
    table = make_table(bot="idle")
    owner, other = table.join("Bob"), table.join("Cy")
    owner.script = lambda seat, scene: RIGHT
    run = table.start()
    table.frames(20)
    used = ordered(run)

    rows = (pack_command(Command()),)
    run.receive(
        other.end.machine, Inputs(run=run.number, first_tick=run.scene.tick + 1, seats=(1,), rows=rows)
    )
    table.frames(3)

    assert (owner.seats, used[min(used)][1]) == ([1], RIGHT)
