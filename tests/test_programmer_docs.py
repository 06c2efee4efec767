"""The guides for programmers, followed step by step.

They must pass whatever a contributor has added, even the guides' own examples. So the examples are renamed,
and a conflict with a system that is not in `released_systems.txt` is left out. Run this module to rewrite
that list.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from components import Health
from game.ordering.conflicts import unordered_conflicts
from game.ordering.step import Step
from game.pipeline import PIPELINE
from systems.damage.damage import DamageSystem
from systems.support.system import System

ROOT = Path(__file__).parents[1]
RELEASED = Path(__file__).with_name("released_systems.txt")
EXAMPLE_NAMES = r"Regeneration|Spikes|Leech|Wither|regeneration|spikes"

IGNORE_UNRELEASED_SYSTEMS = f"""
from game.ordering import conflicts

released = open({str(RELEASED)!r}, encoding="utf-8").read().split()
find_all = conflicts.unordered_conflicts


def between_known_systems(*arguments, **options):
    def is_known(name):
        return name in released or name.startswith("Guide")

    lines = find_all(*arguments, **options)
    return [line for line in lines if is_known(line.split()[0]) and is_known(line.split(":")[0].split()[-1])]


conflicts.unordered_conflicts = between_known_systems
"""

PIPELINE_CHECKS = """
from conftest import released
from game.ordering.conflicts import broken_orders, stated_orders, unordered_conflicts
from game.pipeline import PIPELINE
from game.testing.order_tests import TESTED_ORDERS


def test_the_new_steps_fit_the_pipeline():
    added = [step for step in PIPELINE if step.system.__name__.startswith("Guide")]
    others = [step for step in PIPELINE if step.system.__name__ in released]

    assert unordered_conflicts(PIPELINE, involving=[step.system for step in added]) == []
    assert broken_orders(PIPELINE) == []
    assert stated_orders(added).keys() == TESTED_ORDERS
    for step in added:
        above = [other for other in others if other.priority >= step.priority][-1]
        assert (above.priority > step.priority, above.stage) == (True, step.stage)
"""


def renamed(text):
    return re.sub(EXAMPLE_NAMES, lambda name: ("Guide" if name[0].istitle() else "guide_") + name[0], text)


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def files_in(guide):
    """Each block of code, with the file that the text before it last named."""
    for block in re.finditer(r"```(python|diff|toml)\n(.*?)```", guide, re.DOTALL):
        prose = re.sub(r"```.*?```", "", guide[: block.start()], flags=re.DOTALL)
        paths = re.findall(r"(?:end of|to|as|Begin|Finish)\s+`([\w/]+\.(?:py|toml))`", prose)
        if paths[-1].endswith(".toml") == (block[1] == "toml"):
            yield paths[-1], block[1], block[2]


def follow(guide, folder):
    for name, language, code in files_in(renamed(guide)):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = path.read_text("utf-8") if path.exists() else ""
        if language == "diff":
            new_import, step = re.sub(r"(?m)^\+", "", code).split("\n\n")
            text = text.replace("\nPIPELINE = (\n", f"\n{new_import}\nPIPELINE = (\n{step}")
        else:
            text += f"\n\n{code}"
        path.write_text(text, "utf-8")


def run_tests(folder, game, *arguments):
    """Run pytest in a folder, with the game imported from another."""
    (folder / "conftest.py").write_text(IGNORE_UNRELEASED_SYSTEMS, "utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(game), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_guide_gives_a_clone_a_healing_and_a_damaging_system_with_passing_tests(tmp_path):
    for folder in "components", "systems", "game", "assets", "levels":
        shutil.copytree(ROOT / folder, tmp_path / folder)

    follow(page("add-a-system.md"), tmp_path)

    (tmp_path / "tests/test_checks.py").write_text(PIPELINE_CHECKS, "utf-8")
    assert "13 passed" in run_tests(tmp_path, tmp_path, "tests")


def test_the_plugin_guide_and_the_testing_page_give_passing_tests_outside_the_checkout(tmp_path):
    follow(page("plugins.md"), tmp_path)
    examples = re.findall(r"```python\n(.*?)```", page("testing.md"), re.DOTALL)
    (tmp_path / "test_examples.py").write_text("\n".join(examples), "utf-8")

    assert "20 passed" in run_tests(tmp_path, ROOT)


def test_the_system_in_the_guide_of_version_0_2_still_needs_only_its_one_order():
    class HealthWriter(System):
        writes = (Health,)

    step = Step(785, "damage", HealthWriter, after={DamageSystem: "healing never undoes a killing hit"})
    released = RELEASED.read_text("utf-8").split()

    conflicts = unordered_conflicts([*PIPELINE, step], involving=[HealthWriter])

    assert [line for line in conflicts if set(re.findall(r"\w+", line)) & set(released)] == []


def test_the_example_plugin_is_the_one_in_the_guide():
    files = {}
    for name, _, code in files_in(page("plugins.md")):
        files[name] = f"{files[name]}\n\n{code}" if name in files else code

    assert len(files) == 3
    assert files == {name: (ROOT / "examples/leech" / name).read_text("utf-8") for name in files}


def test_the_program_in_the_architecture_page_runs(capsys):
    blocks = re.findall(r"```python\n(.*?)```", page("architecture.md"), re.DOTALL)

    exec(next(block for block in blocks if "Match(" in block))

    tick, shots, _ = capsys.readouterr().out.split()
    assert tick == "60"
    assert int(shots) > 0


def test_the_wheel_has_the_test_tools_and_is_marked_as_typed():
    files = {
        Path(file.distribution_path).as_posix() for file in WheelBuilder(str(ROOT)).recurse_included_files()
    }

    assert {"game/testing/fixtures.py", "game/py.typed", "systems/py.typed", "components/py.typed"} <= files


if __name__ == "__main__":
    RELEASED.write_text(
        "".join(sorted(f"{step.system.__name__}\n" for step in PIPELINE)), "utf-8", newline="\n"
    )
