"""Save and quit, then Continue: the floor is as it was left. Every save here goes through its stored form."""

from dataclasses import replace

import pytest

from components import Command, Elite, Health, Motion, Triggers, events
from components.board import Sky
from components.level import Area, Barrier, Link, Mechanism, Prop, Rect, Tide
from components.offers import OfferRequests
from components.requests import CardGrants
from components.run import Inventory
from components.units import ticks
from game.formats.stored_checkpoint import StoredCheckpoint
from game.match import Match
from game.testing.arena import Arena, level_from
from systems.bodies.arrivals import announce_arrival
from systems.checkpoints.missing_content import without_missing
from systems.content import content_of
from systems.triggers import Quest, Trigger
from systems.triggers.actions import GiveLife, GivePoints
from tests.systems.staging import IDLE, USE, collect, define, fight, kill_enemies, knight_dies, set_hand, slay

STAIRS = (20.5, 3.5)
SOUTH = {"area": (1, 11, 28, 5), "spawns": ((9.5, 13.5),)}
IN_SOUTH = (20.5, 13.5)


def floor(arena, *, players=1, difficulty="medium", **level):
    """Go down to a second floor with these contents, since a drawn first level is never saved."""
    arena.define("levels", below=level_from(name="below", **level))
    arena.open(
        players=players,
        difficulty=difficulty,
        props=(Prop(archetype="stairs_down", at=STAIRS, board="below"),),
    )
    use(arena, STAIRS)
    arena.step(ticks=2)
    return arena


def use(arena, at):
    arena.knight(at=at)
    return arena.step(USE)


def stored(checkpoint):
    return StoredCheckpoint.model_validate_json(
        StoredCheckpoint.of(checkpoint).model_dump_json()
    ).checkpoint()


@pytest.fixture
def resume():
    """Continues an arena's run in a new arena, optionally with other content."""
    opened = []

    def resume(arena, content=None, checkpoint=None):
        twin = Arena(content or content_of(arena.state))
        settings = replace(arena.match.settings, resume=checkpoint or stored(arena.match.checkpoint))
        twin._match = Match(settings, twin.content)
        opened.append(twin)
        return twin

    yield resume
    for twin in opened:
        twin.close()


def shown(arena):
    """All that the players can see of the run."""
    scene, summary = arena.scene, arena.match.summary()
    hud = scene.hud
    return {
        "terrain": scene.terrain.key,
        "rooms": scene.rooms,
        "fixtures": scene.fixtures,
        "things": sorted((each.archetype, each.x, each.y, "absent" in each.marks) for each in scene.actors),
        "hud": (hud.lives, hud.embers, hud.floor),
        "seats": [(seat.score, seat.multiplier, seat.hand, seat.relics) for seat in scene.seats],
        "summary": (summary.ticks, summary.zones_cleared, summary.deaths),
    }


def assert_stays_the_same(arena, twin, length=30):
    for _ in range(length):
        assert shown(twin) == shown(arena)
        arena.step()
        twin.step()
    assert twin.match.violations() == []


def test_cleared_rooms_fog_score_and_lost_lives_are_kept(arena, resume):
    far = replace(fight(1, area=(25, 1, 4, 4), spawns=((27.5, 2.5),)), name="far")
    south = fight(2, **SOUTH)
    barrier = Barrier(area=Rect(5, 5, 1, 1), zone=south.name)
    floor(arena, zones=(south, far), barriers=(barrier,), fog=True, cards=True)
    arena.knight(at=IN_SOUTH)
    arena.step()
    kill_enemies(arena)
    knight_dies(arena)
    arena.until(events.Respawned)

    twin = resume(arena)

    assert [(room.seen, room.cleared) for room in twin.scene.rooms] == [(True, True), (False, False)]
    assert twin.scene.seats[0].score > 0
    assert twin.scene.hud.lives == arena.state.rules.lives.shared - 1
    assert_stays_the_same(arena, twin)


@pytest.mark.parametrize("wait", [0, 5])
@pytest.mark.parametrize("archetype", ["chest", "shrine_life", "shrine_relic", "shrine_card"])
def test_a_purchase_is_neither_lost_nor_refunded_even_on_its_own_tick(arena, resume, archetype, wait):
    floor(arena, cards=True, props=(Prop(archetype=archetype, at=STAIRS),)).state[Inventory].currencies[
        "embers"
    ] = 500
    assert events.Used in map(type, use(arena, STAIRS))
    arena.step(ticks=wait)

    twin = resume(arena)

    assert_stays_the_same(arena, twin)
    assert (events.Used in map(type, use(twin, STAIRS))) == (archetype == "shrine_card")


