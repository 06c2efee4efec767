from components import Command


def test_a_dash_dodges_a_shot_that_lands_on_its_first_tick(arena):
    knight = arena.knight(at=(5, 5))
    arena.hostile_shot(at=(5, 5.3))

    arena.step(Command(dash=True))

    assert arena.is_alive(knight)
