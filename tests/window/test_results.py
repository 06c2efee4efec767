"""The results wait for a deliberate press."""

import pytest


@pytest.fixture
def game(launch):
    """The last life has just been lost."""
    game = launch("play", "--players", 2, "--difficulty", "hard")
    game.until("scene.result", frames=30_000)
    return game


def tap_through(game, tap, frames_between):
    for _ in range(300 // frames_between):
        tap()
        game(f"frames({frames_between}, draw=False)")
    assert game("screen, top.focus") == ["Results", 0]


@pytest.mark.parametrize("frames_between", [12, 45])
def test_tapping_dash_through_the_last_death_does_not_press_retry(game, frames_between):
    tap_through(game, lambda: game.keys("space", "d"), frames_between)

    game("frames(60, draw=False)")
    game.keys("space")
    assert game("screen, scene.result") == ["Run", None]


def test_clicking_through_it_does_not_either_and_the_menus_own_keys_work_at_once(game):
    over_retry = game("pixel(150, 625)")
    tap_through(game, lambda: game.click(over_retry), 20)

    game.keys("Escape")
    assert game("screen") == "Title"


def test_next_opens_the_lobby_for_the_level_after_the_one_that_was_won(launch):
    game = launch("play", "--players", 4, "--bots", 3)
    game.until_fighting()
    game("win()")
    game.until("screen == 'StoryScreen'")
    game("frames(30, draw=False)")
    game.keys("Escape")
    game.until("screen == 'Results' and top.age > 0.5")
    assert game("text_faults(), len(top.players)") == [[], 4]

    game.keys("Right", "Return")
    assert game("screen, session.choices.level") == ["CoopLobby", "sanctum"]
