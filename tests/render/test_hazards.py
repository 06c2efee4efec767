"""Beams, lobs, pools, pets and hidden bodies are drawn where they are, and the party's shots dim."""

import pytest

from components.scene import HazardView
from game.render.world.shots import friendly_alpha
from tests.render.staging import actor, scene


def pinkness(pixel):
    return pixel[0] - pixel[1]


@pytest.mark.parametrize("kind", ["beam", "lob", "ground"])
def test_a_hazard_is_pink_where_it_hurts_and_fainter_while_it_warns(photograph, kind):
    def at_its_edge(active_at):
        hazard = HazardView(kind, 16, 9, 1.0, 90, active_at, 200, direction=(1.0, 0.0), length=8.0)
        return pinkness(photograph(scene(hazards=(hazard,)))[198, 400 if kind == "beam" else 320])

    floor = pinkness(photograph(scene())[198, 320])

    assert floor < at_its_edge(150) < at_its_edge(99)


@pytest.mark.parametrize("fields", [{"role": "ally"}, {"role": "prop", "marks": ("hidden",)}])
def test_a_pet_and_a_hidden_body_are_seen_and_look_unlike_an_enemy(photograph, fields):
    picture = photograph(scene(actors=(actor("scorpion", 16, 9, **fields),)))

    assert (picture != photograph(scene())).any()
    assert (picture != photograph(scene(actors=(actor("scorpion", 16, 9),)))).any()


def test_the_partys_shots_dim_as_they_multiply():
    assert [friendly_alpha(count) for count in (0, 16, 64, 5000)] == [1, 1, 0.5, 0.25]
