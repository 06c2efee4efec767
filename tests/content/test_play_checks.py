"""A mod is refused if a fight, a quest or a run could never end, and only then."""

import pytest

from game.content import ContentError, check, load
from game.content.checks.fights import check_fights
from game.content.checks.quests import check_quests
from systems.boards.setup import level_named
from tests.content.sketch import HALL, hall_things, sketch, thing

UNARMED = {"archetypes/knight.toml": 'extends = "knight"\nwithout = ["Weapon"]'}
CRAWLER = 'extends = "crawler"\n'


def arena(waves="crawler*2", *things, zone_quest="", **properties):
    zone = thing("zone", 1, 1, 12, 5, name="first", waves=waves, quest=zone_quest)
    return {"levels/a.tmx": sketch(HALL, [zone, *hall_things()[1:], *things], **properties)}


def quest(text, *things, **properties):
    files = arena("crawler*5", *things, zone_quest="q", **properties)
    return files | {"quests/q.toml": f'text = "Do it"\n{text}'}


def spawner(name, child, when="die", extra="", count=1, parent="crawler"):
    return {
        f"archetypes/{name}.toml": f'extends = "{parent}"\n[Triggers]\nnames = ["{name}"]',
        f"triggers/{name}.toml": spawning(child, when, extra, count),
    }


def spawning(child, when, extra="", count=1):
    return f'when = "{when}"\n{extra}\ndo = [{{ kind = "spawn", archetype = "{child}", count = {count} }}]'


def summoner(name, child, limit=6):
    return {
        f"archetypes/{name}.toml": f'{CRAWLER}[Brain]\ntree = "{name}"',
        f"brains/{name}.toml": f'root = {{ kind = "summon", archetype = "{child}", limit = {limit} }}',
    }


def on_map(trigger, **properties):
    return arena(triggers="t", **properties) | {"triggers/t.toml": trigger}


def stairs(name, way="stairs_down", to="", *more):
    exits = [thing("prop", 6.5, 1.5, archetype=way, board=to), *more]
    return {f"levels/{name}.tmx": sketch(HALL, [*hall_things(), *exits])}


def listener(when, parent="crawler"):
    archetype = f'extends = "{parent}"\n[Triggers]\nnames = ["t"]'
    return {"archetypes/s.toml": archetype, "triggers/t.toml": f'when = "{when}"'}


BY_SHOT, BY_SWING = (f'if = [{{ kind = "by", means = ["{means}"] }}]' for means in ("shot", "swing"))
NAMED = 'if = [{{ kind = "named", names = ["{}"] }}]'.format
ODDS = 'if = [{{ kind = "chance", odds = {} }}]'.format
SHELLED = {"archetypes/s.toml": f"{CRAWLER}[Guard]\narc = 360"}
BLANKS = {"weapons/lance.toml": 'extends = "lance"\n[spawner.projectile]\ndamage = 0'}
SPLITTER = {"archetypes/big.toml": f'{CRAWLER}[Splits]\ninto = "s"'}
NOOK_BARRIERS = thing("barrier", 2, 1, 1, 3, zone="first"), thing("barrier", 1, 3, 1, 1, zone="first")

REFUSED = {
    "quest needs cards": (arena(zone_quest="card_sharp"), "levels/a.tmx", "the map's cards property"),
    "optional quest needs cards": (arena(quest="card_sharp"), "levels/a.tmx", "play_card can never happen"),
    "too many kills": (quest('when = "kill"\ncount = 6'), "levels/a.tmx", "only 5 of 6 times"),
    "swing with no melee": (quest(f'when = "kill"\n{BY_SWING}'), "levels/a.tmx", "melee property"),
    "absent enemy": (quest(f'when = "kill"\n{NAMED("mollusk")}'), "levels/a.tmx", "can never happen"),
    "no eclipse": (quest('when = "eclipse"'), "levels/a.tmx", "cycle property"),
    "clearing its own zone": (quest('when = "clear_room"'), "levels/a.tmx", "while another waits"),
    "no rubble": (quest('when = "vault"'), "levels/a.tmx", "rubble"),
    "area behind a barrier": (
        quest('when = "enter_area"', thing("area", 1, 1, 1, 2, name="nook"), *NOOK_BARRIERS),
        "levels/a.tmx",
        "can never happen",
    ),
    "unarmed": (arena() | UNARMED, "levels/a.tmx", 'the knight "knight" has no weapon'),
    "guard all round": (arena("s") | SHELLED, "levels/a.tmx", 'nothing on this map can hurt "s"'),
    "unbeatable offspring": (arena("big") | SPLITTER | SHELLED, "levels/a.tmx", 'can hurt "s"'),
    "stairs to itself": (stairs("a", to="a"), "levels/a.tmx", "only lead round (a)"),
    "stairs in a ring": (stairs("a", to="b") | stairs("b", to="a"), "levels/a.tmx", "only lead round (a, b)"),
    "summons itself": (summoner("s", "s"), "archetypes/s.toml", 'spawns for ever: "s" summons "s"'),
    "summon each other": (summoner("s", "t") | summoner("t", "s"), "archetypes/s.toml", "spawns for ever"),
    "summons what splits into it": (summoner("s", "big") | SPLITTER, "archetypes/s.toml", "splits into"),
    "returns on death": (spawner("s", "s"), "archetypes/s.toml", "trigger on die"),
    "doubles on arrival": (spawner("s", "s", "arrive"), "archetypes/s.toml", "trigger on arrive"),
    "outgrows its odds": (spawner("s", "s", extra=ODDS(0.5), count=3), "archetypes/s.toml", "for ever"),
    "drops what spawns it": (
        spawner("egg", "s", "arrive", parent="ember")
        | {"archetypes/s.toml": f'{CRAWLER}[Drops]\narchetype = "egg"'},
        "archetypes/",
        'drops "egg"',
    ),
    "every kill spawns": (on_map(spawning("crawler", "kill")), "levels/a.tmx", "trigger on kill"),
    "every possible kill spawns": (on_map(spawning("crawler", "kill", BY_SHOT)), "levels/a.tmx", "for ever"),
    "every arrival spawns": (on_map(spawning("ember", "arrive")), "levels/a.tmx", "trigger on arrive"),
    "a relic spawns": (
        {"relics/r.toml": f'title = "R"\nicon = "ember"\n[[triggers]]\n{spawning("ember", "collect")}'},
        "relics/r.toml",
        "trigger on collect",
    ),
    "an enemy enters a room": (listener("enter_room"), "archetypes/s.toml", "only a knight"),
    "an enemy is used": (listener("use"), "archetypes/s.toml", "has no Usable"),
    "a crawler dashes": (listener("dash"), "archetypes/s.toml", "has no Dash"),
    "a lever dies": (listener("die", "lever"), "archetypes/s.toml", "has no Health"),
    "a dash has a name": ({"triggers/t.toml": f'when = "dash"\n{NAMED("x")}'}, "triggers/t.toml", "no name"),
    "a use has means": ({"triggers/t.toml": f'when = "use"\n{BY_SHOT}'}, "triggers/t.toml", "not a hit"),
    "a misspelt name": (
        {"triggers/t.toml": f'when = "kill"\n{NAMED("crawlr")}'},
        "triggers/t.toml",
        "crawler",
    ),
}

