"""Every attack is telegraphed, comes from within the view, and is aimed at a living knight in sight."""

import esper
import pytest

from components import Dash, Melee, Motion, Targeting, Weapon, events
from components.board import Sky
from components.definitions import Difficulty
from tests.systems.staging import MIDDLE, floor, knight_dies, of

ATTACKS = (events.ShotFired, events.Swung, events.Dashed)
FIGHTERS = [
    "crawler",
    "scorpion",
    "mollusk",
    "shardcaster",
    "ramfish",
    "bulwark",
    "chanter",
    "idol",
    "tide_warden",
]


def warnings_before_attacks(arena, enemy, count):
    """For how many ticks a telegraph showed before each attack.

    Each weapon slot is counted by itself, since a boss winds one up while another fires. Later volleys are
    the same attack.
    """
    arena.match.debug.set_invulnerable(True)
    warnings, shown = [], {}
    for _ in range(900):
        happened, weapon = arena.step(), esper.try_component(enemy, Weapon)
        slots = weapon.armed if weapon else {}
        warnings += [shown.pop(name, 0) for name, slot in slots.items() if slot.fired_at == arena.match.tick]
        if any(
            each.body == enemy and not isinstance(each, events.ShotFired) for each in of(happened, ATTACKS)
        ):
            warnings.append(shown.pop("swing or dash", 0))
        if len(warnings) >= count:
            return warnings
        winding_up = [
            "swing or dash",
            *(name for name, slot in slots.items() if slot.charging_since is not None),
        ]
        is_warning = any(each.body == enemy for each in arena.scene.telegraphs)
        shown = {name: shown.get(name, 0) + 1 for name in winding_up if is_warning}
    raise AssertionError("it stopped attacking")


@pytest.mark.parametrize("eclipse", [False, True], ids=["sun", "eclipse"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("name", FIGHTERS)
def test_every_attack_is_telegraphed_for_04_seconds(arena, name, difficulty, eclipse):
    arena.open(start=MIDDLE, difficulty=difficulty).state[Sky].eclipse = eclipse
    enemy = arena.spawn(name, (14.5, 8.5))

    assert min(warnings_before_attacks(arena, enemy, count=2 if difficulty == "hard" else 1)) >= 24


@pytest.mark.parametrize(
    "carries",
    [Weapon(slots={"main": "lance"}), Melee(light="slash"), Dash(strike_radius=0.5)],
    ids=["gun", "blade", "dash"],
)
def test_an_attack_whose_file_has_no_wind_up_is_telegraphed_all_the_same(arena, carries):
    arena.define("difficulties", frantic=Difficulty(attack_interval=0.05))
    enemy = arena.open(start=MIDDLE, difficulty="frantic").spawn("enemy", (15.5, 8.5), carries)

    assert min(warnings_before_attacks(arena, enemy, count=1 if isinstance(carries, Dash) else 2)) >= 24


@pytest.mark.parametrize("name", ["scorpion", "mollusk", "shardcaster", "chanter", "tide_warden"])
@pytest.mark.parametrize("hidden_by", ["the edge of the view", "a wall"])
def test_no_shot_comes_from_out_of_view_or_goes_into_a_wall(arena, name, hidden_by):
    walled = hidden_by == "a wall"
    arena.open(floor(("#" if walled else ".", 5, 9, 12, 1)), start=(10.5, 3.5))
    enemy = arena.spawn(name, (10.5, 11.5 if walled else 13), Motion(speed=0))

    assert not [shot for shot in of(arena.step(ticks=200), events.ShotFired) if shot.body == enemy]


def test_a_shot_is_held_back_when_its_target_ducks_behind_a_wall(arena):
    arena.open(floor(("#", 12, 1, 1, 6)), start=MIDDLE)
    arena.spawn("scorpion", (18.5, 8.5), Motion(speed=0))
    arena.until(events.Telegraphed)
    arena.step(ticks=22)

    arena.knight(at=(11.5, 3.5))

    assert not of(arena.step(ticks=60), events.ShotFired)


@pytest.mark.parametrize("name", FIGHTERS)
def test_with_no_knight_alive_enemies_hold_fire(arena, name):
    enemy = arena.open(start=MIDDLE).spawn(name, (15.5, 8.5))
    arena.step(ticks=5)

    knight_dies(arena)

    assert not of(arena.step(ticks=140), (events.ShotFired, events.Telegraphed))
    assert arena.get(enemy, Targeting).target is None
