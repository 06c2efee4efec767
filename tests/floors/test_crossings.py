"""The causeway between the Descent's floors, and the routes that its exits allow."""

import os
from dataclasses import replace
from importlib.resources import files
from itertools import permutations

import pytest

from components import Health, PlayerControlled, Transform, Weapon, events
from components.board import BoardStack, Encounters
from components.command import Command, Occupant
from components.level import Level, Tile
from components.run import RunSettings
from components.units import ticks
from game.bots import make_bot
from game.content import ContentError, load
from game.content.map_checks.levels import check_level
from game.formats.stored_checkpoint import StoredCheckpoint
from game.headless.playthrough import RunSpec, play
from game.match import Match
from game.replay.track import Track
from systems.boards.route import assumed_route, default_route, destinations, floors_on_offer
from systems.boards.run_order import RunBoard, boards_of_run, level_in_run
from systems.bodies.archetypes import bundle
from systems.checkpoints.checkpoints import take_checkpoint
from systems.difficulty.scaling import fit_to_run
from systems.physics.grids import grid_of
from systems.physics.navigation import as_bits, wavefronts
from systems.support.query import query

CROSSING, LAST = "descent_crossing", "descent_abyss"
CHOICES = GROVE, FORGE, UNDERCROFT = "descent_grove", "descent_forge", "descent_undercroft"
ROUTES = [("descent", *chosen, LAST) for chosen in permutations(CHOICES, 2)]
SEEDS = range(int(os.environ.get("FLOOR_SEEDS", "40")))


def crossing(content, seed, route=("descent",)):
    return level_in_run(content, seed, RunBoard(CROSSING, seed, route))


def walkable_from_start(level, closed=0):
    grid, floor = grid_of(level), as_bits(level.tiles == Tile.FLOOR)
    return list(wavefronts(floor & ~closed, grid, 1 << grid.cell_at(*level.start)))


def with_files(folder, **texts):
    for name, text in texts.items():
        path = folder / f"{name.replace('__', '/')}.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    return load([folder]).content


def on_a_crossing(content, route=("descent",), seed=3):
    """A match that has come down the stairs of the last floor of a route."""
    match = Match(RunSettings(level=route[-1], seed=seed), content)
    match.debug.set_invulnerable(True)
    stack = match.enter()[BoardStack]
    stack.route, stack.floor = list(route), len(route)
    use(match, next(prop for prop in match.enter()[Level].props if prop.board == CROSSING), skip_fight=True)
    return match


def use(match, stairs, skip_fight=False):
    for encounter in match.enter()[Encounters].by_zone.values() if skip_fight else ():
        encounter.state = "cleared"
    ((_, (knight, _)),) = query(Transform, PlayerControlled)
    knight.x, knight.y = stairs.at
    seen = []
    for tick in range(120):
        seen += match.step([Command(use=tick % 2 == 1)]).events
        if any(isinstance(each, events.BoardEntered) for each in seen):
            return seen + [each for _ in range(3) for each in match.step(()).events]
    raise AssertionError("the stairs were never taken")


def test_every_exit_can_be_walked_to_and_only_through_the_fight(built_in):
    for seed in SEEDS:
        level = crossing(built_in, seed, ROUTES[0][: 1 + seed % 3])
        grid, rings = grid_of(level), walkable_from_start(level)
        exits = sum(1 << grid.cell_at(*prop.at) for prop in level.props)
        spawns = sum(1 << grid.cell_at(*at) for at in level.zones[1].spawns)

        assert (exits | spawns) & ~sum(rings) == 0
        assert sum(rings) == as_bits(level.tiles == Tile.FLOOR)
        assert 45 <= next(steps for steps, ring in enumerate(rings) if ring & exits) <= 60
        for barrier in level.barriers:
            # Even a knight who could cross any water would be stopped.
            tiles = level.tiles.copy()
            tiles[tiles == Tile.WATER] = Tile.FLOOR
            tiles[grid.cells(barrier.area)] = Tile.WALL
            assert not exits & sum(walkable_from_start(replace(level, tiles=tiles)))


