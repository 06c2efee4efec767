"""`--plugin` on the command line."""

import json
from pathlib import Path

import pytest

from game.bots import BOTS
from game.cli.main import main, parse
from game.registry import COMPONENTS, PLUGINS
from game.testing.plugin_check import plugin_faults


def test_a_plugins_component_system_and_bot_play_in_worker_processes(write_plugin, capsys):
    write_plugin()

    status = main(
        [
            "sim",
            "--plugin",
            "sample",
            "--mod",
            "mod",
            "--bot",
            "sample",
            "--max-ticks",
            "10",
            "--runs",
            "2",
            "--jobs",
            "2",
            "--json",
        ]
    )

    runs = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (status, [run["scores"] for run in runs]) == (0, [[70], [70]])


@pytest.mark.parametrize("given", ["sample", "sample.py", "./sample.py"])
def test_a_plugin_is_found_by_name_or_path_and_counts_once(write_plugin, capsys, given):
    write_plugin()

    assert main(["--plugin", given, "pipeline", "--json", "--plugin", "sample"]) == 0

    assert [step["system"] for step in json.loads(capsys.readouterr().out)].count("SampleSystem") == 1
    assert (PLUGINS, "SampleWage" in COMPONENTS, "sample" in BOTS) == ({}, False, False)


@pytest.mark.parametrize(
    "command",
    ["", "play", "sandbox", "sim", "host", "join A --code C", "check", "pipeline", "replay F --verify"],
)
def test_each_command_takes_plugins(command):
    assert parse([*command.split(), "--plugin", "a", "--plugin", "b"]).plugins == ["a", "b"]


def test_a_module_that_only_registers_a_bot_is_a_plugin(write_plugin):
    write_plugin("from game.bots import BOTS\nBOTS['sample'] = lambda *_: Still()")
    line = ["sim", "--bot", "sample", "--max-ticks", "1", "--json"]

    assert [main([*line, *flags]) for flags in (["--plugin", "sample"], [], ["--plugin", "sample"])] == [
        0,
        2,
        0,
    ]


def step(arguments="", before=""):
    return f"{before}\nPLUGIN = Plugin(steps=[Step(900, 'hits', SampleSystem, {arguments})])"


BAD_PLUGINS = {
    "must set PLUGIN": "",
    "sample.py, line 25: ZeroDivisionError": "1 / 0",
    "sample.py, line 25: SyntaxError": "def",
    "No module named 'not_installed'": "import not_installed",
    "SystemExit: two lines": "raise SystemExit('two\\nlines')",
    "unexpected keyword argument 'systems'": "PLUGIN = Plugin(systems=[])",
    "must be lists": "PLUGIN = Plugin(components=(SampleWage))",
    "must be a dataclass": "PLUGIN = Plugin(components=[Still])",
    "already a component called Health": "PLUGIN = Plugin(components=[Health])",
    "Odd.seen has a type that a file": "@dataclass\nclass Odd: seen: set\nPLUGIN = Plugin(components=[Odd])",
    "must be a Step": "PLUGIN = Plugin(steps=[SampleSystem])",
    "already a system called DamageSystem": "PLUGIN = Plugin(steps=[Step(1, 'damage', DamageSystem)])",
    'did you mean "damage"': "PLUGIN = Plugin(steps=[Step(1, 'damge', SampleSystem)])",
    "a higher priority runs first": step("after={DamageSystem: 'why'}"),
    "must give a reason": step("after=[DamageSystem]"),
    "Other, which has no step": step("after={Other: 'why'}", "class Other(System): pass"),
    "reads must be a tuple": step(before="SampleSystem.reads = (Health)"),
    "no process": step(before="del SampleSystem.process"),
    "Pot needs a default": step(
        before="@dataclass\nclass Pot(Resource): n: int\nSampleSystem.writes = (Pot,)"
    ),
    "a reason for each type": step("after_changes_to=[Health]"),
    "already a bot called idle": "PLUGIN = Plugin(components=[SampleWage], bots={'idle': Still})",
}


@pytest.mark.parametrize("cause", BAD_PLUGINS)
def test_a_bad_plugin_gets_one_line_and_adds_nothing(write_plugin, capsys, cause):
    write_plugin(BAD_PLUGINS[cause])

    assert main(["pipeline", "--plugin", "sample"]) == 2

    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("tidewick: plugin sample: ")
    assert cause in line
    assert (PLUGINS, "SampleWage" in COMPONENTS) == ({}, False)


@pytest.mark.parametrize(
    ("given", "cause"),
    [("nowhere", "no such module"), ("gone.py", "no file"), ("", "give a module"), ("json.py", "rename")],
)
def test_a_plugin_that_cannot_be_found_is_named(write_plugin, capsys, given, cause):
    Path("json.py").write_text("")

    assert main(["pipeline", "--plugin", given]) == 2

    assert cause in capsys.readouterr().err


def test_check_plugin_names_an_untested_order_and_only_the_plugins_own_faults(write_plugin):
    write_plugin(step("before={DamageSystem: 'why'}"))

    faults = plugin_faults("sample")

    assert faults[-1] == "no test is marked @both_ways(SampleSystem, DamageSystem)"
    assert all("SampleSystem" in fault for fault in faults)


def test_check_plugin_names_what_two_systems_share(write_plugin):
    write_plugin(step(before="SampleSystem.writes = (Health,)"))

    assert "DamageSystem needs a reason to follow SampleSystem: both touch Health" in plugin_faults("sample")


def test_a_mode_may_name_a_plugins_rule_set_but_not_an_unknown_one(write_plugin, capsys):
    write_plugin(step("rule_set='wages'"))
    Path("other/modes").mkdir(parents=True)
    Path("other/modes/work.toml").write_text('rule_sets = ["wages"]\nlevel = "Temple"\nseats = 2')

    assert main(["list", "modes", "--mod", "other", "--plugin", "sample"]) == 0
    assert "work" in capsys.readouterr().out.split()
    assert main(["list", "modes", "--mod", "other"]) == 2
    assert 'work.toml: rule_sets[0]: no system is in a rule set named "wages"' in capsys.readouterr().err


def test_check_reports_a_mode_with_an_unknown_level(tmp_path, capsys):
    (tmp_path / "modes").mkdir()
    (tmp_path / "modes/work.toml").write_text('rule_sets = ["score"]\nlevel = "tempel"\nseats = 2')

    assert main(["check", str(tmp_path)]) == 2

    assert 'level: no board or level is named "tempel"; did you mean "temple"?' in capsys.readouterr().err
