"""What a Scene sounds like."""

from dataclasses import MISSING, fields
from itertools import pairwise, product
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest

from components import events
from components.hud import CurrencyView, Hud, VersusView
from components.scene import Actor, Scene, View
from game.audio.cues import DEFAULT_MUSIC, EARSHOT, MAX_PAN, cues_of, music_of

ASSETS = Path(__file__).parents[2] / "assets"
SHIPPED = {path.stem for path in (ASSETS / "sounds").iterdir()}
VIEW = View(50, 50, 32, 18)
EXAMPLES = {"sound": ["lance"], "means": ["shot", "swing", "water"], "defence": ["", "shield", "guard"]}


def scene(*happened, tick=1, actors=(), result=None, biome="temple", **hud):
    return Scene(
        tick=tick,
        terrain=SimpleNamespace(biome=biome),
        view=VIEW,
        actors=actors,
        shots=None,
        telegraphs=(),
        fixtures=(),
        rooms=(),
        seats=(),
        hud=Hud(5, 5, **hud),
        events=happened,
        result=result,
    )


def heard(now, last=None):
    return cues_of(now, last, Random(0))


def names(now, last=None):
    return [cue.name for cue in heard(now, last)]


def variants(kind):
    """The event with every mix of the values that could change its sound."""

    def values(field):
        literals = [value for value in get_args(field.type) if isinstance(value, str)]
        return (
            EXAMPLES.get(field.name)
            or literals
            or {bool: [False, True], int: [-1, 1, 2]}.get(field.type, ["x"])
        )

    needed = [field for field in fields(kind) if field.default is MISSING]
    for mix in product(*map(values, needed)):
        yield kind(**{field.name: value for field, value in zip(needed, mix, strict=True)})


def shot(x, y=50, seat=-1):
    return events.ShotFired(at=(x, y), seat=seat, direction=(1, 0), count=1, sound="lance")


@pytest.mark.parametrize(
    "kind", [kind for kind in vars(events).values() if events.Event in getattr(kind, "__bases__", ())]
)
def test_every_event_is_answered_by_a_shipped_effect(kind):
    cues = heard(scene(*variants(kind)))

    assert cues
    assert all(cue.name in SHIPPED or cue.fallback in SHIPPED for cue in cues)


@pytest.mark.parametrize(
    ("outcome", "defence", "means", "weak_point", "expected"),
    [
        ("landed", "", "shot", False, ["hit"]),
        ("landed", "", "shot", True, ["hit_weak_point"]),
        ("landed", "", "water", False, ["splash"]),
        ("landed", "", "status", False, []),
        ("absorbed", "shield", "shot", False, ["shield_break"]),
        ("absorbed", "shield", "water", False, ["shield_break"]),
        ("absorbed", "guard", "shot", False, ["hit_blocked"]),
        ("ignored", "dash", "shot", False, ["dodge"]),
        ("ignored", "dash", "water", False, []),
    ],
)
def test_a_hit_sounds_like_its_outcome(outcome, defence, means, weak_point, expected):
    hit = events.HitResolved(
        outcome=outcome,
        defence=defence,
        means=means,
        weak_point=weak_point,
        damage=1,
        direction=(1, 0),
        by_seat=0,
    )

    assert names(scene(hit)) == expected


def test_effects_are_panned_against_the_view():
    pans = [heard(scene(shot(x)))[0].pan for x in (32, 42, 50, 66)]

    assert pans == [-MAX_PAN, -MAX_PAN / 2, 0, MAX_PAN]


def test_effects_fade_outside_the_view_and_the_nearest_comes_first():
    edge = VIEW.y + VIEW.height / 2

    cues = heard(scene(shot(50, edge + EARSHOT), shot(50, edge + EARSHOT / 2), shot(50, edge)))

    assert [cue.gain for cue in cues] == [1, 0.25]


def test_shots_vary_in_pitch_and_by_seat_but_a_fanfare_stays_in_tune():
    first, third = ([cue.pitch for cue in heard(scene(*[shot(50, seat=seat)] * 20))] for seat in (0, 3))

    assert len(set(first)) == 20
    assert 0.94 < min(first) < max(first) < 1.06 < min(third)
    assert heard(scene(events.MatchEnded(result="victory")))[0].pitch == 1


def test_a_warning_claims_its_voice_before_a_shot():
    assert names(scene(shot(50), events.Telegraphed(at=(50, 50), sound="idol_warn"))) == [
        "idol_warn",
        "lance",
    ]


def test_an_event_whose_data_names_no_sound_is_silent():
    assert names(scene(events.Telegraphed(sound=""))) == []


@pytest.mark.parametrize(("mark", "name"), [("weight", "plate"), ("use", "lever"), ("orb", "receptacle")])
def test_a_switch_sounds_like_what_works_it(mark, name):
    switch = Actor(7, "prop", "any", None, 50, 50, marks=(mark,))

    assert names(scene(events.Switched(body=7, on=True), actors=(switch,))) == [name]


def test_a_new_prompt_and_spent_embers_are_heard_once_and_not_after_a_seek():
    nine, two = ((CurrencyView("embers", "ember", "Embers", amount, shown=True),) for amount in (9, 2))
    before, after = scene(tick=1, currencies=nine), scene(tick=2, currencies=two, prompt="dash")

    assert names(after, before) == ["prompt", "purchase"]
    assert names(scene(tick=3, currencies=two, prompt="dash"), after) == []
    assert names(after, scene(tick=500, currencies=nine)) == []


def test_music_is_the_zones_else_the_biomes_and_stops_with_the_run():
    pieces = {"boss", "forge", DEFAULT_MUSIC}

    assert music_of(scene(music="boss", biome="forge"), pieces) == "boss"
    assert music_of(scene(biome="forge"), pieces) == "forge"
    assert music_of(scene(music="of_a_lost_mod"), pieces) == DEFAULT_MUSIC
    assert music_of(scene(music="boss", result="victory"), pieces) is None


def versus(tick=9, scores=(0, 0), left=6000, countdown=0, sudden_death=False):
    return scene(tick=tick, versus=VersusView(scores, 30, left, countdown, sudden_death, None, ()))


def test_a_versus_countdown_rings_each_second_and_then_starts_the_fight():
    ticks = [versus(tick, countdown=max(0, 180 - tick)) for tick in range(1, 200)]
    assert [name for last, now in pairwise(ticks) for name in names(now, last)] == ["countdown"] * 3 + [
        "fight"
    ]


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"scores": (1, 0)}, "point_sun"),
        ({"scores": (0, 1)}, "point_moon"),
        ({"sudden_death": True}, "sudden_death"),
    ],
)
def test_a_change_in_a_versus_match_is_heard_once(change, name):
    assert names(versus(10, **change), versus(9)) == [name]
    assert names(versus(11, **change), versus(10, **change)) == []
    assert name in SHIPPED
