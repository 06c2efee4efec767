"""Whose input drives which knight."""

import math

from game.cli.main import main
from tests.window.driver import Keyboard, Pad

SEATS = "[(seat.seat, seat.colour, seat.bot) for seat in scene.seats]"


def test_two_on_one_keyboard_and_two_identical_pads_each_drive_only_their_own_knight(launch):
    game = launch()
    first, second = Pad(game), Pad(game)
    game.keys("Return", "k")
    first.press("accept")
    second.press("accept")
    assert game("party") == ["keyboard", "arrows", "pad", "pad"]
    second.press("accept")
    game.until_fighting()

    movers = [
        lambda down: game.hold(*["d"] * down),
        lambda down: game.hold(*["Right"] * down),
        lambda down: first.play(move=(127 * down, 0)),
        lambda down: second.play(move=(127 * down, 0)),
    ]
    places = "[(actor.x, actor.y) for actor in map(it.knight, range(4))]"
    for seat, move in enumerate(movers):
        before = game(places)
        move(True)
        game("frames(4, draw=False)")
        move(False)
        game("frames(10, draw=False)")
        assert [now != was for now, was in zip(game(places), before, strict=True)] == [
            other == seat for other in range(4)
        ]


def test_a_solo_player_changes_device_in_mid_run(launch):
    game = launch("play", "--bots", 1)
    game.until_fighting()
    pad = Pad(game)

    pad.play(move=(0, 127))
    assert game.travel()[1] > 0.3
    assert game("party") == ["pad", "bot", None, None]

    game.hold("w")
    assert game.travel(ticks=10)[1] < -0.3
    assert game("party") == ["keyboard", "bot", None, None]

    game.xdotool("mousemove", 20, 200)
    game.hold("Down")
    assert game.travel(ticks=10)[1] > 0.3
    assert game("knight().aim")[0] < 0


def test_unplugging_pauses_and_a_press_reclaims_the_seat(launch):
    game = launch()
    stays, goes = Pad(game), Pad(game)
    stays.press("accept")
    goes.press("accept", "accept")
    game.until_fighting()
    goes.play(move=(127, 0))

    game(f"hub.unplug({goes.number}), frames()")
    assert game("window.devices.latest.connected")
    stays.press("back")
    assert game("screen, session.party.lost") == ["Pause", [1]]

    returns = Pad(game)
    assert game("session.party.lost") == [1]
    returns.press("other")
    returns.press("pause")
    game("frames(10)")
    assert game.travel(seat=1) == (0, 0)
    returns.play(move=(0, 127))
    assert game.travel(seat=1)[1] > 0.3
    assert game.travel(seat=0) == (0, 0)

    game(f"pads[{returns.number}].set('lefttrigger', True), frames(2)")
    assert game(f"bool(pads[{returns.number}].rumbles), pads[{stays.number}].rumbles") == [True, []]

    game(f"hub.unplug({returns.number}), frames()")
    stays.choose("Go on without Blue")
    assert game(f"frames(), screen, {SEATS}")[1:] == ["Run", [[0, 0, False]]]


def test_losing_focus_pauses_and_leaves_no_key_stuck_or_swallowed(launch):
    game = launch("play")
    game.until_fighting()
    game.hold("d")
    game("frames(3)")

    game.xdotool("mousemove", 639, 359, "windowsize", game("window._window"), 500, 300)
    game.unfocus()
    assert game("frames(), screen")[1] == "Pause"
    game.hold()
    game.focus()
    game.keys("Escape")

    game("frames(10)")
    assert game.travel() == (0, 0)
    game.hold("d")
    assert game.travel()[0] > 0.3


def test_the_mouse_aims_at_the_point_under_it_at_any_window_size(launch):
    game = launch("play")
    game.until_fighting()
    game("run.play.match.debug.set_invulnerable(True)")

    for size, full_screen in [((640, 360), False), ((480, 350), False), ((640, 360), True)]:
        if full_screen:
            game.keys("F11")
            game.focus()
        else:
            game.xdotool("windowsize", game("window._window"), *size)
        if game("frames(), screen")[1] == "Pause":
            game.keys("Escape")
        game.until(f"window.get_size() == {size} and window.fullscreen == {full_screen}")
        game.xdotool(
            "mousemove", *game("pixel(*window.renderer.world_to_canvas(knight().x + 3, knight().y - 4))")
        )
        game("frames(1)")
        assert math.dist(game("knight().aim"), (0.6, -0.8)) < 0.03


