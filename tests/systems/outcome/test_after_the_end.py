"""Nothing counts once the last life is gone, even on that very tick."""

from components.requests import CardGrants, CurrencyGrants, RelicGrants
from components.run import Lives
from tests.systems.staging import MIDDLE, knight_dies, slay


def test_a_kill_on_the_tick_of_the_last_death_does_not_score(arena):
    arena.open(start=MIDDLE)
    arena.state[Lives].left, arena.state[Lives].gained = 1, -4
    slay(arena, arena.spawn("effigy", (20, 8)))

    knight_dies(arena)

    assert arena.match.result == "defeat"
    assert arena.match.summary().ledger == ()
    assert arena.scene.seats[0].multiplier == 100


def test_what_was_owed_on_the_tick_of_the_last_death_is_not_given(arena):
    arena.open(start=MIDDLE, cards=True).step()
    arena.state[Lives].left, arena.state[Lives].gained = 1, -4
    arena.state[CurrencyGrants].append(("embers", 3))
    arena.state[RelicGrants].append((0, "comet_tail"))
    arena.state[CardGrants].append((0, "homing"))

    knight_dies(arena)

    assert (arena.scene.hud.embers, arena.scene.seats[0].relics, len(arena.scene.seats[0].hand)) == (0, (), 1)
