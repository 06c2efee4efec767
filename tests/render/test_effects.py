"""Effect recipes: how they are checked, and what the interpreter makes of them. None of it needs a window."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import pytest

from components import events
from game.content.biome import Biome
from game.errors import BadInputError
from game.render.camera import Camera
from game.render.effects import Effects, answers, load_recipes, play_events, schema
from game.render.effects.flashes import Flashes
from game.render.effects.handlers import HANDLERS
from game.render.effects.interpreter import STEP_FUNCTIONS
from game.render.effects.particles import MAX_SMALL_BURSTS, SMALL_BURST, Particles
from game.render.effects.recipes import ASSETS
from game.render.effects.timers import TimerName
from game.render.effects.variables import DERIVED, NAMED_COLOURS
from game.render.palette import GOLD, SEATS
from tests.render.staging import knight, scene, seat

MANUAL = (Path(__file__).parents[2] / "docs" / "rendering.md").read_text("utf-8")


@pytest.fixture
def book_of(tmp_path):
    def read(text, encoding="utf-8"):
        shutil.copy(ASSETS / "effects" / "particles.toml", tmp_path)
        (tmp_path / "mine.toml").write_text(text, encoding)
        return load_recipes(tmp_path)

    return read


def played(book, *ticks):
    """The effects after some ticks, each of which is a list of events."""
    party = {"actors": (knight(4, 5), knight(9, 5, 1)), "seats": (seat(), seat(1))}
    effects = Effects(scene(**party), Camera(), Flashes(), Biome(), book.styles)
    for happened in ticks:
        effects.advance(scene(events=tuple(happened), **party))
        play_events(effects, book)
    return effects


def blast(radius=1.0, **fields):
    return events.Exploded(**{"at": (10, 9), "radius": radius} | fields)


def hit(damage, weak_point=False):
    usual = {"outcome": "landed", "defence": "", "direction": (1, 0), "by_seat": 0, "means": "shot"}
    return events.HitResolved(at=(10, 9), body=7, damage=damage, weak_point=weak_point, **usual)


def test_every_kind_of_event_has_a_recipe():
    assert {*load_recipes().recipes, *HANDLERS} >= set(events.EVERY_EVENT)


@pytest.fixture
def no_handlers():
    before = dict(HANDLERS)
    HANDLERS.clear()
    yield
    HANDLERS.clear()
    HANDLERS.update(before)


def test_the_python_example_in_the_manual_throws_the_same_sparks_as_a_recipe(book_of, no_handlers):
    thrown = events.OrbThrown(at=(10, 9))
    by_recipe = played(load_recipes(), [thrown]).particles._rows
    empty = book_of("")
    assert (played(empty, [thrown]).particles._rows != by_recipe).any()
    exec(re.search(r"```python\n([^`]*@answers[^`]*)```", MANUAL)[1], {})
    assert (played(empty, [thrown]).particles._rows == by_recipe).all()


def test_handlers_run_in_order_after_the_recipes(book_of, no_handlers):
    book, calls = book_of('[[Exploded]]\nsteps = [{ do = "ring", radius = 2 }]'), []
    for name in "ab":
        answers(events.Exploded)(lambda effects, *_, name=name: calls.append((name, len(effects.animations))))
    played(book, [blast(), hit(1)])
    assert calls == [("a", 1), ("b", 1)]


def test_a_new_kind_of_event_with_no_place_is_shown_at_its_knight(no_handlers):
    @dataclass(slots=True, kw_only=True)
    class Healed(events.Event):
        points: int

    calls = []
    answers(Healed)(lambda effects, event, at: calls.append((event.points, at)))
    played(load_recipes(), [Healed(seat=1, points=3)])
    assert calls == [(3, (9, 5))]


def test_answers_refuses_what_is_not_an_event_class():
    with pytest.raises(TypeError, match="takes an event class"):
        answers("OrbThrown")


def test_every_kind_of_step_can_be_played():
    assert set(STEP_FUNCTIONS) == set(get_args(schema.EffectStep))


def test_the_manual_names_everything_that_a_recipe_can_say():
    steps = get_args(schema.EffectStep)
    tables = *steps, schema.Recipe, schema.ParticleStyle
    names = {*DERIVED, *NAMED_COLOURS, *get_args(TimerName)}
    names |= {key for table in tables for key in table.model_fields}
    names |= {name for step in steps for name in get_args(step.model_fields["do"].annotation)}
    assert {name for name in names if f"`{name}`" not in MANUAL} == set()


def test_the_example_in_the_manual_plays(book_of):
    book = book_of(re.search(r"```toml\n(\[\[Exploded.*?)```", MANUAL, re.DOTALL)[1])
    assert not played(book, [blast(1)]).animations
    assert [ring.scales[1] for ring in played(book, [blast(3)]).animations] == [4.5]


@pytest.mark.parametrize(
    ("condition", "radii"),
    [
        ("", [1, 2, 3]),
        ("when = { radius = 2 }", [2]),
        ("when = { radius = { above = 1 } }", [2, 3]),
        ("when = { radius = { above = 1, below = 3 } }", [2]),
        ("when = { radius = { above = 1 }, has_seat = true }", [3]),
        ("unless = { radius = 1, has_seat = true }", [2]),
        ('when = { colour = ["Red", "Blue"], has_seat = true }', [3]),
    ],
)
def test_conditions_choose_the_events(book_of, condition, radii):
    book = book_of(f'[[Exploded]]\n{condition}\nsteps = [{{ do = "ring", radius = {{ of = "radius" }} }}]')
    effects = played(book, [blast(1), blast(2), blast(3, seat=0)])
    assert [ring.scales[1] for ring in effects.animations] == radii


def test_a_formula_is_scaled_shifted_and_capped(book_of):
    book = book_of("""[[Exploded]]
        steps = [{ do = "ring", radius = { of = "radius", times = 2, plus = 1, max = 6 } }]""")
    assert [ring.scales[1] for ring in played(book, [blast(1), blast(9)]).animations] == [3, 6]


def test_a_cooldown_is_kept_for_each_body(book_of):
    book = book_of("""[[Exploded]]
        cooldown = { seconds = 0.09, per = "body" }
        steps = [{ do = "ring", radius = 1 }]""")
    effects = played(book, *[[blast(body=7), blast(body=8)]] * 7)
    assert [round((ring.born - effects.now) * 60) for ring in effects.animations] == [-6, -6, 0, 0]


def test_each_knight_gets_the_steps_at_its_own_place_and_in_its_own_colour(book_of):
    book = book_of("""[[WaveCleared]]
        each_knight = true
        steps = [{ do = "ring", radius = 1, colour = "seat.hot", offset = [0, -1] }]""")
    rings = played(book, [events.WaveCleared()]).animations
    assert [(ring.at, ring.colour) for ring in rings] == [((4, 4), SEATS[0].hot), ((9, 4), SEATS[1].hot)]


def test_an_event_with_no_recipe_shows_nothing(book_of):
    assert not played(book_of(""), [blast()]).animations


def test_a_file_with_a_byte_order_mark_is_read(book_of):
    book = book_of('[[Exploded]]\nsteps = [{ do = "ring", radius = 1 }]', "utf-8-sig")
    assert len(played(book, [blast()]).animations) == 1


def test_quick_hits_add_up_in_one_number():
    effects = played(load_recipes(), [hit(1)], [hit(1.5, weak_point=True)], *[[]] * 30, [hit(1200)])
    first, second = effects.popups.recent
    assert (first.text, first.colour, second.text) == ("3!", GOLD, "1,200")


@pytest.mark.parametrize(("hits", "text"), [([0.1], "1"), ([1.4], "1"), ([0.4] * 5, "2"), ([12.5], "13")])
def test_damage_is_a_whole_number_that_is_never_0_and_only_the_total_is_rounded(hits, text):
    (popup,) = played(load_recipes(), *([hit(damage)] for damage in hits)).popups.recent
    assert popup.text == text


def test_the_reward_for_a_crossing_is_announced_after_the_floors_name():
    book = load_recipes()
    arrival = [events.BoardEntered(board="descent_grove", new_floor=True)]
    reward = [events.RewardGiven(reward="embers"), events.WaveCleared()]
    name, gift = (played(book, each).banner.title for each in (arrival, reward))

    assert name != gift
    assert played(book, arrival, reward, *[[]] * 140).banner.title == name
    assert played(book, arrival, reward, *[[]] * 170).banner.title == gift


def test_a_small_banner_does_not_cut_a_large_one_short():
    cleared, wave = events.ZoneCleared(zone="hall", fought=True), events.WaveCleared()
    assert played(load_recipes(), [cleared], [wave]).banner.large
    assert not played(load_recipes(), [cleared], *[[]] * 90, [wave]).banner.large


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ('do = "rnig"', "'rnig'"),
        ('do = "ring"', "radius: Field required"),
        ('do = "ring", radius = 1, color = "gold"', "color: Extra inputs"),
        ('do = "ring", radius = 1, seconds = 0', "seconds: Input should be greater than 0"),
        ('do = "ring", radius = nan', "radius"),
        ('do = "ring", radius = { of = "size" }', "'size' is not a number"),
        ('do = "ring", radius = 1, colour = "glod"', "'glod' is not a colour"),
        ('do = "ring", radius = 1, colour = "killer.hot"', "'killer.hot' is not a colour"),
        ('do = "ring", radius = 1, colour = "biome.lamp"', "'biome.lamp' is not a colour"),
        ('do = "ring", radius = 1, at = "radius"', "'radius' is not a place"),
        ('do = "light", radius = 9, seconds = 1', "less than or equal to 3"),
        ('do = "particles", style = "sprks", count = 1', "no particle style 'sprks'"),
        ('do = "particles", style = "sparks", count = 1, aim = "forward"', "event that has 'direction'"),
        ('do = "animation", sprite = "smok", seconds = 1', "no sprite 'smok'"),
        ('do = "popup", text = "hud.nothing"', "no entry 'hud.nothing'"),
        ('do = "popup", text = "{points}"', "names a variable"),
        ('do = "timer", name = "hrt", per = "body"', "name: Input should be"),
        ('do = "corpse", seconds = 1', "event that has 'look'"),
    ],
)
def test_a_wrong_step_is_refused_with_its_place_and_its_cause(book_of, step, cause):
    with pytest.raises(BadInputError, match=rf"mine\.toml: Exploded, recipe 1: .*{re.escape(cause)}"):
        book_of(f"[[Exploded]]\nsteps = [{{ {step} }}]")


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("[[Explodd]]", "no event 'Explodd'"),
        ("[Exploded]", "double brackets"),
        ("[[Exploded]", "line 1"),
        ("[[Exploded]]\nwhen = { size = 1 }", "no variable 'size'"),
        ('[[Exploded]]\nwhen = { radius = "big" }', "radius can never be 'big'"),
        ("[[Exploded]]\nwhen = { radius = { above = 2, below = 1 } }", "radius can never be"),
        ('[[HitResolved]]\nunless = { outcome = ["landed", "missed"] }', "outcome can never be"),
    ],
)
def test_a_wrong_recipe_is_refused_with_its_file_and_its_cause(book_of, start, cause):
    with pytest.raises(BadInputError, match=rf"mine\.toml: .*{re.escape(cause)}"):
        book_of(f'{start}\nsteps = [{{ do = "shake", strength = 1 }}]')


def test_a_tick_has_room_for_only_a_few_small_bursts_but_for_every_large_one():
    particles = Particles({})

    admitted = [particles.admits(1.0, SMALL_BURST) for _ in range(MAX_SMALL_BURSTS + 1)]

    assert admitted == [True] * MAX_SMALL_BURSTS + [False]
    assert particles.admits(1.0, SMALL_BURST + 1)
    assert particles.admits(1.1, SMALL_BURST)
