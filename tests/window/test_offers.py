"""Picking a relic with real keys, the mouse and a pad."""

HELD = "[[relic.name for relic in seat.relics] for seat in scene.seats]"


def test_the_mouse_the_keys_and_a_pad_each_pick_their_own_relic(launch):
    game = launch("play", "--level", "descent", "--seed", 1)
    pad = game.plug()
    game(f"begin('descent', ('keyboard', 'arrows', {pad}))")
    game.until_fighting()
    game("ask_for_a_pick()")
    game.until("scene.hud.offers and scene.tick > scene.hud.offers[0].opened_at + 40")
    names = game("[[choice.item.name for choice in offer.choices] for offer in scene.hud.offers]")
    assert game("text_faults(), [offer.highlighted for offer in scene.hud.offers]") == [[], [1, 1, 1]]

    card = game("card_pixel(0, 1)")
    game.xdotool("mousemove", *card)
    game("frames()")
    game.click(card)
    game.keys("Right")
    game.keys("u")
    game.buttons(pad, "dpleft")
    game.buttons(pad, "a")

    assert game(HELD) == [[names[0][1]], [names[1][2]], [names[2][0]]]


def test_a_pair_is_announced_while_a_friend_is_still_picking(launch):
    game = launch("play", "--level", "descent", "--seed", 1, "--players", 2)
    game.until_fighting()
    game("give_relics('blood_moon'), ask_for_a_pick()")
    game.until("scene.hud.offers")
    game("give_relics('crescent_blade'), frames(10, draw=False)")

    assert game("len(scene.hud.offers), text_faults()") == [2, []]
    assert any("Harvest Moon" in text for text in game("drawn_text()"))
