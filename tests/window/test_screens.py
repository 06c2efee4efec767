"""Each device through each change of screen."""

import json
import os

import pytest

from game.cli.main import main
from tests.window.driver import Keyboard, Mouse, Pad


def assert_drives_a_knight(game, player):
    game.until_fighting()
    assert game("party")[0] == player.kind
    player.play(move=(127, 0))
    assert game.travel()[0] > 0.3
    player.play()


def visit(game, player, label, screen):
    before = game("screen")
    player.choose(label)
    assert game("screen") == screen
    assert game("top.hints()") or screen == "ReplayScreen"  # Its controls are on its own buttons.
    player.press("back")
    assert game("screen") == before


@pytest.mark.parametrize("device", [Keyboard, Mouse, Pad])
def test_every_screen_can_be_reached_and_left_and_the_knight_still_answers(launch, device):
    game = launch()
    player = device(game)
    game("frames()")
    for label, screen in {"Records": "Records", "Replays": "Replays", "Mods": "Mods"}.items():
        visit(game, player, label, screen)
    player.choose("Options")
    visit(game, player, "Rebind controls", "Controls")
    player.choose("Back")

    player.choose("Play")
    player.choose("Difficulty")
    player.choose("Dynamic difficulty")
    player.choose("Start")
    assert_drives_a_knight(game, player)
    assert game("run.settings.difficulty, run.settings.dynamic") == ["hard", True]

    player.press("pause")
    tick = game("scene.tick")
    for label, screen in {"Players": "Players", "Look around": "LookAround", "Options": "Settings"}.items():
        visit(game, player, label, screen)
    visit(game, player, "Quit to title", "Question")
    assert game("frames(30), scene.tick")[1] == tick
    player.choose("Resume")
    assert_drives_a_knight(game, player)

    player.press("pause")
    player.choose("Start again")
    player.choose("Start again")
    assert game("scene.tick") < 3
    assert_drives_a_knight(game, player)

    game.until("not knight()", frames=3000)
    assert_drives_a_knight(game, player)

    game.until("screen == 'Results' and top.age > 0.5", frames=12_000)
    player.choose("Save replay")
    assert len(list(game.home.glob("replays/saved/*.replay"))) == 1
    visit(game, player, "Watch replay", "ReplayScreen")
    player.choose("Retry")
    assert_drives_a_knight(game, player)
    assert game("run.settings.difficulty, run.settings.dynamic") == ["hard", True]

    player.press("pause")
    player.choose("Quit to title")
    player.choose("Quit")
    assert game("screen") == "Title"


def test_a_new_player_is_fighting_after_three_presses_and_is_offered_the_tutorial_once(launch, home):
    (home / "options.json").unlink()
    game = launch()

    game.keys("Return", "Return")
    assert game("screen") == "Question"
    game.keys("Escape")
    assert game("screen, session.options.tutorial_offered") == ["CoopLobby", False]
    game("window.go_home()")

    game.keys("Return", "Return", "Return")

    game.until("screen == 'Run' and scene.hud.fighting")
    assert game("scene.terrain.name") == "temple"
    assert json.loads((home / "options.json").read_text())["options"]["tutorial_offered"]
    game("window.go_home()")
    game.keys("Return", "Return")
    assert game("screen") == "Run"


def test_skipping_the_tutorial_keeps_the_party_and_the_settings(launch):
    game = launch()
    player = Pad(game)
    for label in ("Play", "Bot allies", "Dynamic difficulty", "Tutorial first", "Start"):
        player.choose(label)
    game.until_fighting()
    chosen = game("run.settings")
    assert game("scene.terrain.name") == "tutorial"

    player.press("pause")
    player.choose("Skip the tutorial")

    assert_drives_a_knight(game, player)
    assert game("scene.terrain.name, party, run.play.settings") == [
        "temple",
        ["pad", "bot", None, None],
        chosen,
    ]
    assert not game("session.choices.tutorial")
    game.keys("F3")
    assert game("run.inspector.shown, party[0]") == [True, "pad"]


def test_options_and_bindings_take_effect_and_outlast_the_program(launch):
    game = launch()
    player = Keyboard(game)
    player.choose("Options")
    game.click_row("Game speed", fraction=0.58)
    player.choose("Rebind controls")
    player.choose("W")
    game.keys("k")
    assert "already Fire" in game("window.notices.waiting[0]")
    assert game.close() == 0

    game = launch("play")
    game.until_fighting()
    assert game("session.options.bindings['arrows']['fire']") == "W"
    game.hold("k")
    assert game.travel(ticks=12)[1] < -0.3
    before, _, after = game("scene.tick, frames(60, draw=False), scene.tick")
    assert after - before == 30


def test_pause_can_be_rebound_and_a_click_on_cancel_is_not_bound(launch):
    game = launch()
    game("choose('Options'), choose('Rebind controls'), frames()")
    game.click_row("Middle click")
    game.click(game("pixel(640, 700)"))
    assert game("screen, session.options.bindings['mouse']['pause']") == ["Controls", "MOUSE_MIDDLE"]
    game.click_row("P")
    game.keys("b")
    game("begin()")
    game.until_fighting()

    for key, screen in [("p", "Run"), ("b", "Pause"), ("b", "Run"), ("Escape", "Pause")]:
        game.keys(key)
        assert game("screen") == screen


