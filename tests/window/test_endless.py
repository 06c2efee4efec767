"""Endless mode, from the title screen to its record."""


def test_a_run_is_started_saved_continued_and_lost_and_sets_a_depth(launch):
    game = launch()
    game.keys(*["Right"] * game("[card.title for card in top.strip.cards]").index("Endless"))
    game.keys("Return", "Return")
    game.until("screen == 'Run' and scene.hud.wave")
    assert game("text_faults()") == []

    game.keys("Escape")
    game.click_row("Save and quit")
    assert "The Tidewheel, wave 1" in game("[row.note for row in top.rows()]")
    game.click_row("Continue")
    game.until("screen == 'Run' and scene.hud.wave")
    game("give_up()")
    game.until("screen == 'Results'")

    assert game("top.outcome.standing.best_depth, top.summary.waves") == [True, 1]
    game("jump('choose(\"Records\")')")
    assert game("[record.best_depth.waves for record in top.page], text_faults()") == [[1], []]
    assert game("list(session.store.saved_runs())") == []


def test_quitting_while_down_on_the_last_life_asks_first_and_continues_into_the_defeat(launch):
    game = launch("play", "--mode", "endless", "--bots", "1")
    game.until("screen == 'Run' and scene.hud.wave")
    game("fall_on_the_last_life()")

    game.keys("Escape")
    game.click_row("Save and quit")
    assert game("text_faults()") == []
    game.click_row("Quit and lose")
    game.click_row("Continue")
    game.until("screen == 'Results'")

    assert game("top.summary.result, top.summary.deaths[-1].cause") == ["defeat", "scorpion"]
    assert game("[record.best_depth.waves for record in session.store.records()]") == [1]
    assert game("list(session.store.saved_runs())") == []


def test_the_tutorial_can_come_before_an_endless_run(launch):
    game = launch()
    game("session.choose_mode('endless'), window.go_home(to_lobby=True)")
    game.click_row("Tutorial first")
    game("choose('Start')")
    game.until_fighting()
    assert game("scene.terrain.name") == "tutorial"

    game("top.on_focus_lost(), choose('Skip the tutorial')")

    assert game("scene.terrain.name, scene.hud.endless.wave") == ["tidewheel", 1]
