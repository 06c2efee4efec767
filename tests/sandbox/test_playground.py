"""The sandbox without its window."""

import pytest

from components.command import Command
from components.run import Cheats
from game.cli.main import main
from game.screens.sandbox import history
from game.screens.sandbox.playground import Playground

CRAB = 'extends = "crawler"\n[Health]\npoints = {}\n'


@pytest.fixture
def crab(tmp_path):
    (tmp_path / "archetypes").mkdir()
    (tmp_path / "archetypes/crab.toml").write_text(CRAB.format(7))
    return tmp_path / "archetypes/crab.toml"


@pytest.fixture
def playground(tmp_path, crab):
    playground = Playground([tmp_path], ["crab", "Scorpion"])
    playground.step(Command())
    yield playground
    playground.close()


def enemies(playground):
    return sorted(actor.archetype for actor in playground.match.scene.actors if actor.role == "enemy")


def crab_health(playground):
    playground.step(Command())
    (crab,) = (actor for actor in playground.match.scene.actors if actor.archetype == "crab")
    return float(dict(dict(playground.match.debug.inspect(crab.id).components)["Health"])["points"])


def wait_half_a_second(playground):
    playground.reload_saved_files(0.25)
    return playground.reload_saved_files(0.25)


def test_the_chosen_archetypes_stand_in_the_arena_and_come_first(playground):
    assert (enemies(playground), playground.kinds[:2]) == (["crab", "scorpion"], ["crab", "scorpion"])


def test_enemies_soon_attack_a_knight_who_only_watches(playground):
    assert any(playground.step(Command()).telegraphs for _ in range(240))


def test_a_mods_card_is_dealt_first(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/Zeal.toml").write_text('extends = "heavy"\ntitle = "Zeal"\n')
    playground = Playground([tmp_path], ["crawler"])
    playground.step(Command())

    playground.deal_card()

    assert playground.step(Command()).seats[0].hand[-1].title == "Zeal"
    playground.close()


def test_a_saved_file_changes_the_enemies_that_are_there(playground, crab):
    assert wait_half_a_second(playground) is None
    crab.write_text(CRAB.format(99))

    assert wait_half_a_second(playground).files == [crab]
    assert (crab_health(playground), enemies(playground)) == (99, ["crab", "scorpion"])


def test_an_error_leaves_the_old_content_running_until_it_is_mended(playground, crab):
    crab.write_text(CRAB.replace("points", "pionts").format(99))

    assert wait_half_a_second(playground) is None
    assert "crab.toml" in playground.error
    assert "pionts" in playground.error
    assert crab_health(playground) == 7

    crab.write_text(CRAB.format(123))
    wait_half_a_second(playground)
    assert (playground.error, crab_health(playground)) == ("", 123)


def test_deleting_a_chosen_archetype_is_an_error_and_a_new_one_is_offered(playground, crab):
    crab.rename(crab.with_stem("lobster"))
    wait_half_a_second(playground)
    assert 'unknown archetype "crab"' in playground.error

    crab.write_text(CRAB.format(7))
    wait_half_a_second(playground)
    assert "lobster" in playground.kinds


def test_saves_in_quick_succession_while_paused_neither_lose_nor_double_an_enemy(playground, crab):
    for points in 10, 200:
        crab.write_text(CRAB.format(points))
        wait_half_a_second(playground)

    assert (crab_health(playground), enemies(playground)) == (200, ["crab", "scorpion"])


def test_every_kind_can_be_spawned_anywhere_and_the_match_never_ends(playground):
    for number in range(len(playground.kinds)):
        playground.spawn([(-50.0, 900.0), (0.5, 0.5), (23.0, 6.0), (12.0, 9.0)][number % 4])
        playground.choose_next_kind()
    for _ in range(400):
        playground.step(Command(use=True, fire=True, auto_aim=True))

    assert (playground.match.result, playground.match.violations()) == (None, [])


def test_an_unknown_archetype_gets_a_suggestion(capsys):
    assert main(["sandbox", "Scorpoin"]) == 2
    assert 'did you mean "scorpion"' in capsys.readouterr().err


def play(playground, ticks):
    """The hash before each tick."""
    hashes = []
    for _ in range(ticks):
        hashes.append(playground.match.state_hash())
        playground.step(Command(move=(0.0, 1.0), fire=True))
    return hashes


def test_rewinding_retraces_every_tick_and_play_goes_on_the_same(playground):
    hashes = play(playground, 40)
    for expected in reversed(hashes):
        assert playground.rewind(1)
        assert playground.match.state_hash() == expected
        assert playground.match.scene.tick == playground.match.tick
    assert play(playground, 40) == hashes


def test_a_half_stepped_tick_rewinds_to_its_start(playground):
    before = playground.match.state_hash()
    for _ in range(3):
        playground.step_system(Command())
    playground.rewind(1)
    assert (playground.match.state_hash(), playground.match.debug.is_mid_tick) == (before, False)


def test_rewinding_keeps_the_invulnerability_switch(playground):
    playground.toggle_invulnerable()
    playground.rewind(1)
    assert playground.match.enter()[Cheats].invulnerable


@pytest.mark.parametrize(("limit", "value"), [("MAX_SNAPSHOTS", 5), ("MAX_BYTES", 300_000)])
def test_the_history_drops_its_oldest_ticks(playground, monkeypatch, limit, value):
    monkeypatch.setattr(history, limit, value)
    hashes = play(playground, 40)
    kept = len(playground.history)
    assert 0 < kept < 30
    playground.rewind(1000)
    assert (playground.match.state_hash(), playground.rewind(1)) == (hashes[-kept], False)


def test_rewinding_stops_at_a_reload_and_at_a_restart(playground, crab):
    play(playground, 5)
    crab.write_text(CRAB.format(500))
    assert wait_half_a_second(playground)
    assert not playground.rewind(1)
    play(playground, 5)
    playground.restart()
    assert not playground.rewind(1)


def test_the_hexagonal_arena_takes_spawns_from_anywhere_and_rewinds_its_columns():
    playground = Playground([], ["crawler", "gyrestar"], hexagons=True)
    for at in (-5, -5), (99, 8), (16, 99), (3, 3):
        playground.spawn(at)
    shown = [playground.step(Command()).columns for _ in range(150)]
    assert playground.match.violations() == []
    assert playground.rewind(50)
    scene = playground.match.scene
    assert scene.columns and scene.columns == shown[scene.tick - 1] != shown[-1]
    playground.match.close()
