"""Format the code, and write again every committed file that is made from the code and the rules."""

import subprocess

from scripts.environment import PYTHON, ROOT, TO_TEST, prepare

if __name__ == "__main__":
    prepare(TO_TEST, "[dev]")
    for command in (
        "ruff check --fix-only --quiet",
        "ruff format --quiet",
        "scripts.generate_reference",
        "scripts.record_replay",
    ):
        subprocess.run([PYTHON, "-m", *command.split()], cwd=ROOT, check=True)
    page = subprocess.check_output([PYTHON, "-m", "game", "pipeline", "--markdown"], cwd=ROOT, text=True)
    (ROOT / "docs" / "pipeline.md").write_text(page, encoding="utf-8", newline="\n")
