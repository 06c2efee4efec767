"""The play and test commands on a Python that the game does not run on."""

import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

from scripts import environment


def commands_to_make_venv(monkeypatch, version, uv):
    commands = []
    with monkeypatch.context() as patch:
        patch.setattr(environment, "_run", lambda *command: commands.append([*map(str, command)]))
        patch.setattr(environment.shutil, "which", {"uv": uv}.get)
        patch.setattr(sys, "version_info", (*version, 0))
        environment._make_venv()
    return commands


@pytest.mark.parametrize("version", [(3, 11), (3, 13)])
def test_a_python_that_works_is_used_as_it_is(monkeypatch, version):
    commands = commands_to_make_venv(monkeypatch, version, "uv")
    assert commands == [[sys.executable, "-m", "venv", str(environment.VENV)]]


@pytest.mark.parametrize("version", [(3, 9), (3, 14), (3, 15)])
@pytest.mark.parametrize("uv", ["uv", None])
def test_any_other_has_uv_get_one_that_the_package_accepts(monkeypatch, version, uv):
    *before, last = commands_to_make_venv(monkeypatch, version, uv)

    project = tomllib.loads((environment.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    asked = last[last.index("--python") + 1].removeprefix("cpython")
    assert SpecifierSet(asked) == SpecifierSet(project["requires-python"])
    assert last[-1] == str(environment.VENV)
    assert any(command[-2:] == ["install", "uv"] for command in before) == (uv is None)