def test_a_crossing_passes_the_checks_of_a_drawn_level_and_differs_with_seed_and_depth(built_in):
    levels = [crossing(built_in, seed, ROUTES[0][:depth]) for seed in (0, 1) for depth in (1, 2, 3)]

    assert [check_level(level, built_in) for level in levels] == [[]] * 6
    assert len({level.tiles.tobytes() for level in levels}) == 6
    assert crossing(built_in, 0).tiles.tobytes() == levels[0].tiles.tobytes()


@pytest.mark.parametrize("route", ROUTES)
def test_every_crossing_offers_each_floor_that_is_left_and_no_reward_twice(built_in, route):
    for seed in range(10):
        first, second, last = (destinations(built_in, CROSSING, route[:depth], seed) for depth in (1, 2, 3))

        assert sorted(each.board for each in first) == sorted(CHOICES)
        assert sorted(each.board for each in second) == sorted({*CHOICES} - {route[1]})
        assert [each.board for each in last] == [LAST] * 3
        assert all(len({each.reward for each in exits}) == len(exits) for exits in (first, second, last))


@pytest.mark.parametrize("route", ROUTES)
def test_no_route_repeats_a_room_or_a_guardian(built_in, route):
    for seed in SEEDS[::40]:
        boards = [level_in_run(built_in, seed, board) for board in boards_of_run(built_in, route, seed)]
        names = [zone.name for board in boards for zone in board.zones]

        assert len(names) == len(set(names))
        assert set(names) <= {room.zones[0].name for room in built_in.rooms.values()}
    assert len({built_in.boards[name].guardian for name in route}) == len(route)


@pytest.mark.parametrize("board", CHOICES)
def test_a_floor_is_harder_third_than_second_whatever_its_biome(built_in, board):
    costs = {each.archetype: each.cost for each in built_in.boards[board].enemies}

    def measure(route):
        level = level_in_run(built_in, 1, RunBoard(board, 1, route))
        spent = sum(costs.get(name, 0) * n for zone in level.zones for wave in zone.waves for name, n in wave)
        with Match(RunSettings(level=board), built_in) as match:
            match.enter()[BoardStack].route = list(route)
            bodies = [bundle(built_in.archetypes[name], (5, 5)) for name in ("gyrestar", "moth_queen")]
            for body in bodies:
                fit_to_run(match.enter(), body)
        return spent, *(part.full for body in bodies for part in body if isinstance(part, Health))

    other = next(name for name in CHOICES if name != board)
    second, third = measure(("descent", board)), measure(("descent", other, board))

    assert len(second) == 3
    assert all(easier < harder for easier, harder in zip(second, third, strict=True))


def test_depth_gives_every_enemy_but_a_boss_more_health_for_each_extra_player(built_in):
    plan = built_in.crossings[CROSSING]

    def health(players, per_seat):
        depths = (replace(plan.depths[0], health_per_seat=per_seat),)
        content = replace(built_in, crossings={CROSSING: replace(plan, depths=depths)})
        party = tuple(Occupant(colour=seat) for seat in range(players))
        with Match(RunSettings(level="temple", party=party), content) as match:
            match.enter()[BoardStack].route = ["descent", GROVE]
            bodies = [bundle(built_in.archetypes[name], (5, 5)) for name in ("crawler", "moth_queen")]
            for body in bodies:
                fit_to_run(match.enter(), body)
        return [part.full for body in bodies for part in body if isinstance(part, Health)]

    enemy, boss = health(3, 0.0)

    assert health(3, 0.5) == [2 * enemy, boss]
    assert health(1, 0.5) == health(1, 0.0)


def test_a_crossing_is_no_floor_and_the_exit_taken_gives_what_its_sign_shows(built_in):
    with on_a_crossing(built_in) as match:
        assert (match.scene.terrain.name, match.summary().floor) == (CROSSING, 1)
        sign, stairs = match.scene.rooms[-1].exits[1], match.enter()[Level].props[1]

        seen = use(match, stairs)

        assert [each.reward for each in seen if isinstance(each, events.RewardGiven)] == [sign.reward.name]
        assert (match.scene.terrain.biome, match.summary().floor) == (sign.biome, 2)
        assert match.enter()[BoardStack].route == ["descent", sign.board]


