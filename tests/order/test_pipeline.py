import importlib
import itertools
import json
from dataclasses import replace
from pathlib import Path

from components import Health
from game.cli.main import main
from game.order import markdown, unordered_conflicts
from game.pipeline import PIPELINE, Step
from systems.support.system import System
from tests.order.both_ways import TESTED

HERE = Path(__file__).parent
STAGES = "input ai dash movement fire hits damage lives pickups spawning zones placement cleanup presentation"


def test_the_stages_run_in_their_documented_order():
    assert " ".join(stage for stage, _ in itertools.groupby(step.stage for step in PIPELINE)) == STAGES


def test_priorities_are_unique_and_listed_highest_first():
    priorities = [step.priority for step in PIPELINE]

    assert priorities == sorted(set(priorities), reverse=True)


def test_every_system_runs_after_those_that_it_must_follow():
    priority = {step.system: step.priority for step in PIPELINE}

    assert [(s.system, e) for s in PIPELINE for e in s.after if priority[e] <= s.priority] == []


def test_no_two_systems_conflict_without_a_stated_order():
    assert unordered_conflicts(PIPELINE) == []


def test_a_conflict_without_a_stated_order_is_named():
    class Healer(System):
        writes = (Health,)

    class Reader(System):
        reads = (Health,)

    first, second = Step(2, "damage", Healer), Step(1, "damage", Reader)

    assert unordered_conflicts([first, second]) == [
        "Reader needs a reason to follow Healer: both touch Health"
    ]
    assert unordered_conflicts([first, replace(second, after={Healer: "because"})]) == []


def test_every_stated_order_has_a_test_that_runs_both_ways():
    for module in HERE.glob("test_*.py"):
        importlib.import_module(f"tests.order.{module.stem}")

    assert {(earlier, step.system) for step in PIPELINE for earlier in step.after} == TESTED


def test_the_generated_page_is_current():
    page = (HERE.parents[1] / "docs" / "pipeline.md").read_text(encoding="utf-8")

    assert page == markdown(PIPELINE) + "\n", "run: tidewick pipeline --markdown > docs/pipeline.md"


def test_the_command_prints_json_alone(capsys):
    assert main(["pipeline", "--json"]) == 0

    steps = json.loads(capsys.readouterr().out)
    dash = next(step for step in steps if step["system"] == "DashSystem")
    assert len(steps) == len(PIPELINE)
    assert (dash["priority"], dash["stage"]) == (1200, "dash")
    assert "Intent" in dash["reads"]
    assert "Dash" in dash["writes"]


def test_the_command_prints_a_table_with_the_reasons(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")

    assert main(["pipeline"]) == 0

    assert "a dash protects the tick on which it starts" in capsys.readouterr().out
