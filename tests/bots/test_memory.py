"""Of a board, a bot knows what has been on screen and clear of the fog, as it last looked."""

from dataclasses import replace

import numpy as np
import pytest

from components.command import Occupant
from components.events import EncounterStarted
from components.level import Link, Mechanism, Prop, Rect, Tile, Zone, cells
from components.run import RunSettings
from components.scene import Fixture, Room
from game.bots import make_bot
from game.bots.ground_map import DRY, SOLID
from game.bots.memory import MapMemory, edges
from game.match import Match
from game.render.fog_of_war import FogOfWar

LONG_HALL = "\n".join(["#" * 80, *["#" + "." * 78 + "#"] * 5, "#" * 80])
FAR_END = Zone(name="end", area=Rect(72, 1, 7, 5), waves=((("effigy", 1),),), spawns=((77.5, 3.5),))


def played(content, level, ticks):
    """A lone bot's Scenes and Commands, and the cells that the renderer's fog and the view let it see."""
    content = replace(
        content, boards={name: replace(plan, budget=0) for name, plan in content.boards.items()}
    )
    settings = RunSettings(level=level, party=(Occupant(colour=0, bot=True),), seed=3)
    bot, scenes, commands = make_bot("skilled", 0, 1), [], []
    with Match(settings, content) as match:
        fog, shown = FogOfWar(match.scene), np.zeros(match.scene.terrain.tiles.shape, bool)
        for _ in range(ticks):
            scenes.append(scene := match.scene)
            fog.observe(scene)
            left, top, right, bottom = edges(scene.view)
            window = np.s_[max(0, int(top)) : int(bottom) + 1, max(0, int(left)) : int(right) + 1]
            shown[window] |= fog.seen[window] > 0
            commands.append(bot.command(scene))
            match.step(commands[-1:])
    return scenes, commands, shown


def answers(scenes, tiles, shown):
    """A new bot's Commands on other tiles, with no fixture or room that lay wholly outside `shown`."""
    terrain, bot = replace(scenes[0].terrain, tiles=tiles), make_bot("skilled", 0, 1)
    return [
        bot.command(
            replace(
                scene,
                terrain=terrain,
                fixtures=tuple(each for each in scene.fixtures if shown[cells(each.area)].any()),
                rooms=tuple(each for each in scene.rooms if shown[cells(each.area)].any()),
            )
        )
        for scene in scenes
    ]


@pytest.mark.parametrize(("level", "ticks"), [("sanctum", 480), ("descent", 420)])
def test_what_has_never_been_seen_cannot_change_its_commands(content, level, ticks):
    scenes, commands, shown = played(content, level, ticks)
    tiles = scenes[0].terrain.tiles
    assert scenes[-1].view != scenes[0].view
    assert (tiles[~shown] == Tile.FLOOR).sum() > 500

    for other in Tile.WALL, Tile.WATER:
        swapped = np.where(shown | (tiles == Tile.WALL), tiles, other).astype(np.uint8)
        assert answers(scenes, swapped, shown) == commands


def test_a_room_that_is_in_view_but_fogged_shows_only_its_mouth_and_hides_its_enemies(arena):
    arena.open(players=0, bots=1)
    arena.spawn("effigy", (8.5, 2.5))
    arena.step()
    rooms = (Room("beyond", Rect(6, 1, 23, 15), "fight", False, False, False, False, False),)
    fogged = replace(arena.scene, terrain=replace(arena.scene.terrain, fog=True), rooms=rooms)
    memory = MapMemory(fogged.terrain)

    memory.add_scene(fogged)

    assert [memory.ground_map.ground_at(x, 4.5) for x in (5.5, 6.5, 7.5)] == [DRY, DRY, SOLID]
    for scene, fires in (fogged, False), (arena.scene, True):
        bot = make_bot("skilled", 0, 1)
        assert any(bot.command(replace(scene, tick=tick)).fire for tick in range(30)) == fires


def test_a_door_out_of_view_is_as_it_last_looked_and_its_far_switch_unknown(arena):
    arena.open(LONG_HALL)
    shut = Fixture("door", Rect(10, 1, 1, 5), True, wires=((4.5, 2.5, False), (60.5, 2.5, False)))
    here, away = arena.scene.view, arena.scene.view._replace(x=40.0)
    memory = MapMemory(arena.scene.terrain)

    memory.add_scene(replace(arena.scene, view=here, fixtures=(shut,)))
    memory.add_scene(replace(arena.scene, view=away, fixtures=(shut._replace(active=False),)))
    assert memory.ground_map.fixtures == (shut._replace(wires=shut.wires[:1]),)

    memory.add_scene(replace(arena.scene, view=here, fixtures=(shut._replace(active=False),)))
    assert memory.ground_map.ground_at(10.5, 2.5) == DRY


@pytest.mark.parametrize("start", [2.5, 30.5])
def test_it_explores_until_it_finds_the_next_room(arena, let_play, start):
    arena.open(LONG_HALL, players=0, bots=1, start=(start, 3.5), zones=(FAR_END,))

    assert let_play(lambda: arena.seen(EncounterStarted), seconds=20)


def test_it_finds_a_lever_that_is_out_of_sight_of_its_door(arena, let_play):
    lever = Prop(archetype="lever", at=(3.5, 3.5), name="lever")
    door = Mechanism(kind="door", area=Rect(68, 1, 1, 5), link=Link(switches=("lever",)))
    arena.open(
        LONG_HALL, players=0, bots=1, start=(64.5, 3.5), zones=(FAR_END,), mechanisms=(door,), props=(lever,)
    )

    assert let_play(lambda: arena.seen(EncounterStarted), seconds=30)
