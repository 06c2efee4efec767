"""Every relic, gun and pair changes the right thing in a short drill."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from components import Health, events
from components.bullets import EXPIRES, HOMING, RADIUS, BulletPool
from components.requests import RelicGrants
from components.run import Lives
from game.testing.arena import Arena, aim, move
from systems.bullets.pool import live
from systems.triggers.relic_pool import relic_pool
from tests.systems import staging
from tests.systems.staging import FIRE, MIDDLE, dummy, fight, kill_enemies, lost, play, shots, slay
from tests.systems.triggers import test_relics

KNIGHTS = ("knight", "fusilier", "lamplighter", "gleaner", "doorward", "chandler")
PLACES = {"ahead": (13.5, 8.5), "aside": (10.5, 11.5), "behind": (7.5, 8.5)}
STEP_DASH = move(0, -1, dash=True)


def surround(arena):
    return {place: dummy(arena, at) for place, at in PLACES.items()}


def shoot(arena):
    dummies = surround(arena)
    arena.step(FIRE, ticks=70)
    return dummies


def shoot_far(arena):
    far = dummy(arena, (18.2, 8.5))
    arena.step(FIRE, ticks=45)
    return {"far": far}


def shoot_wall(arena):
    arena.step(aim(0, -1, fire=True), ticks=70)


def shoot_and_run(arena):
    arena.step(replace(FIRE, move=move(1, 0).move), ticks=30)


def empty_the_gun(arena):
    dummies = surround(arena)
    arena.step(FIRE, ticks=170)
    return dummies


def kill_while_shooting(arena):
    arena.step(FIRE, ticks=80)
    slay(arena, arena.spawn("effigy", (20, 3)))
    arena.step(FIRE, ticks=160)


def wait(arena):
    dummies = surround(arena)
    arena.hostile_shot((10.5, 6.5))
    arena.step(ticks=70)
    return dummies


def wait_long(arena):
    dummy(arena, PLACES["ahead"])
    arena.hostile_shot((10.5, 6.5))
    arena.step(ticks=365)


def wait_then_shoot(arena):
    dummies = wait(arena)
    arena.step(FIRE, ticks=20)
    return dummies


def dash(arena):
    """Through one shot, past another, and away from a foe."""
    dummies = surround(arena) | {"close": dummy(arena, (11.3, 8.9))}
    arena.hostile_shot((10.5, 6.5))
    arena.hostile_shot((12, 6.5))
    arena.step(STEP_DASH)
    arena.step(ticks=45)
    return dummies


def dash_twice(arena):
    """Through a shot, and again long before a dash would come back."""
    arena.hostile_shot((10.5, 6.5))
    arena.step(STEP_DASH)
    arena.step(ticks=15)
    arena.step(STEP_DASH)


def dash_often(arena):
    for _ in range(3):
        slay(arena, arena.spawn("effigy", (20, 3)))
        arena.step(move(0, -1, dash=True), ticks=40)


def swing(arena):
    dummies = surround(arena) | {"close": dummy(arena, (11.8, 8.5))}
    arena.hostile_shot((10.5, 6.5))
    arena.step(aim(1, 0, melee=True))
    arena.step(aim(1, 0), ticks=30)
    return dummies


def block(arena):
    dummies = surround(arena)
    arena.hostile_shot((12, 8.5), (-1, 0), speed=5)
    arena.step(aim(1, 0, melee=True), ticks=25)
    return dummies


def kill(arena):
    """Three burning and chilled foes, beside one that lives."""
    neighbour = dummy(arena, (18.8, 8.5))
    for _ in range(3):
        victim = arena.spawn("effigy", (18, 8.5), Health(points=50))
        staging.afflict(arena, victim, "burning")
        staging.afflict(arena, victim, "chilled")
        slay(arena, victim)
        arena.step(ticks=15)
    arena.step(ticks=50)
    return {"neighbour": neighbour}


def kill_many(arena):
    for _ in range(25):
        slay(arena, arena.spawn("effigy", MIDDLE))
        arena.step()
    arena.step(ticks=40)


def kill_beside(arena):
    dummy(arena, PLACES["ahead"])
    slay(arena, arena.spawn("effigy", (12.5, 8.5)))
    arena.step(ticks=5)


def kill_under_fire(arena):
    arena.hostile_shot((10.5, 6.5))
    kill_many(arena)


def pick_up(arena):
    dummy(arena, PLACES["ahead"])
    arena.spawn("ember", MIDDLE)
    arena.step(ticks=5)


def last_life(arena):
    lives = arena.state[Lives]
    lives.gained, lives.left = 1 - lives.left, 1
    arena.step(ticks=62)


def play_cards(arena):
    play(arena, "homing", "heavy")
    arena.step(ticks=2)


def clear_waves(arena):
    kill_enemies(arena)
    arena.step()


MORE = {
    # Each name has a drill, and a figure that must be higher with the relic than without it.
    "alms_bowl": (pick_up, "empowered"),
    "anchor": (dash, "stunned"),
    "bandolier": (kill_while_shooting, "volleys"),
    "bell_hammer": (swing, "stunned"),
    "bellows": (dash_often, "dashes"),
    "bramble_wreath": (wait, "behind"),
    "branding_iron": (shoot, "burning"),
    "bullseye": (kill, "empowered"),
    "censer": (wait, "burning"),
    "conch": (wait_long, "no_hostile_shots"),
    "crescent_blade": (swing, "ahead"),
    "dancers_ribbon": (dash, "damage"),
    "douter": (dash, "no_hostile_shots"),
    "echo_shield": (block, "ahead"),
    "falling_star": (shoot, "damage"),
    "grave_candle": (kill, "allies"),
    "gull_feather": (dash_often, "dashes"),
    "heralds_trumpet": (clear_waves, "empowered"),
    "hidden_ace": (play_cards, "shield"),
    "hourglass": (wait_then_shoot, "ahead"),
    "ice_heart": (kill, "chilled"),
    "iron_gauntlet": (kill_beside, "stunned"),
    "janus_mask": (shoot, "behind"),
    "jesters_cap": (play_cards, "empowered"),
    "last_match": (last_life, "empowered"),
    "lightning_rod": (kill, "neighbour"),
    "magpie": (kill_many, "embers"),
    "marked_deck": (kill_many, "cards"),
    "metronome": (empty_the_gun, "ahead"),
    "millstone": (shoot_and_run, "bullet_size"),
    "moth_cage": (wait, "damage"),
    "oil_flask": (dash, "burning"),
    "owl_whistle": (wait, "chilled"),
    "paper_fan": (swing, "no_hostile_shots"),
    "plumb_line": (shoot, "ahead"),
    "prism": (shoot, "bullet_ticks"),
    "rams_horn": (shoot_and_run, "bullet_size"),
    "red_cape": (dash_twice, "dashes"),
    "rime_quill": (shoot, "chilled"),
    "sea_urchin": (dash, "close"),
    "snow_globe": (wait, "chilled"),
    "soul_lantern": (kill, "neighbour"),
    "spyglass": (shoot_far, "far"),
    "steam_valve": (empty_the_gun, "behind"),
    "storm_jar": (wait, "damage"),
    "swallow_quiver": (dash, "damage"),
    "thunder_stone": (shoot, "stunned"),
    "tinderbox": (shoot, "burning"),
    "tortoise_shell": (kill_many, "shield"),
    "tuning_fork": (kill_under_fire, "no_hostile_shots"),
    "war_drum": (kill, "frenzied"),
    "weathervane": (shoot, "aside"),
    "whetstone": (swing, "frenzied"),
    # Curses
    "fever_wick": (shoot, "volleys"),
    "forked_tongue": (shoot, "bullets"),
    "glass_cannon": (shoot, "hardest_hit"),
    "grave_coin": (kill_many, "embers"),
    "hollow_shell": (clear_waves, "shields_raised"),
    "leaden_crown": (shoot, "hardest_hit"),
    # Pairs, which are compared with their two halves alone
    "compass_rose": (shoot, "aside"),
    "deadeye": (wait, "damage"),
    "deep_winter": (kill, "neighbour"),
    "hall_of_mirrors": (shoot_wall, "homing"),
    "harvest_moon": (swing, "aside"),
    "high_roller": (play_cards, "buffs"),
    "menagerie": (wait, "allies"),
    "meteor_shower": (dash, "damage"),
    "minefield": (kill, "neighbour"),
    "thunderhead": (dash, "damage"),
    "whirlwind": (dash, "damage"),
    "wildfire": (kill, "neighbour"),
}
PRICES = {
    "fever_wick": (dash_often, "dashes"),
    "forked_tongue": (shoot_far, "fraction_that_hit"),
    "glass_cannon": (shoot_wall, "bullet_reach"),
    "grave_coin": (kill, "no_hostile_shots"),
    "hollow_shell": (shoot, "hardest_hit"),
    "leaden_crown": (shoot_and_run, "walked"),
}
"""For each curse, a figure that must be lower with it."""
GUNS = (
    "beehive",
    "bombard",
    "dragons_breath",
    "harpoon",
    "orrery",
    "repeater",
    "skipping_sling",
    "tide_horn",
)


def figures(content, knight, drill, relics):
    """What comes of a drill."""
    with Arena(content) as arena:
        zones = (fight(1, 1, 1),) if drill is clear_waves else ()
        arena.open(start=MIDDLE, knights=(knight,), melee=True, cards=True, zones=zones)
        arena.state[RelicGrants] += [(0, name) for name in relics]
        arena.step(ticks=2)
        found, step = Counter(), arena.step

        def watched(*commands, ticks=1):
            happened = []
            for _ in range(ticks):
                happened += step(*commands)
                bullets = live(arena.state[BulletPool])
                found["bullet_ticks"] += bullets.shape[1]
                found["bullet_size"] = max([found["bullet_size"], *bullets[RADIUS]])
                found["bullet_reach"] = max([found["bullet_reach"], *(bullets[EXPIRES] - arena.match.tick)])
                found["homing"] = max([found["homing"], *bullets[HOMING]])
                found["shields_raised"] += arena.scene.seats[0].shield
            return happened

        arena.step = watched
        dummies = drill(arena) or {}
        seat, fired = arena.scene.seats[0], [each for each in arena.seen(events.ShotFired) if each.body]
        hits = [each.damage for each in arena.seen(events.HitResolved)]
        found.update({place: lost(arena, each) for place, each in dummies.items()})
        found.update(each.status for each in arena.seen(events.Afflicted))
        found.update(
            damage=sum(lost(arena, each) for each in dummies.values()),
            hardest_hit=max(hits, default=0),
            volleys=len(fired),
            bullets=sum(each.count for each in fired),
            fraction_that_hit=len(hits) / max(1, sum(each.count for each in fired)),
            dashes=len(arena.seen(events.Dashed)),
            no_hostile_shots=not any(shot.hostile for shot in shots(arena)),
            allies=sum(actor.role == "ally" for actor in arena.scene.actors),
            embers=len(arena.seen(events.Collected)),
            shield=seat.shield,
            cards=len(seat.hand),
            buffs=sum(buff.ticks_left for buff in seat.buffs),
            walked=arena.position(seat.body)[0] if seat.body else 0,
        )
        return found


@cache
def pool_of(knight):
    with Arena() as arena:
        return relic_pool(arena.open(knights=(knight,), melee=True, cards=True).state, 0)


def with_and_without(content, knight, name, drill):
    halves = content.relics[name].pair_of
    unpaired = replace(content, relics={key: each for key, each in content.relics.items() if key != name})
    return figures(content, knight, drill, halves or [name]), figures(unpaired, knight, drill, halves)


def knights_for(content, name):
    """Those that can be offered it."""
    parts = content.relics[name].pair_of or [name]
    return [knight for knight in KNIGHTS if all(part in pool_of(knight) for part in parts)]


def a_knight_for(content, name):
    """The relics take the knights in turn, since all six for each would be slow."""
    knights = knights_for(content, name)
    return knights[sorted(content.relics).index(name) % len(knights)]


def test_every_relic_has_a_test(content):
    own = {name for name in content.relics if any(t.startswith(f"test_{name}_") for t in vars(test_relics))}

    assert {*own, *MORE, *GUNS} == set(content.relics)
    assert set(PRICES) == {name for name, relic in content.relics.items() if relic.curse}


@pytest.mark.parametrize("name", MORE)
def test_a_relic_gives_its_gain(content, name):
    drill, figure = MORE[name]

    held, not_held = with_and_without(content, a_knight_for(content, name), name, drill)

    assert held[figure] > not_held[figure]


@pytest.mark.parametrize("name", PRICES)
def test_a_curse_takes_its_price(content, name):
    drill, figure = PRICES[name]

    held, not_held = with_and_without(content, "knight", name, drill)

    assert held[figure] < not_held[figure]


@pytest.mark.parametrize("name", GUNS)
def test_a_gun_is_about_as_strong_as_the_lance(content, name):
    held = figures(content, a_knight_for(content, name), empty_the_gun, [name])

    assert 14 <= held["ahead"] <= 38  # The lance takes 19 in this time.
