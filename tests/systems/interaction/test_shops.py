"""Pedestals, the bell that restocks them, locked hoards, and currencies."""

from dataclasses import replace

from components import Restock, Stock, Usable, events
from components.requests import CurrencyGrants, RelicGrants
from components.run import Inventory
from game.bots.shopping import best_purchase
from game.content import load
from game.testing.arena import Arena
from systems.support.query import attach
from tests.systems.staging import IDLE, MIDDLE, USE, actor, part

SPOTS, BELL = [(6.5, 4.5), (10.5, 4.5), (14.5, 4.5)], (10.5, 12.5)


def shop(arena, embers=1000, **options):
    arena.open(start=MIDDLE, **options).state[Inventory].currencies["embers"] = embers
    things = [*(arena.spawn("pedestal", at) for at in SPOTS), arena.spawn("shop_bell", BELL)]
    arena.step()
    return things


def on_show(arena):
    return [each.stock.item.name for each in arena.scene.actors if each.stock]


def use(arena, at, seat=0):
    arena.knight(at=at, seat=seat)
    arena.step(*[IDLE] * seat, USE)
    arena.step()


def refusals(arena):
    return [each.reason for each in arena.seen(events.Refused)]


def test_the_buyer_gets_the_relic_on_show_for_the_price_on_show(arena):
    pedestal = shop(arena, players=2)[0]
    shown = actor(arena, pedestal)
    assert len(set(on_show(arena))) == 3

    use(arena, SPOTS[0], seat=1)
    use(arena, SPOTS[0], seat=1)

    assert arena.state[Inventory].relics[:2] == [[], [shown.stock.item.name]]
    assert arena.scene.hud.embers == 1000 - shown.cost
    assert (actor(arena, pedestal).stock, actor(arena, pedestal).marks) == (None, ("spent",))


def test_rarer_relics_cost_more_and_curses_less(arena):
    plain = arena.content.relics["heron_boots"]
    kinds = {"a": {"rarity": "common"}, "b": {"rarity": "rare"}, "c": {"rarity": "common", "curse": True}}
    arena.content = replace(arena.content, relics={name: replace(plain, **it) for name, it in kinds.items()})
    shop(arena)

    prices = {each.stock.item.name: each.cost for each in arena.scene.actors if each.stock}

    assert prices["c"] < prices["a"] == part(arena, "pedestal", Usable).cost < prices["b"]


def test_the_bell_replaces_what_is_unsold_for_a_rising_price(arena):
    bell = shop(arena)[-1]
    use(arena, SPOTS[0])
    paid = []

    for _ in range(3):
        before, embers, asked = on_show(arena), arena.scene.hud.embers, actor(arena, bell).cost
        use(arena, BELL)
        assert len(on_show(arena)) == 2
        assert set(before).isdisjoint(on_show(arena))
        paid.append((asked, embers - arena.scene.hud.embers))

    assert paid == [(10, 10), (20, 20), (30, 30)]


def test_the_bell_takes_nothing_once_all_is_sold(arena):
    shop(arena)
    for at in SPOTS:
        use(arena, at)
    embers = arena.scene.hud.embers

    use(arena, BELL)

    assert (arena.scene.hud.embers, refusals(arena)) == (embers, ["sold_out"])


def test_a_knight_is_not_sold_what_it_has_and_stock_that_nobody_needs_is_replaced(arena):
    pedestal = shop(arena, players=2)[0]
    name = arena.get(pedestal, Stock).relic
    arena.state[RelicGrants].append((0, name))
    arena.step()

    use(arena, SPOTS[0])
    assert (arena.scene.hud.embers, refusals(arena)) == (1000, ["unusable"])

    arena.state[RelicGrants].append((1, name))
    arena.step(ticks=2)
    assert len(set(on_show(arena)) - {name}) == 3


def test_a_hoard_takes_a_key_and_gives_everyone_a_pick(arena):
    arena.open(start=MIDDLE, players=2).state[Inventory].currencies["embers"] = 1000
    arena.spawn("hoard", BELL)
    use(arena, BELL)
    assert refusals(arena) == ["keys"]

    arena.state[CurrencyGrants].append(("keys", 1))
    use(arena, BELL)
    arena.until(events.OfferOpened)

    assert arena.state[Inventory].currencies == {"embers": 1000}
    assert [offer.seat for offer in arena.scene.hud.offers] == [0, 1]


def test_a_mod_adds_a_currency_and_prices_things_in_it(tmp_path):
    files = {
        "currencies/pearls.toml": 'title = "Pearls"\nicon = "key"\nlimit = 5',
        "triggers/pays.toml": 'when = "use"\n[[do]]\nkind = "give_currency"\ncurrency = "pearls"\ncount = 9',
        "archetypes/oyster.toml": 'extends = "chest"\n[Triggers]\nnames = ["pays"]',
        "archetypes/stall.toml": 'extends = "shrine_life"\n[Usable]\ncost = 2\ncurrency = "pearls"',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    with Arena(load([tmp_path])) as arena:
        arena.spawn("oyster", SPOTS[0])
        arena.spawn("stall", BELL)
        lives = arena.scene.hud.lives

        use(arena, SPOTS[0])
        use(arena, BELL)

        assert [(each.title, each.amount) for each in arena.scene.hud.currencies if each.shown] == [
            ("Pearls", 3)
        ]
        assert arena.scene.hud.lives == lives + 1


def test_a_bot_buys_a_life_when_it_has_few_and_opens_a_hoard_only_with_a_key(arena):
    shop(arena, embers=125)
    arena.spawn("shrine_life", (3.5, 12.5))
    arena.spawn("hoard", (16.5, 12.5))
    arena.step()
    scene = arena.scene
    things, seat = [each for each in scene.actors if each.label], scene.seats[0]
    with_a_key = tuple(each._replace(amount=max(1, each.amount)) for each in scene.hud.currencies)

    assert best_purchase(things, seat, scene.hud).archetype == "pedestal"
    assert best_purchase(things, seat, scene.hud._replace(lives=2)).archetype == "shrine_life"
    assert best_purchase(things, seat, scene.hud._replace(currencies=with_a_key)).archetype == "hoard"


def test_the_bell_leaves_stock_that_is_out_of_its_range(arena):
    attach(shop(arena)[-1], Restock(radius=8.5))
    before = on_show(arena)

    use(arena, BELL)

    assert [old == new for old, new in zip(before, on_show(arena), strict=True)] == [True, False, True]