def test_firing_by_key_with_the_mouse_at_rest_aims_at_the_nearest_enemy(launch):
    game = launch("play")
    game.until_fighting()
    game("run.play.match.debug.set_invulnerable(True)")
    game.xdotool("mousemove", 1, 1)
    game("frames(200, draw=False)")
    assert game("frames(), window.renderer.crosshair")[1]

    game.hold("f")

    game.until("scene.seats[0].score > 0")
    assert game("window.renderer.crosshair") is None


def test_a_tap_shorter_than_a_tick_counts_and_a_menu_press_does_not(launch):
    game = launch("play")
    game.until_fighting()

    game.keys("Escape", "space")
    assert game("screen, knight().pose") == ["Run", "idle"]

    game.keys("space")
    assert game("knight().pose") == "dash"


def test_a_direction_held_for_walking_does_not_run_through_the_pause_menu(launch):
    game = launch()
    pad = Pad(game)
    game.keys("Return")
    pad.press("accept", "accept")
    game.until_fighting()
    game.hold("s")
    pad.play(move=(0, 127))

    pad.press("pause")
    pad.play(move=(5, 120))
    assert game("frames(60, draw=False), screen, top.focus")[1:] == ["Pause", 0]

    pad.play()
    pad.play(move=(0, 127))
    assert game("frames(26, draw=False), top.focus")[1] == 2


def test_players_drop_in_and_out_and_the_replay_still_verifies(launch, tmp_path):
    replay = tmp_path / "run.replay"
    game = launch("play", "--bots", 1, "--record", replay)
    game.until_fighting()
    keys, pad = Keyboard(game), Pad(game)

    keys.press("pause")
    keys.choose("Swap with ally")
    assert game(f"frames(), {SEATS}")[1] == [[0, 0, True], [1, 1, False]]

    pad.press("pause")
    pad.choose("Join")
    pad.choose("Change my colour")
    pad.choose("Done")
    pad.choose("Resume")
    assert game(f"frames(), {SEATS}")[1] == [[0, 0, True], [1, 1, False], [2, 3, False]]

    pad.press("pause")
    pad.choose("Players")
    pad.choose("Take over a bot")
    keys.choose("Leave the run")
    pad.press("back", "back")
    assert game(f"frames(30), {SEATS}, party")[1:] == [[[0, 0, False]], ["pad", None, None, None]]

    assert game.close() == 0
    assert main(["replay", str(replay), "--verify"]) == 0


def test_a_fallen_player_cannot_step_into_a_bot_to_skip_the_wait(launch):
    game = launch("play")
    game.until_fighting()
    game.until("not knight()", frames=6000)
    keys = Keyboard(game)

    keys.press("pause")
    for label in ("Players", "Bot allies", "Take over a bot", "Done", "Swap with ally"):
        keys.choose(label)

    assert game("screen, party") == ["Pause", ["keyboard", "bot", None, None]]
    assert "rekindle" in game("window.notices.waiting[0]")


def test_menus_and_prompts_follow_the_make_of_the_pad_in_use(launch):
    game = launch()
    playstation, nintendo = game.plug("ps5"), game.plug("nintendo")
    game("choose('Options'), choose('Rebind controls')")
    shown = "top.rows()[4 * 4 + 3].label, [hint.control for hint in top.hints()]"

    game.buttons(playstation, "dpdown")
    assert game(shown) == ["R2", ["D-pad", "Cross", "Circle"]]
    game.buttons(nintendo, "dpdown")
    assert game(shown) == ["ZR", ["D-pad", "A", "B"]]

    game.buttons(nintendo, "a")  # The bottom button, which Nintendo calls B.
    assert game("screen") == "Settings"

    game("begin(party=(0, 1))")
    game.until_fighting()
    assert game("[labels['use'] for labels in window.renderer.buttons.values()]") == ["Cross", "B"]


def test_a_pad_that_cannot_be_used_is_named_on_screen(launch):
    game = launch()

    game("hub.plug(model='unknown', name='Retro stick', type=0)")

    assert game("window.notices.waiting[0]").startswith("Retro stick cannot be used")
