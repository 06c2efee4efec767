"""Hosting and joining from the window, on a network in memory."""

from game.content.new_mod import write_mod
from game.replay.track import Track
from game.replay.verify import verify
from tests.window.driver import Keyboard, Pad
from tests.window.fake_lan import CODE

OTHER = "lan.machines[-1]"


def spell(player, text):
    for key in (*text, "Done"):
        player.choose(key)


def test_a_pad_joins_from_the_list_plays_is_dropped_and_gets_its_seat_back(launch, tmp_path):
    write_mod(tmp_path / "starter")
    game = launch()
    pad = Pad(game)
    game(f"lan.host(mods=[{str(tmp_path / 'starter')!r}]) and None")
    pad.choose("Join")
    assert game("screen, lan.opened") == ["TextEntry", 0]
    spell(pad, "BO")
    assert game("screen, session.options.player_name") == ["Join", "Bo"]

    pad.choose("Hal")
    spell(pad, "X")
    game.until("top.problem")
    assert game("top.words()") == ["Could not join", "That is not the host's code."]
    pad.press("accept", "other")
    spell(pad, CODE)
    game.until("top.rows()[0].label == 'Download'")
    assert not list(game.home.glob("downloads/*"))
    pad.press("accept")
    game.until("screen == 'GuestLobby'")
    assert game("link.names, session.library.mods != ()") == [{"0": "Hal", "1": "Bo"}, True]
    pad.press("accept")
    game.until(f"{OTHER}.peer.lobby.is_ready")

    game(f"{OTHER}.start() and None")
    game.until("screen == 'NetworkRun' and scene.tick > 60")
    before = game("knight(1).x")
    pad.play(move=(127, 0))
    assert game("frames(draw=False), knight(1).x")[1] > before, "its own move shows on the next frame"
    pad.play()
    pad.press("pause")
    tick = game(f"{OTHER}.peer.run.scene.tick")
    assert game(f"frames(30, draw=False), screen, {OTHER}.peer.run.scene.tick")[1:] == [
        "NetworkPause",
        tick + 30,
    ]
    pad.press("pause")

    game(f"setattr({OTHER}, 'is_stepping', False)")
    game.until("run.status.banner == 'Paused by Hal'")
    game(f"setattr({OTHER}, 'is_stepping', True), setattr(lan.port, 'is_cut_off', True)")
    game.until("run.status.banner == 'Connection trouble'", frames=60)
    game.until("screen == 'Connecting'", frames=4 * 60 + 20)
    assert game("top.words()[1]") == "The connection to the host was lost. Your replay has been kept."
    assert game("session.library.mods") == []
    (replay,) = game.home.glob("replays/*/*.replay")
    assert verify(Track(replay), places=[game.home / "downloads"]).passed
    assert not list(game.home.glob("records.json"))

    pad.choose("Join again")
    game.until("screen == 'NetworkRun' and not scene.seats[1].bot")
    assert game("list(run.people)") == [1]