def test_looking_around_by_mouse_stays_within_the_terrain_that_can_be_drawn(launch):
    game = launch("play")
    game.until_fighting()
    game("top.on_focus_lost(), choose('Look around'), frames()")
    x = game("window.renderer.view.x")

    game.xdotool("mousemove", 320, 100, "mousedown", 1, "mousemove", 220, 100, "mouseup", 1)
    game.xdotool("click", "--repeat", 15, "--delay", 0, 5)

    assert game("window.renderer.view.x") > x + 2
    assert game("window.renderer.view.width") == pytest.approx(80)
    game("window.pop()")
    assert game("window.renderer.free_camera") is None


def test_the_mods_menu_switches_a_mod_and_names_a_broken_one(launch, home):
    assert main(["new-mod", str(home / "mods/härte")]) == 0
    (home / "mods/torn/archetypes").mkdir(parents=True)
    (home / "mods/torn/archetypes/crab.toml").write_text('extends = "crawlr"')
    game = launch()
    player = Keyboard(game)

    assert "torn" in game("frames(), window.notices.waiting[0]")[1]
    player.choose("Mods (1 broken)")
    assert not game("len(window.notices.waiting)")
    rows = {
        label: (value, note)
        for label, value, note in game("[(r.label, r.value, r.note) for r in top.rows()]")
    }
    assert rows["härte"] == ("On", "Levels: Arena")
    assert rows["torn"][0] == "Broken"
    assert "crawlr" in rows["torn"][1]
    game("listen()")
    assert game("speakers.music_level()") > 0
    loops = game("len(speakers.loops)")
    player.choose("härte")
    assert "arena" not in game("session.levels()")
    assert game("speakers.music_level()") > 0
    assert game("len(speakers.loops)") == loops == 1, "the piece plays on, and is not started again"
    player.choose("härte")
    player.press("back")

    player.choose("Play")
    player.press("down", "down", "left")
    player.choose("Start")
    assert game("scene.terrain.name") == "arena"


def test_a_seed_is_entered_by_pad_and_the_descent_continues_after_a_restart(launch):
    game = launch()
    pad = Pad(game)
    pad.choose("Play")
    for _ in range(game("session.levels().index('descent')")):
        pad.choose("Level")
    for label in ("Seed", "4", "9", "Erase", "2", "Done", "Start"):
        pad.choose(label)
    game.until_fighting()
    terrain = game("scene.terrain.key")
    assert game("run.settings.level, run.settings.seed") == ["descent", 42]
    assert game.close() == 0

    game = launch()
    player = Keyboard(game)
    player.choose("Continue")
    assert_drives_a_knight(game, player)
    assert game("scene.terrain.key, run.settings.seed") == [terrain, 42]

    player.press("pause")
    player.choose("Save and quit")
    assert "Continue" in game("[row.label for row in top.rows()]")


def test_a_saved_run_whose_mod_is_gone_does_not_hide_an_older_one(launch, home):
    (home / "saves").mkdir()
    for seed, mods in enumerate([[], [str(home / "gone")]], 1):
        start = {"level": "descent", "seed": seed, "mods": mods, "party": [{"seat": 0, "colour": 0}]}
        start["checkpoint"] = {"board": "descent", "floor": 1, "lives": 3, "relics": ["gone"] * len(mods)}
        path = home / f"saves/{seed}.json"
        path.write_text(json.dumps({"format": "tidewick-run", "version": 1, "start": start}))
        os.utime(path, (seed, seed))
    game = launch()

    game("choose('Continue')")
    assert game("screen") == "Question"
    game("choose('Keep the save')")
    game("choose('Continue')")

    assert game("screen, run.settings.seed") == ["Run", 1]
    assert len(list(home.glob("saves/*.json"))) == 2


def test_a_saved_run_can_go_on_without_its_mod(launch, home):
    start = {
        "level": "gone_arena",
        "seed": 3,
        "mods": [str(home / "gone")],
        "party": [{"seat": 0, "colour": 0}],
    }
    start["checkpoint"] = {"board": "descent", "floor": 1, "lives": 2, "relics": ["gone_relic", "lodestone"]}
    (home / "saves").mkdir()
    (home / "saves/a.json").write_text(json.dumps({"format": "tidewick-run", "version": 1, "start": start}))
    game = launch()

    for label in ("Continue", "Keep the save", "Continue", "Go on without it"):
        game(f"choose({label!r})")

    assert game("screen, scene.hud.lives, len(scene.seats[0].relics)") == ["Run", 2, 1]


def test_a_damaged_file_gets_a_notice_and_the_game_starts(launch, home):
    (home / "options.json").write_text("{")

    game = launch()

    assert game("frames(), screen")[1] == "Title"
    assert "options.json was damaged" in game("window.notices.waiting[0]")


def test_a_sliders_hint_names_the_keys_that_move_it(launch):
    game = launch()
    game("choose('Options')")
    game.keys("Left", "Down")
    assert game("top.focused.label, top.hints()[1].click") == ["Master volume", "right"]

    game.keys("Left")

    assert game("session.options.master_volume") == 95
