"""Levels are picked from pictures, and the lobby remembers."""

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