PASSED = {
    "the whole wave": quest('when = "kill"\ncount = 5'),
    "offspring count": quest('when = "kill"\ncount = 9')
    | {"archetypes/crawler.toml": f'{CRAWLER}[Splits]\ninto = "effigy"'},
    "swings with melee": quest(f'when = "kill"\n{BY_SWING}', melee=True),
    "cards from a trigger": arena(zone_quest="card_sharp", cards=True, triggers="t")
    | {"triggers/t.toml": 'when = "dash"\ndo = [{ kind = "give_card" }]'},
    "only melee": arena(melee=True) | UNARMED,
    "only an enhanced dash": arena("crawler", thing("pickup", 6.5, 1.5, archetype="enhanced_dash")) | UNARMED,
    "a guard that melee breaks": arena("s", melee=True) | SHELLED,
    "a ring with a way out": stairs("a", to="b")
    | stairs("b", "stairs_down", "a", thing("prop", 8.5, 1.5, archetype="stairs_down")),
    "stairs into the descent": stairs("a", to="descent"),
    "a chain of summoners": summoner("s", "t") | summoner("t", "crawler"),
    "a summons of none": summoner("s", "s", limit=0),
    "returns once": spawner("s", "s", extra="once = true"),
    "sometimes returns": spawner("s", "s", extra=ODDS(0.4), count=2),
    "returns unless cut down": arena("s", melee=True) | spawner("s", "s", extra=BY_SHOT),
    "a target that is put back": spawner("s", "s", parent="effigy"),
    "a shield that is put back": spawner("s", "s", "collect", parent="shield"),
    "one kind spawns another": on_map(spawning("scorpion", "kill", NAMED("crawler"))),
    "a ramfish dashes": listener("dash", "ramfish"),
    "a parent lists a trigger for its child": listener("die", "lever")
    | {"archetypes/u.toml": 'extends = "s"\n[Team]\n[Hurtboxes]\n[Health]'},
}


@pytest.mark.parametrize("case", REFUSED)
def test_it_is_refused_with_the_file_and_the_cause(problems_of, case):
    files, file, cause = REFUSED[case]

    first = problems_of(files)[0]

    assert first.startswith(file)
    assert cause in first


@pytest.mark.parametrize("case", PASSED)
def test_it_is_not_refused(make_mod, case):
    assert load([make_mod(PASSED[case])]).mods


def test_a_knight_that_suits_only_some_built_in_levels_is_refused_on_the_others(make_mod):
    mod = make_mod(UNARMED | {"archetypes/enhanced_dash.toml": 'extends = "matchstick"'})
    load([mod], "sanctum")

    for attempt in (lambda: load([mod], "temple")), (lambda: check([mod])):
        with pytest.raises(ContentError, match=r"temple\.tmx.*as the mods leave it"):
            attempt()


def test_a_weapon_with_no_damage_can_be_tried_out_but_fails_check(make_mod):
    mod = make_mod(arena() | BLANKS)
    load([mod], "a")

    with pytest.raises(ContentError, match='nothing on this map can hurt "crawler"'):
        check([mod])


def test_the_built_in_levels_pass(built_in):
    content = built_in.content
    for name in [*content.levels, *content.boards]:
        level = level_named(content, name, seed=1)

        assert [*check_fights(level, content), *check_quests(level, content, optional=False)] == []
