"""Checks that every name in a recipe means something: its variables, colours, sprites, styles and words."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import Any, Literal, get_args, get_origin

from components.units import Vec
from game.content.biome import Biome
from game.content.words import PLACEHOLDER, tables
from game.render.effects.schema import Between, EffectStep, Expected, Formula, Recipe
from game.render.effects.variables import NAMED_COLOURS, SEAT_FIELDS, EffectVariable, variables_of
from game.render.palette import SeatColours

NEEDED_FIELDS = {
    "damage_number": ("damage", "direction", "weak_point"),
    "corpse": ("look", "facing"),
    "slash": ("direction", "radius"),
}
"""The fields that an event must have for each of these steps to be played for it."""

Variables = Mapping[str, EffectVariable]


def recipe_problems(
    recipe: Recipe, kind: type, styles: Container[str], sprites: Container[str]
) -> Iterator[str]:
    """Describe each mistake in a recipe for this kind of event."""
    variables = variables_of(kind)
    for name, expected in (*recipe.when.items(), *recipe.unless.items()):
        if name not in variables:
            yield f"there is no variable {name!r}; this event has {', '.join(sorted(variables))}"
        elif not can_match(variables[name].type, expected):
            yield f"{name} can never be {expected!r}"
    for number, step in enumerate(recipe.steps, 1):
        yield from (f"step {number}: {each}" for each in step_problems(step, variables, styles, sprites))


def can_match(hint: Any, expected: Expected) -> bool:
    """Whether a variable of this type can be compared with what a condition expects."""
    if isinstance(expected, tuple):
        return bool(expected) and all(can_match(hint, each) for each in expected)
    if get_origin(hint) is Literal:
        return expected in get_args(hint)
    if isinstance(expected, Between):
        return hint in (int, float) and expected.above < expected.below
    return hint in (int, float) if isinstance(expected, float) else hint is type(expected)


def step_problems(
    step: EffectStep, variables: Variables, styles: Container[str], sprites: Container[str]
) -> Iterator[str]:
    """Describe each mistake in one step. A key has the same meaning in every step that has it."""
    needed = [*NEEDED_FIELDS.get(step.do, ()), *(["direction"] if getattr(step, "aim", None) else [])]
    yield from (f"it needs an event that has {name!r}" for name in needed if name not in variables)
    for key, value in step:
        for formula in value if isinstance(value, tuple) else (value,):
            if isinstance(formula, Formula) and not has_type(variables, formula.of, int, float, bool):
                yield f"{formula.of!r} is not a number that this event has"
        if not isinstance(value, str):
            continue
        if key.endswith("colour") and not is_colour(value, variables):
            yield f"{value!r} is not a colour"
        elif key == "style" and value not in styles:
            yield f"there is no particle style {value!r}"
        elif key == "at" and not has_type(variables, value, Vec):
            yield f"{value!r} is not a place that this event has"
        elif key in ("sprite", "icon", "text", "detail") and value:
            yield from text_problems(value, variables, sprites if key in ("sprite", "icon") else None)


def has_type(variables: Variables, name: str, *types: object) -> bool:
    """Whether there is a variable of this name, of one of these types."""
    return name in variables and variables[name].type in types


def text_problems(value: str, variables: Variables, sprites: Container[str] | None) -> Iterator[str]:
    """Check a template, or else a sprite's name if `sprites` is given, or else a key of `words.toml`."""
    if "{" not in value:
        table, _, name = value.partition(".")
        if sprites is not None:
            if value not in sprites:
                yield f"there is no sprite {value!r}"
        elif name not in tables().get(table, {}):
            yield f"words.toml has no entry {value!r}"
    elif not (names := PLACEHOLDER.findall(value)) or not all(name in variables for name in names):
        yield f"{value!r} names a variable that this event does not have"


def is_colour(value: str, variables: Variables) -> bool:
    """Whether `EffectContext.colour` can look this up."""
    source, _, name = value.partition(".")
    if source == "biome":
        return str(getattr(Biome(), name, "")).startswith("#")
    if source in SEAT_FIELDS:
        return source in variables and name in SeatColours._fields
    return value in NAMED_COLOURS or re.fullmatch(r"#[0-9a-fA-F]{6}", value) is not None