def test_levers_doors_bridges_tides_and_the_sky_carry_on(arena, resume):
    link = Link(switches=("lever",), latches=False)
    floor(
        arena,
        cycle=1,
        props=(
            Prop(archetype="lever", at=STAIRS, name="lever"),
            Prop(archetype="plate", at=(9.5, 3.5), name="p"),
        ),
        mechanisms=(
            Mechanism(kind="door", area=Rect(9, 9, 1, 1), link=link),
            Mechanism(kind="bridge", area=Rect(11, 9, 1, 1), link=Link(switches=("p",))),
        ),
        tides=(Tide(area=Rect(13, 9, 2, 2), period=3),),
    )
    arena.knight(at=(9.5, 3.5))
    arena.step(ticks=2)
    use(arena, STAIRS)
    arena.step(ticks=70)

    twin = resume(arena)

    assert [each.active for each in twin.scene.fixtures[1:]] == [False, True]
    assert twin.state[Sky] == arena.state[Sky]
    assert_stays_the_same(arena, twin, 400)
    use(arena, STAIRS)
    use(twin, STAIRS)
    assert_stays_the_same(arena, twin)


def test_an_orb_stays_in_its_receptacle(arena, resume):
    door = Mechanism(kind="door", area=Rect(9, 9, 1, 1), link=Link(switches=("cup",), latches=False))
    floor(
        arena, orb=True, props=(Prop(archetype="receptacle", at=(2.5, 6.5), name="cup"),), mechanisms=(door,)
    )
    arena.step(USE)
    arena.until(events.Switched)

    twin = resume(arena)

    assert not twin.scene.fixtures[0].active
    assert_stays_the_same(arena, twin, 120)


def test_taken_pickups_return_no_sooner_and_their_effects_run_out_no_later(arena, resume):
    kinds = "ember", "shield", "power_shot"
    props = tuple(Prop(archetype=name, at=(6.5 + 4 * i, 3.5)) for i, name in enumerate(kinds))
    floor(arena, props=props)
    for prop in props:
        arena.knight(at=prop.at)
        arena.step(ticks=20)
    arena.knight(at=(2.5, 2.5))
    arena.spawn("ember", (9.5, 9.5))
    arena.step()

    twin = resume(arena)

    (knight,) = twin.match.checkpoint.progress.knights
    assert (knight.shield, [buff.name for buff in knight.buffs]) == (1, ["power_shot"])
    assert_stays_the_same(arena, twin, ticks(13))
    assert twin.match.checkpoint.progress.knights == arena.match.checkpoint.progress.knights


def test_a_placed_enemy_stays_dead_or_wounded(arena, resume):
    floor(arena, props=tuple(Prop(archetype="effigy", at=(x, 9.5)) for x in (9.5, 12.5)))
    first, second = (each.id for each in arena.scene.actors if each.archetype == "effigy")
    arena.get(second, Health).points /= 2
    slay(arena, first)
    arena.step(ticks=2)

    twin = resume(arena)

    (left,) = (each.id for each in twin.scene.actors if each.archetype == "effigy")
    assert twin.get(left, Health) == arena.get(second, Health)


def test_what_has_arrived_does_not_arrive_again_and_keeps_its_difficulty(arena, resume):
    arena.define("triggers", pay=Trigger(when="arrive", do=(GivePoints(points=7),)))
    define(arena, "greeter", "crawler", Triggers(names=("pay",)))
    floor(arena, difficulty="hard")
    speed = arena.get(arena.spawn("greeter", (20.5, 9.5)), Motion).speed
    arena.step(ticks=3)

    twin = resume(arena)
    twin.step(ticks=3)

    (greeter,) = (each.id for each in twin.scene.actors if each.archetype == "greeter")
    assert (twin.scene.seats[0].score, twin.get(greeter, Motion).speed) == (7, speed)


