"""Reads and checks the files in `assets/effects/`, and attaches each recipe to its event."""

import tomllib
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

import assets
from components.events import EVERY_EVENT
from game.errors import BadInputError
from game.render.effects.checks import recipe_problems
from game.render.effects.handlers import HANDLERS, Handlers, answers, call_handlers
from game.render.effects.interpreter import play_recipe
from game.render.effects.schema import ParticleStyle, Recipe
from game.render.effects.state import DASH_STYLE, SPARK_STYLE, Effects

ASSETS = Path(assets.__file__).parent
STYLES_FILE = "particles.toml"

Table = TypeVar("Table", bound=BaseModel)


class RecipeBook(NamedTuple):
    """Everything in the folder of effects."""

    styles: Mapping[str, ParticleStyle]
    recipes: Handlers
    """For each kind of event, a handler for each of its recipes, in the order in which they are played."""


def play_events(effects: Effects, book: RecipeBook) -> None:
    """Start the effects for every event of the latest Scene: its recipes, and then its Python handlers."""
    call_handlers(effects, book.recipes, HANDLERS)


@cache
def load_recipes(folder: Path = ASSETS / "effects") -> RecipeBook:
    """Read a folder of effects. A mistake raises a `BadInputError` that names its file and its recipe."""
    sprites = {path.stem for path in (ASSETS / "sprites").glob("*.png")}
    styles = read_styles(folder / STYLES_FILE, sprites)
    kinds = {kind.__name__: kind for kind in EVERY_EVENT}
    recipes: Handlers = {}
    for path in sorted(set(folder.glob("[!.]*.toml")) - {folder / STYLES_FILE}):
        for name, tables in read_toml(path).items():
            if name not in kinds:
                raise BadInputError(f"{path}: there is no event {name!r} in components/events.py")
            if not isinstance(tables, list):
                raise BadInputError(f"{path}: begin each recipe with double brackets, as in [[{name}]]")
            for number, table in enumerate(tables, 1):
                where = f"{path}: {name}, recipe {number}"
                recipe = decode(Recipe, table, where)
                if problems := list(recipe_problems(recipe, kinds[name], styles, sprites)):
                    raise BadInputError("\n".join(f"{where}: {problem}" for problem in problems))
                answers(kinds[name], recipes)(partial(play_recipe, recipe))
    return RecipeBook(styles, recipes)


def read_styles(path: Path, sprites: set[str]) -> dict[str, ParticleStyle]:
    """Read the particle styles."""
    styles = {
        name: decode(ParticleStyle, table, f"{path}: {name}") for name, table in read_toml(path).items()
    }
    for name, style in styles.items():
        if style.sprite not in sprites:
            raise BadInputError(f"{path}: {name}: there is no sprite {style.sprite!r}")
    if DASH_STYLE not in styles:
        raise BadInputError(f"{path}: dashes need the style {DASH_STYLE!r}")
    if SPARK_STYLE not in styles:
        raise BadInputError(f"{path}: Effects.sparks needs the style {SPARK_STYLE!r}")
    return styles


def read_toml(path: Path) -> dict[str, Any]:
    """Parse one file."""
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise BadInputError(f"{path}: {error}") from error


def decode(model: type[Table], table: object, where: str) -> Table:
    """Check a table's keys, types and ranges."""
    try:
        return model.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        keys = " ".join(str(key + 1 if isinstance(key, int) else key) for key in first["loc"])
        raise BadInputError(f"{where}: {keys}: {first['msg']}") from error
