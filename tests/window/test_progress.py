"""A new player's first win, and what it opens, in the real program."""

import json

from tests.window.driver import Keyboard, Pad


def test_a_first_win_unlocks_a_knight_and_vows_and_points_to_the_next_level(launch, home):
    (home / "options.json").unlink()
    game = launch()
    keys = Keyboard(game)
    keys.press("accept")
    keys.choose("Vows")
    keys.choose("Knights")
    keys.press("left", "accept")
    assert game("screen, session.knight_in(0)") == ["CoopLobby", "knight"]
    keys.choose("Start")
    keys.press("accept")
    game.until_fighting()

    game("win()")
    game.until("scene.result")
    assert "Unlocked: Doorward" in game("window.notices.waiting[0]")
    game.until("screen == 'StoryScreen'")
    game("frames(30, draw=False)")
    keys.press("back")
    game.until("screen == 'Results' and top.age > 0.5")
    assert "Unlocked: Doorward" in game("top.footer.line(0)[1]")
    keys.choose("Next")
    assert game("screen, session.choices.level") == ["CoopLobby", "sanctum"]

    keys.press("right")
    keys.choose("Vows")
    keys.press("down", "accept", "back")
    keys.choose("Start")
    game.until_fighting()
    assert game("knight().archetype, run.settings.vows, scene.hud.lives") == ["doorward", ["frailty"], 3]

    game("window.go_home()")
    pad = Pad(game)
    pad.choose("Journal")
    assert game("top.entries[0].ticked")
    pad.press("other", "up", "left", "left", "down", "right")
    assert game("top.page, top.focus") == ["story", 1]
    game.click(game("pixel(505, 110)"))
    assert game("top.page") == "knights"


def test_a_record_shows_all_of_a_long_list_of_marks(launch, home):
    marks = ["bots", "dynamic", "mods", "slow"]
    best = {"score": 5, "ticks": 60, "result": "defeat", "floor": 1, "seed": 4, "date": "2026-12-30"}
    record = {"level": "temple", "difficulty": "hard", "party_size": 2, "marks": marks, "best_score": best}
    stored = {"format": "tidewick-records", "version": 1, "records": [record]}
    (home / "records.json").write_text(json.dumps(stored))
    game = launch()

    game("choose('Records')")

    assert "version 0.2.0, bots, dynamic, mods, slow" in " ".join(game("drawn_text()"))
    assert game("text_faults()") == []
