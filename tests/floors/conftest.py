"""The built-in content, loaded once."""

from dataclasses import replace

import pytest

from components import Dash, Traversal
from game.content import load


@pytest.fixture(scope="package")
def built_in():
    return load().content


@pytest.fixture(scope="package")
def on_foot(built_in):
    """The same content, with a knight who can neither dash, slide nor vault."""
    knight = built_in.archetypes["knight"]
    parts = tuple(part for part in knight.components if not isinstance(part, Dash | Traversal))
    return replace(built_in, archetypes={**built_in.archetypes, "knight": replace(knight, components=parts)})
