"""A new player's first win, and what it opens, in the real program."""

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
