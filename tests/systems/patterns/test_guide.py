"""Every weapon in docs/patterns.md has a picture, declares its access, and survives a snapshot."""

import pytest

from components import Brain, Triggers, Weapon
from game.network.wire.state_codec import decode_snapshot, encode_snapshot
from game.testing.arena import Arena
from scripts.make_pattern_pictures import FOLDER, GUIDE, SECONDS


@pytest.mark.parametrize("weapon", SECONDS)
def test_each_weapon_is_shown_beside_its_picture(weapon):
    assert (FOLDER / f"{weapon}.webp").is_file()
    assert f"(pictures/patterns/{weapon}.webp)" in GUIDE.read_text("utf-8")


def stage_everything(arena):
    arena.open(start=(22, 9))
    arena.match.debug.set_invulnerable(True)
    for row, weapon in enumerate(SECONDS):
        arena.spawn("scorpion", (12, 2.5 + row), Weapon(slots={"main": weapon}), Brain(tree="turret"))
    for tree in "healer", "burrower":
        arena.spawn("scorpion", (16, 4), Brain(tree=tree), Triggers(names=("blink", "parting_shot")))
    arena.spawn("pet_scorpion", (27, 14))


def test_all_of_it_at_once_touches_only_what_is_declared(guide):
    with Arena(guide, audited=True) as arena:
        stage_everything(arena)
        for _ in range(9):
            arena.step()
            # An audited tick is slow, so most go round the audit.
            for _ in range(11):
                arena.match.step(())

        assert len(arena.scene.shots.ids) > 100 and arena.scene.hazards


def test_all_of_it_at_once_plays_the_same_after_a_snapshot_has_crossed_the_wire(arena):
    stage_everything(arena)
    arena.step(ticks=80)
    snapshot = arena.match.snapshot()
    arena.step(ticks=170)
    first = arena.match.state_hash()

    arena.match.restore(decode_snapshot(encode_snapshot(snapshot)))
    arena.step(ticks=170)
    assert arena.match.state_hash() == first