def test_a_run_saved_on_a_crossing_keeps_its_exits_and_its_route(built_in):
    with on_a_crossing(built_in, ("descent", FORGE)) as match:
        exits, settings = match.scene.rooms[-1].exits, match.summary().settings
        text = StoredCheckpoint.of(take_checkpoint(match.enter())).model_dump_json()

    resume = StoredCheckpoint.model_validate_json(text).checkpoint()
    with Match(replace(settings, resume=resume), built_in) as match:
        assert match.scene.rooms[-1].exits == exits
        use(match, match.enter()[Level].props[0])

        assert match.enter()[BoardStack].route == ["descent", FORGE, exits[0].board]
        assert match.summary().floor == 3


@pytest.mark.parametrize(
    ("board", "floor", "offered"), [("descent", 1, CHOICES), (GROVE, 2, CHOICES[1:]), (FORGE, 3, (LAST,))]
)
def test_a_run_saved_when_floors_had_one_order_still_has_three(built_in, board, floor, offered):
    resume = StoredCheckpoint(board=board, floor=floor, lives=3).checkpoint()
    with Match(RunSettings(level="descent", resume=resume), built_in) as match:
        assert floors_on_offer(built_in, CROSSING, match.enter()[BoardStack].route) == list(offered)


def test_a_replay_keeps_a_crossings_exits(built_in, tmp_path):
    with on_a_crossing(built_in) as match:
        exits, settings = match.scene.rooms[-1].exits, match.summary().settings
        resume = take_checkpoint(match.enter())

    play(RunSpec(settings=replace(settings, resume=resume), max_ticks=5, record=tmp_path / "run.replay"))

    recorded = Track(tmp_path / "run.replay").scene(1).rooms[-1].exits
    assert list(recorded) == [each._replace(at=pytest.approx(each.at, abs=0.001)) for each in exits]


def test_a_bot_crosses_and_takes_an_exit(built_in):
    with on_a_crossing(built_in) as match:
        bot = make_bot("skilled", 0, 1)
        while match.scene.terrain.name == CROSSING and match.tick < ticks(60):
            match.step([bot.command(match.scene)])

        assert match.scene.terrain.name in CHOICES


def test_a_floor_that_a_mod_puts_after_the_grove_is_on_every_route(tmp_path):
    grove = (files("assets") / "boards/descent_grove.toml").read_text().replace(CROSSING, "crypt")
    content = with_files(
        tmp_path, boards__descent_grove=grove, boards__crypt=f'extends = "descent"\nnext = "{FORGE}"'
    )

    assert {each.board for each in destinations(content, CROSSING, ["descent"], 1)} == {GROVE}
    assert default_route(content, "descent") == ["descent", GROVE, "crypt", FORGE, LAST]
    assert assumed_route(content, "descent", "crypt") == ["descent", GROVE, "crypt"]


def test_a_mod_can_add_a_floor_to_the_choices(tmp_path):
    content = with_files(
        tmp_path,
        boards__crypt=f'extends = "{GROVE}"\nbiome = "forge"',
        crossings__descent_crossing=f'extends = "{CROSSING}"\nchoices = {[*CHOICES, "crypt"]}',
    )
    offered = [destinations(content, CROSSING, ["descent"], seed) for seed in range(10)]

    assert {each.board for exits in offered for each in exits} == {*CHOICES, "crypt"}
    assert {len(exits) for exits in offered} == {3}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('last = "descent"', "goes down for ever"),
        ("enemies = []", "no enemies"),
        ('choices = ["x"]', "no board"),
    ],
)
def test_a_mistake_in_a_crossing_is_named(tmp_path, line, cause):
    with pytest.raises(ContentError, match=cause):
        with_files(tmp_path, crossings__descent_crossing=f'extends = "{CROSSING}"\n{line}')


def test_depth_quickens_the_attacks_of_every_enemy_but_a_boss(arena):
    plan = arena.content.crossings[CROSSING]
    arena.define(
        "crossings", **{CROSSING: replace(plan, depths=(replace(plan.depths[0], attack_interval=0.5),))}
    )

    def interval(archetype, *route):
        arena.state[BoardStack].route = list(route)
        return arena.get(arena.spawn(archetype, (20, 8)), Weapon).interval_scale

    assert interval("mollusk", "descent", GROVE) == interval("mollusk", "descent") / 2
    assert interval("tide_warden", "descent", GROVE) == interval("tide_warden", "descent")
