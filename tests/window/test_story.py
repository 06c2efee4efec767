"""The opening, the closings, the credits and the tips, with real keys."""

import json

from tests.window.driver import Keyboard, Pad


def stored(home, name):
    return json.loads((home / f"{name}.json").read_text(encoding="utf-8"))


def test_the_opening_costs_no_press_returns_until_it_is_skipped_and_is_kept_in_the_journal(launch, home):
    (home / "progress.json").unlink()
    game = launch()
    assert game("frames(), top.opening.page, text_faults()") == [None, 0, []]
    game.keys("Return")
    game.keys("Return")
    game.until_fighting()
    assert game("window.go_home(), frames(), top.opening.page") == [None, None, 0]
    game.keys("Return", "Escape")
    assert game("screen, top.opening.page") == ["Title", 0]
    game.keys("Escape")
    assert stored(home, "progress")["seen"] == ["stories/opening"]

    assert game("window.go_home(), top.opening") == [None, None]
    pad = Pad(game)
    pad.choose("Journal")
    pad.press("up", "left", "down", "accept")
    assert game("screen, top.playback.name") == ["StoryScreen", "opening"]
    for page in range(game("len(top.playback.story.pages)")):
        game("top.playback._pictures[0].draw(window.renderer.canvas, 0, 0)")  # It waits for the decoding.
        game.until(f"screen == 'Journal' or top.playback.page > {page}")
    assert game("screen, [name for name in window.renderer.canvas.atlas._sprites if 'story_' in name]") == [
        "Journal",
        [],
    ]


def test_the_ending_follows_the_stored_result_ignores_the_fight_and_leads_to_the_credits(launch, home):
    game = launch("play", "--level", "descent", "--seed", 1)
    game.until_fighting()
    game("win()")
    for _ in range(12):
        game.keys("space")
        game("frames(20, draw=False)")
    assert game("screen, top.playback.name, top.playback.page") == ["StoryScreen", "descent_abyss", 0]
    assert game("window.audio._music_name") == "ending"
    assert game("'still_burning' in session.progress.earned_in_run, list(window.notices.waiting)") == [
        True,
        [],
    ]
    assert "descent" in json.dumps(stored(home, "records"))

    game.keys(*["Return"] * game("len(top.playback.story.pages)"))
    assert game("top.shows_credits, text_faults()") == [True, []]
    game.keys("Return", "Return")
    assert game("screen") == "Results"
    game("frames(60, draw=False)")
    Keyboard(game).choose("Next")
    assert game("screen, session.choices.level") == ["CoopLobby", "temple"]


def test_a_hosts_closing_keeps_the_link_alive_and_leads_to_its_results(launch):
    game = launch()
    game("host(level='temple'), lan.guest(), frames(20, draw=False), choose('Start')")
    game("choose('Start anyway')")
    game.until("screen == 'NetworkRun' and scene.tick > 1")
    game("win()")
    game.until("screen == 'StoryScreen'")
    game("frames(30, draw=False)")
    game.keys("Escape")
    assert game("screen, len(link.lobby.machines)") == ["NetworkResults", 2]


def test_the_strips_arrow_cannot_be_clicked_while_the_opening_hides_it(launch, home):
    (home / "progress.json").unlink()
    game = launch()

    game.click(game("pixel(462, 550)"))

    assert game("top.strip.index, top.opening is not None") == [0, True]