def test_a_party_in_a_vault_is_still_there_and_finds_the_way_back(arena, resume):
    exit_at, chest_at = (2.5, 2.5), (9.5, 3.5)
    props = Prop(archetype="stairs_up", at=exit_at), Prop(archetype="chest", at=chest_at)
    arena.define("levels", vault=level_from(name="vault", props=props))
    floor(arena, players=2, props=(Prop(archetype="stairs_vault", at=STAIRS, board="vault"),))
    use(arena, STAIRS)
    use(arena, chest_at)

    inside = resume(arena)
    for run in arena, inside:
        use(run, exit_at)
    assert inside.scene.terrain.name == "below"
    assert_stays_the_same(arena, inside)

    outside = resume(inside)
    use(outside, STAIRS)
    assert outside.scene.terrain.name == "vault"
    assert events.Used not in map(type, use(outside, chest_at))


@pytest.mark.parametrize("when", ["enter_area", "enter_room"])
def test_continuing_is_not_walking_in_again(arena, resume, when):
    arena.define("triggers", pay=Trigger(when=when, do=(GivePoints(points=7),)))
    area = Area(name="here", area=Rect(*SOUTH["area"]), triggers=("pay",))
    floor(arena, areas=(area,), zones=(replace(fight(1, **SOUTH), waves=()),))
    arena.knight(at=IN_SOUTH)
    arena.step()

    twin = resume(resume(arena))
    twin.step(ticks=5)

    assert twin.scene.seats[0].score == 7


def test_a_trigger_that_runs_once_stays_spent_and_a_quest_keeps_its_count(arena, resume):
    arena.define("triggers", pay=Trigger(when="collect", once=True, do=(GivePoints(points=7),)))
    arena.define("quests", two=Quest(when="collect", count=2, text="two", do=(GivePoints(points=100),)))
    collect(floor(arena, triggers=("pay",), quest="two"), "ember")

    twin = resume(arena)
    collect(twin, "ember")
    twin.step(ticks=2)

    assert twin.scene.seats[0].score == 107


@pytest.fixture
def fighting(arena):
    """Part-way through a fight: one wave is dead, a life is lost, a card is played and a shield is taken."""
    shield = Prop(archetype="shield", at=(25.5, 13.5))
    floor(
        arena, cards=True, zones=(fight(3, 3, **SOUTH),), props=(shield,), triggers=("enemies_drop_embers",)
    )
    arena.state[CardGrants].append((0, "heavy"))
    arena.step(ticks=2)
    arena.knight(at=IN_SOUTH)
    arena.step()
    arena.before = shown(arena)
    kill_enemies(arena, events.WaveCleared)
    knight_dies(arena)
    arena.until(events.Respawned)
    arena.knight(at=shield.at)
    while arena.scene.seats[0].hand:
        arena.step(replace(IDLE, play_card=True))
        arena.step()
    return arena


def test_a_fight_starts_again_with_its_pay_taken_back_and_its_costs_kept(fighting, resume):
    assert fighting.scene.seats[0].score > 0

    twin = resume(fighting)

    now, (seat,) = shown(twin), twin.scene.seats
    assert (seat.score, seat.multiplier, seat.hand) == (*fighting.before["seats"][0][:2], ())
    assert now["hud"] == (fighting.before["hud"][0] - 1, *fighting.before["hud"][1:])
    assert now["summary"] == shown(fighting)["summary"]
    assert [thing[::3] for thing in now["things"]] == [("knight", False), ("shield", True)]
    assert events.EncounterStarted in map(type, twin.step())


def test_a_fight_that_is_quit_again_and_again_pays_once(fighting, resume):
    twin = resume(fighting)
    for _ in range(2):
        twin.until(events.Arrived)
        twin = resume(twin)
    twin.step()

    kill_enemies(twin)
    kill_enemies(fighting)

    kills = [sum(entry.kill for entry in run.match.summary().ledger) for run in (twin, fighting)]
    assert kills == [6, 6]
    assert twin.scene.hud.lives == fighting.scene.hud.lives


def test_a_life_won_and_lived_on_in_a_fight_is_not_won_again(arena, resume):
    arena.define("quests", gift=Quest(when="collect", text="gift", do=(GiveLife(),)))
    floor(arena, quest="gift", zones=(fight(3, **SOUTH),))
    while arena.scene.hud.lives > 1:
        knight_dies(arena)
        arena.until(events.Respawned)
        arena.step(ticks=ticks(3))
    arena.knight(at=IN_SOUTH)
    arena.step()
    collect(arena, "ember")
    arena.step(ticks=2)
    knight_dies(arena)

    twin = resume(arena)
    collect(twin, "ember")
    twin.step(ticks=2)

    assert (twin.scene.hud.lives, twin.scene.result) == (1, None)


