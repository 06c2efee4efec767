import pytest

from game.content import load
from game.testing.arena import Arena
from scripts.make_pattern_pictures import write_guide_as_mod


@pytest.fixture(scope="package")
def guide(tmp_path_factory):
    """The built-in content, with every file that docs/patterns.md shows."""
    folder = tmp_path_factory.mktemp("mods") / "guide"
    write_guide_as_mod(folder)
    return load([folder]).content


@pytest.fixture
def arena(guide):
    with Arena(guide) as arena:
        yield arena
