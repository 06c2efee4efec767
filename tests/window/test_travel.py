"""The map that takes the party back to a cleared room, on each kind of device."""

from tests.window.driver import Keyboard, Mouse, Pad


def test_each_device_travels_back_to_a_cleared_room(launch):
    game = launch("play", "--level", "descent", "--seed", 1)
    game.until("screen == 'Run' and scene.tick > 5")
    start = game("scene.hud.zone")

    for device in (Keyboard, Mouse, Pad):
        game("stand_in_room('shrine'), frames(3)")
        assert game("scene.hud.zone") != start
        player = device(game)
        game("top.on_focus_lost()")
        player.choose("Travel")
        assert game("screen, top.chosen.name") == ["Travel", start]

        if device is Mouse:
            x, y, width, height = game("frames(), window.renderer.place_on_map(top.chosen.area)")[1]
            game.click(game(f"pixel({x + width / 2}, {y + height / 2})"))
        else:
            player.press("right", "up", "accept")
        game("frames(3)")

        assert game("screen, scene.hud.zone") == ["Run", start]
