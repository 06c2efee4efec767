"""Levels are picked from pictures, and the lobby remembers."""

import json

from tests.content.sketch import HALL, hall_things, save, sketch


def test_a_mods_level_is_picked_from_its_picture_and_is_there_at_the_next_launch(launch, home):
    (level := home / "mods/pit/levels/pit.tmx").parent.mkdir(parents=True)
    save(sketch(HALL, hall_things()), level)
    game = launch()
    titles = game("[card.title for card in top.strip.cards]")

    game.keys(*["Right"] * titles.index("Pit"))
    assert game("text_faults()") == []
    game.keys("Return")
    game.click_row("Bot allies", 0.9)
    game.click_row("Difficulty", 0.9)
    assert game.close() == 0

    game = launch()
    game.click(game("pixel(*top.strip.boxes()[top.strip.index].centre)"))
    assert game("screen, session.choices.level, session.choices.difficulty") == ["CoopLobby", "pit", "hard"]
    assert game("party") == ["keyboard", "bot", None, None]


def test_a_lobby_has_its_own_seats_and_bots_whatever_was_opened_before_it(launch, home):
    (home / "mods/duo/modes").mkdir(parents=True)
    (home / "mods/duo/modes/duo.toml").write_text('extends = "coop"\nseats = 2')
    stored = {"mode": "versus", "choices": {"duo": {"bot_counts": [1]}}}
    (home / "lobby.json").write_text(json.dumps({"format": "tidewick-lobby", "version": 1} | stored))
    game = launch()

    game("take_name(), choose('Join'), window.pop(), choose('Versus')")
    assert game("party") == ["keyboard", *["bot"] * 5]

    game("window.pop(), session.choose_mode('duo'), window.go_home(), choose('Play'), frames()")
    assert game("screen, party") == ["CoopLobby", ["keyboard", "bot"]]
