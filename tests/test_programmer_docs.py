"""The examples in the programmer's docs, followed step by step."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import components

ROOT = Path(__file__).parents[1]


def apply_diff(path, diff):
    text = path.read_text("utf-8")
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        before = "".join(line[1:] for line in lines if line[0] == " ")
        assert text.count(before) == 1, f"the guide's context is not in {path.name} exactly once: {before}"
        text = text.replace(before, "".join(line[1:] for line in lines))
    path.write_text(text, "utf-8")


def follow(guide, root):
    for block in re.finditer(r"```(python|diff)\n(.*?)```", guide, re.DOTALL):
        path = root / re.findall(r"`([\w/]+\.py)`", guide[: block.start()])[-1]
        if block[1] == "diff":
            apply_diff(path, block[2])
        else:
            with path.open("a", encoding="utf-8") as file:
                file.write(block[2])


@pytest.mark.skipif(hasattr(components, "Regeneration"), reason="the guide has been followed in this clone")
def test_the_guide_gives_a_working_system_with_a_passing_order_test(tmp_path):
    for folder in "components", "systems", "game", "assets", "levels", "tests/order":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in "pyproject.toml", "game/testing/arena.py", "tests/conftest.py":
        shutil.copy(ROOT / name, tmp_path / name)

    follow((ROOT / "docs/add-a-system.md").read_text("utf-8"), tmp_path)
    chosen = "healing or did_not_declare or stated_order or priorities"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "tests/order", "-k", chosen],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    assert run.returncode == 0, run.stdout
    assert "7 passed" in run.stdout


def test_the_example_in_the_architecture_page_runs(capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
    )

    exec(example)

    tick, shots, _ = capsys.readouterr().out.split()
    assert tick == "60"
    assert int(shots) > 0
