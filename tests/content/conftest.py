from textwrap import dedent

import pytest

from game.content import ContentError, load
from tests.content.sketch import save


@pytest.fixture(scope="session")
def built_in():
    return load()


@pytest.fixture
def make_mod(tmp_path):
    """Writes a mod from texts, bytes and sketched maps by path."""

    def make(files, name="mod"):
        (tmp_path / name).mkdir(exist_ok=True)
        for place, body in files.items():
            path = tmp_path / name / place
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(body, dict):
                save(body, path)
            else:
                path.write_bytes(body if isinstance(body, bytes) else dedent(body).encode())
        return tmp_path / name

    return make


@pytest.fixture
def problems_of(make_mod):
    """The messages for which a mod is refused, with paths from inside it."""

    def problems(files):
        mod = make_mod(files)
        with pytest.raises(ContentError) as refused:
            load([mod])
        return [str(each).removeprefix(str(mod))[1:].replace("\\", "/") for each in refused.value.problems]

    return problems