def test_a_host_seats_a_sofa_and_a_guest_plays_a_rematch_and_removes_the_guest(launch):
    game = launch()
    keys = Keyboard(game)
    game("setattr(lan, 'is_port_in_use', True)")
    keys.choose("Host")
    game.xdotool("type", "--delay", 0, "was {who}")
    game.keys("Return")
    assert game("screen, session.options.player_name, window.notices.waiting[0][:20]") == [
        "Title",
        "was {who}",
        "Port 47474 is in use",
    ]
    game("setattr(lan, 'is_port_in_use', False)")
    keys.choose("Host")
    game.keys("Down", "Right")
    game("setattr(session.choices, 'kill_limit', 1), lan.guest() and None")
    game.until("len(link.names) == 2")
    Pad(game).press("accept")
    assert game("link.lobby.mode, link.names, link.lobby.is_full") == [
        "versus",
        {"0": "was {who}", "1": "Gil", "2": "was {who} 2"},
        True,
    ]
    keys.choose("Start")
    keys.choose("Start anyway")
    game.until("screen == 'NetworkRun' and scene.tick > 5")
    keys.press("pause")
    game.until("screen == 'NetworkVersusPause' and scene.tick > 30", frames=30)
    game.until("screen == 'NetworkVersusResults' and top.age > 1", frames=5000)
    assert game(f"link.peer.run.ending[1] == {OTHER}.peer.run.ending[1]")

    keys.choose("Rematch")
    game.until(f"screen == 'NetworkRun' and not {OTHER}.peer.run.ending")
    code = game("link.peer.code")
    keys.press("pause")
    for label in "Players", "Gil", "Remove":
        keys.choose(label)
    game.until(f"{OTHER}.peer.problem")
    assert game(f"{OTHER}.peer.problem.reason, link.peer.code != {code!r}") == ["removed", True]
    for label in "Done", "Back to the lobby", "End the run":
        keys.choose(label)
    assert game("screen, link.lobby.playing") == ["HostLobby", False]


def test_a_late_guest_watches_a_full_game_with_the_free_camera_until_the_host_ends_it(launch):
    game = launch()
    game("lan.host(seats=1).start(), frames(30, draw=False), join()")
    game.until("screen == 'NetworkRun' and scene.tick > 40")
    assert game("run.people, run.status.lines()[-1][0]") == [{}, "Watching"]
    game.hold("d")
    assert game("frames(10, draw=False), window.renderer.free_camera.x > scene.view.x")[1]
    game.hold()
    game.unfocus()
    assert game("frames(draw=False), screen")[1] == "NetworkRun"

    game(f"{OTHER}.peer.end_run()")
    game.until("screen == 'GuestLobby'")
    assert game("window.renderer.free_camera") is None
    game(f"{OTHER}.peer.close()")
    game.until("screen == 'Connecting'", frames=60)
    assert game("top.problem.reason") == "host_left"


def test_the_host_command_starts_when_its_seats_are_full_and_it_pauses_saves_and_continues_a_co_op_run(
    launch,
):
    game = launch("host", "--bind", "127.0.0.1", "--players", 3, "--bots", 1, "--level", "descent")
    assert game("frames(2), screen, link.names")[1:] == ["HostLobby", {"0": "Host"}]
    game("lan.guest() and None")
    game.until("screen == 'NetworkRun' and scene.tick > 10")
    assert game("[seat.bot for seat in scene.seats]") == [False, False, True]
    game.keys("Escape")
    tick = game("scene.tick")
    game.until(f"{OTHER}.peer.run.hold.name == 'PAUSED'")
    assert game("scene.tick") == tick
    seed = game("run.settings.seed")
    for label in "Back to the lobby", "End the run", "Continue", "Start anyway":
        Keyboard(game).choose(label)
    game.until(f"screen == 'NetworkRun' and {OTHER}.peer.run.match.tick > 130")
    assert game(f"{OTHER}.peer.run.settings.seed, {OTHER}.peer.run.resyncs") == [seed, 0]
    assert game("run.settings.resume.floor") == 1
    assert game.close() == 0
    assert len(list(game.home.glob("saves/*.json"))) == 1


def test_the_join_command_ends_with_status_2_when_nobody_answers(launch, capfd):
    game = launch("join", "127.0.0.1", "--code", CODE)
    game("setattr(lan.network, 'now', 60), run_free()")
    assert game.process.wait(120) == 2
    assert "tidewick: There was no answer from 127.0.0.1" in capfd.readouterr().err
    game.process.communicate()


def test_a_typed_seed_takes_the_daily_twist_out_of_the_guests_lobby(launch):
    game = launch()
    game("host(level='descent', seed='daily'), lan.guest() and None")
    game.until(f"{OTHER}.peer.lobby.twist")

    game("choose('Seed'), choose('7'), choose('Done')")

    game.until(f"not {OTHER}.peer.lobby.twist", frames=60)
