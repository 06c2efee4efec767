"""A new player's first evening, on one device alone."""

import pytest

from tests.window.driver import Keyboard, Pad

TICKS_A_DECISION = 2
MAX_TUTORIAL_TICKS = 60 * 60 * 6


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_from_first_launch_through_tutorial_temple_results_and_retry(launch, home, device):
    (home / "options.json").unlink()
    game = launch()
    player = device(game)
    player.choose("Play")
    player.choose("Difficulty")
    player.choose("Start")
    player.choose("Tutorial first")
    game.until_fighting()
    assert game("scene.terrain.name") == "tutorial"
    assert game("window.renderer.buttons[0]['dash']") == {"keyboard": "Space", "pad": "LT"}[player.kind]

    for _ in range(MAX_TUTORIAL_TICKS // TICKS_A_DECISION):
        if not (advice := game(f"advice({TICKS_A_DECISION})")):
            break
        player.play(**advice)
    player.play()

    assert game("scene.terrain.name, run.settings.difficulty") == ["temple", "hard"]
    assert game("scene.hud.lives") == 5
    game.until("screen == 'Results' and top.age > 0.5", frames=12_000)
    assert game("top.summary.result") == "defeat"

    player.press("accept")

    game.until_fighting()
    assert game("scene.terrain.name, scene.hud.lives, run.settings.difficulty") == ["temple", 5, "hard"]
    assert game("party") == [player.kind, None, None, None]
