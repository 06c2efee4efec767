"""Choosing knights in the real program."""

from tests.window.driver import Keyboard, Pad


def test_each_player_picks_a_knight_and_a_friend_picks_on_dropping_in(launch):
    game = launch()
    keys = Keyboard(game)
    keys.press("accept")
    keys.press("left")
    assert game("session.knight_in(0)") == "lamplighter"
    keys.choose("Knights")
    assert game("screen") == "KnightPicker"
    keys.press("left", "accept")
    keys.choose("Start")
    game.until_fighting()
    assert game("knight().archetype") == "gleaner"

    pad = Pad(game)
    pad.press("pause")
    pad.choose("Join")
    pad.press("right", "right", "accept", "pause")
    game.until("knight(1)")
    assert game("knight(1).archetype") == "doorward"