def test_a_floor_can_be_finished_without_the_content_that_is_gone(arena, resume):
    game = arena.content
    arena.define(
        "archetypes",
        **{f"mod_{n}": replace(game.archetypes[n], name=f"mod_{n}") for n in ("lever", "effigy")},
    )
    arena.define("relics", mod_relic=game.relics["lodestone"])
    arena.define("quests", mod_quest=Quest(when="dash", text="dash"))
    door = Mechanism(kind="door", area=Rect(9, 9, 1, 1), link=Link(switches=("lever",)))
    zone = replace(fight({"mod_effigy": 1}, {"effigy": 1}, **SOUTH), quest="mod_quest")
    floor(
        arena,
        zones=(zone,),
        mechanisms=(door,),
        props=(Prop(archetype="mod_lever", at=STAIRS, name="lever"),),
    )
    arena.state[Inventory].relics[0].append("mod_relic")

    trimmed, missing = without_missing(stored(arena.match.checkpoint), game)
    twin = resume(arena, game, stored(trimmed))
    twin.knight(at=IN_SOUTH)
    twin.step()
    kill_enemies(twin)

    assert missing == ["mod_effigy", "mod_lever", "mod_quest", "mod_relic"]
    assert (twin.scene.rooms[0].cleared, twin.scene.fixtures[0].active) == (True, False)


def test_an_elite_that_is_about_to_arrive_is_not_taken_for_missing_content(arena, resume):
    announce_arrival(floor(arena).state, "crawler+swift", IN_SOUTH, zone="")

    trimmed, missing = without_missing(stored(arena.match.checkpoint), arena.content)
    twin = resume(arena, checkpoint=trimmed)

    assert missing == []
    assert twin.get(twin.until(events.Arrived).body, Elite).speed > 1


@pytest.mark.parametrize("wait", [0, 1, 100])
def test_a_pick_that_is_owed_offers_the_same_relics_after_continuing(arena, resume, wait):
    floor(arena).state[OfferRequests].append("rare")
    arena.step(ticks=wait)
    twin = resume(arena)

    for each in arena, twin:
        each.step(ticks=100)

    assert len(arena.scene.hud.offers[0].choices) == 3
    assert twin.scene.hud.offers[0].choices == arena.scene.hud.offers[0].choices


def test_a_player_who_has_picked_does_not_pick_again_after_continuing(arena, resume):
    floor(arena, players=2).state[OfferRequests].append("relic")
    arena.step(Command(aim=(1, 0)), ticks=100)
    arena.step(USE)

    twin = resume(arena)
    twin.step(ticks=100)

    assert [offer.seat for offer in twin.scene.hud.offers] == [1]
    assert [len(seat.relics) for seat in twin.scene.seats] == [1, 0]


def test_a_shop_keeps_its_stock_and_its_prices_and_the_party_its_keys(arena, resume):
    props = [Prop(archetype="pedestal", at=(x, 6.5)) for x in (5.5, 9.5)]
    floor(arena, props=(*props, Prop(archetype="shop_bell", at=STAIRS)))
    arena.state[Inventory].currencies |= {"embers": 500, "keys": 2}
    for at in (STAIRS, (5.5, 6.5), STAIRS):
        use(arena, at)

    twin = resume(arena)
    twin.step()

    def wares(arena):
        return sorted((each.x, each.stock, each.cost) for each in arena.scene.actors if each.label)

    assert wares(twin) == wares(arena)
    assert twin.scene.hud.currencies == arena.scene.hud.currencies


def test_a_fight_that_starts_again_takes_back_its_cards_and_does_not_return_those_played(arena, resume):
    set_hand(floor(arena, cards=True, zones=(fight(1, **SOUTH),)), "heavy", "homing")
    arena.knight(at=IN_SOUTH)
    arena.until(events.WaveBegan)
    arena.state[CardGrants].append((0, "burning"))
    arena.step(Command(play_card=True))

    assert [card.name for card in arena.scene.seats[0].hand] == ["homing", "burning"]
    assert [card.name for card in resume(arena).scene.seats[0].hand] == ["homing"]
