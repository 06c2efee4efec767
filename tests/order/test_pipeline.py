import itertools
import json
from dataclasses import replace
from pathlib import Path

import pytest

from components import Health, events
from game.cli.main import main
from game.ordering.conflicts import broken_orders, predecessors, stated_orders, unordered_conflicts
from game.ordering.report import markdown
from game.ordering.step import Step
from game.pipeline import PIPELINE
from game.testing.order_tests import reversed_order
from systems.damage.damage import DamageSystem
from systems.damage.impacts import ImpactSystem
from systems.support.system import System
from tests.order import both_ways

HERE = Path(__file__).parent
STAGES = "input ai dash movement fire hits damage lives pickups spawning zones placement cleanup presentation"


def test_the_stages_run_in_their_documented_order():
    assert " ".join(stage for stage, _ in itertools.groupby(step.stage for step in PIPELINE)) == STAGES


def test_priorities_are_unique_and_listed_highest_first():
    priorities = [step.priority for step in PIPELINE]

    assert priorities == sorted(set(priorities), reverse=True), (
        "give each step its own, and list it in its place"
    )


def test_every_system_runs_after_those_that_it_must_follow():
    assert broken_orders(PIPELINE) == []


def test_no_two_systems_conflict_without_a_stated_order(content):
    conflicts = unordered_conflicts(PIPELINE, content.modes.values())

    assert not conflicts, "\n".join(conflicts)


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
    assert unordered_conflicts([first, replace(second, after_changes_to={Health: "because"})]) == []
    # It excuses only an earlier change. An earlier reader would still miss what this step writes.
    assert unordered_conflicts([replace(second, priority=3), replace(first, after_changes_to={Health: "x"})])


def test_a_step_that_follows_every_change_to_a_type_has_a_tested_order_with_one_such_change():
    before = predecessors(PIPELINE, stated_orders(PIPELINE))

    for step in PIPELINE:
        for kind in step.after_changes_to:
            assert kind in step.reads + step.system.writes
            assert any(kind in system.writes + system.appends for system in before[step.system])


@pytest.mark.parametrize(("earlier", "later"), stated_orders(PIPELINE), ids=lambda system: system.__name__)
def test_reversing_an_order_keeps_every_other_that_can_be_kept(earlier, later):
    others = stated_orders(PIPELINE).keys() - {(earlier, later)}

    broken = set(broken_orders(reversed_order(earlier, later, PIPELINE)))

    if earlier in predecessors(PIPELINE, others)[later]:
        assert (earlier, later) in broken
        assert all(earlier is a for a, _ in broken) or all(later is b for _, b in broken)
    else:
        assert broken == {(earlier, later)}


def test_an_order_test_that_would_pass_either_way_fails():
    @both_ways.both_ways(DamageSystem, ImpactSystem)
    def lazy(arena, in_order):
        assert arena.step() == []

    lazy(way="in order")
    lazy(way="reversed")
    with pytest.raises(pytest.fail.Exception, match="passes on the real pipeline"):
        lazy(way="told wrongly")


def test_a_mode_runs_only_the_rule_sets_that_it_lists(arena):
    arena.define("modes", practice=replace(arena.content.modes["coop"], rule_sets=("shared_lives",)))
    arena.open(mode="practice")
    arena.spawn("effigy", (9, 9))
    arena.friendly_shot(at=(9, 9), damage=99)

    assert [type(event) for event in arena.step()] == [events.HitResolved, events.Died]


def test_every_stated_order_has_a_test_that_runs_both_ways():
    stated, tested = stated_orders(PIPELINE).keys(), both_ways.tested_orders()

    missing = [f"@both_ways({a.__name__}, {b.__name__})" for a, b in stated - tested]
    assert not missing, "\n".join(["add to tests/order:", *missing])
    assert tested - stated == set(), "these are tested, but game/pipeline.py does not state them"


def test_the_generated_page_is_current():
    page = (HERE.parents[1] / "docs" / "pipeline.md").read_text(encoding="utf-8")

    assert page == markdown(PIPELINE) + "\n", "run: python3 -m scripts.regenerate"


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
