"""Versus from the title to its results, with real keys and fake pads."""

import shutil
from itertools import product
from xml.etree import ElementTree

from game.render.hud.versus_layout import BOTTOM_BAR
from game.replay.track import Track
from game.replay.verify import verify
from tests.window.driver import ROOT, Keyboard, Pad

SIDES = "[(seat.seat, seat.team, seat.bot) for seat in scene.seats]"


def test_three_presses_start_a_match_that_ends_in_a_replay_and_a_rematch_but_no_record(launch, home):
    game = launch()
    game.keys("Down", "Return")
    assert game("screen, party") == ["VersusLobby", ["keyboard", *["bot"] * 5]]
    game("setattr(session.choices, 'kill_limit', 1)")
    game.keys("Return")
    game.until("scene.tick and not scene.hud.versus.countdown_ticks")
    assert game(SIDES) == [[seat, seat % 2, seat > 0] for seat in range(6)]

    game.until("screen == 'VersusResults' and top.age > 0.5", frames=30_000)
    game("choose('Watch replay'), frames(30)")
    assert game("screen, len(top.playback.scene.seats)") == ["ReplayScreen", 6]
    (_, top, _, height), bottom = game("top.control_bar.box, window.renderer.canvas.bottom")
    assert top + height <= bottom - BOTTOM_BAR
    game.keys("Escape", "Return")
    assert game("screen, scene.result, scene.hud.versus.kill_limit") == ["Run", None, 1]

    game("window.go_home(), choose('Play')")
    assert game("party, session.choices.level") == [["keyboard", None, None, None], "temple"]
    assert game("list(session.store.saved_runs())") == []
    assert not (home / "records.json").exists()
    assert not list(home.glob("replays/records/*"))


def test_people_choose_sides_and_limits_in_the_lobby_and_change_them_from_pause(launch, home):
    game = launch()
    keyboard, pad = Keyboard(game), Pad(game)
    keyboard.choose("Versus")
    pad.press("accept")
    for label in "Sun bots", "Moon bots", "Arena", "Kills to win", "Time limit":
        keyboard.choose(label)
    assert game("party") == ["keyboard", "pad", None, None, None, None]
    game.click(game("pixel(1100, 380)"))
    assert game("party") == ["keyboard", "pad", None, "bot", None, None]
    keyboard.choose("Start")
    game.until("scene.tick > 1")
    chosen = "run.settings.level, scene.hud.versus.kill_limit, scene.hud.versus.ticks_left // 60"
    level, kills, seconds = game(chosen)
    usual = game("(lambda mode: [mode.level, mode.versus.kill_limit, mode.versus.time_limit])(session.mode)")
    assert level != usual[0]
    assert kills > usual[1]
    assert seconds > usual[2]

    keyboard.press("pause")
    keyboard.choose("Players")
    game.keys("k")
    keyboard.choose("Change my team")
    pad.choose("Leave the match")
    keyboard.press("back", "back")
    game("frames(3)")
    assert game("party") == ["bot", "bot", "arrows", "keyboard", None, None]
    assert game(SIDES) == [[0, 0, True], [1, 1, True], [2, 0, False], [3, 1, False]]

    assert game.close() == 0
    (replay,) = home.glob("replays/*/*.replay")
    assert verify(Track(replay)).passed


def test_a_mods_arena_with_one_spawn_a_side_refuses_larger_teams(launch, home):
    arena = ElementTree.parse(ROOT / "levels/colonnade.tmx")
    for layer, team in product(arena.iter("objectgroup"), ("sun", "moon")):
        for spare in layer.findall(f"object/properties/property[@value='{team}']/../..")[1:]:
            layer.remove(spare)
    (home / "mods/duel/levels").mkdir(parents=True)
    text = ElementTree.tostring(arena.getroot(), "unicode")
    tileset = ROOT / "levels" / arena.find("tileset").get("source")
    shutil.copy(tileset, home / "mods/duel/levels")
    (home / "mods/duel/levels/duel.tmx").write_text(text, encoding="utf-8")
    game = launch()

    game.keys("Down", "Return", "Down", "Down", "Left", "Up", "Up", "Return")
    assert game("screen, session.choices.level, frames(2)")[:2] == ["VersusLobby", "duel"]
    for label in "Sun bots", "Moon bots", "Start":
        Keyboard(game).choose(label)
    assert game("screen, party") == ["Run", ["keyboard", "bot", None, None, None, None]]
