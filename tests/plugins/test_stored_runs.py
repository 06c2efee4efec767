"""A replay or a save says which plugins it needs. No replay, save or mod can make the game load one."""

import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.plugins import using_plugins
from game.replay.track import Track
from tests.storage.saves import begin, offered, play_for


@pytest.fixture
def arm_tripwire(write_plugin, monkeypatch):
    """After this is called, `sample` can be imported from anywhere, and leaves a file if it is."""

    def arm():
        sys.modules.pop("sample", None)
        write_plugin("open('loaded', 'w').close()")
        monkeypatch.syspath_prepend(Path.cwd())

    return arm


def test_a_replay_names_its_plugin_and_never_loads_it(write_plugin, arm_tripwire, capsys):
    write_plugin()
    flags = ["--plugin", str(Path("sample.py").absolute()), "--mod", "mod"]
    assert main(["sim", *flags, "--max-ticks", "5", "--record", "a.replay"]) == 0
    assert main(["replay", "a.replay", "--verify", *flags]) == 0
    arm_tripwire()

    assert main(["replay", "a.replay", "--verify"]) == 1

    assert 'give --plugin for each of: "sample"' in capsys.readouterr().out
    track = Track(Path("a.replay"))
    assert (track.header.start.plugins, len(list(track.steps()))) == (("sample",), 6)
    assert not Path("loaded").exists()


def test_a_save_is_marked_and_names_its_plugin_and_never_loads_it(write_plugin, arm_tripwire):
    write_plugin()
    with using_plugins("sample"):
        _, play = begin()
        play_for(play, 2)
        play.finish()
        assert offered()[1].lacks == []
    arm_tripwire()

    _, run = offered()

    assert run.lacks == ["--plugin sample"]
    assert "plugins" in run.saved.conditions.marks
    assert not Path("loaded").exists()


def test_a_mod_never_loads_code(arm_tripwire, capsys):
    arm_tripwire()
    for name in "__init__.py", "plugin.py", "sample.py", "archetypes/SampleWage.py":
        Path("mod", name).write_text("open('loaded', 'w').close()")
    Path("mod/rules.toml").write_text('plugin = "sample"\nplugins = ["sample"]')
    Path("mod/archetypes/a.toml").write_text('extends = "crawler"\n["sample.SampleWage"]\n[sample]')
    search_path = list(sys.path)

    assert main(["check", "mod"]) == main(["sim", "--mod", "mod", "--bot", "sample"]) == 2

    assert 'no component is named "SampleWage"' in capsys.readouterr().err
    assert (Path("loaded").exists(), sys.path) == (False, search_path)
