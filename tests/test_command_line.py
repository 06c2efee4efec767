"""The `tidewick` command in real shells: pipes, old terminals, and arguments in any order."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import PIPE_CLOSED, main, parse

ROOT = Path(__file__).parents[1]
TIDEWICK = [sys.executable, "-m", "game"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and quoting")


@on_posix
@pytest.mark.parametrize("command", ["pipeline --json", "pipeline", "list levels"])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)

    run = subprocess.run([*TIDEWICK, *command.split()], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)

    assert (run.returncode, run.stderr) == (PIPE_CLOSED, b"")


def test_letters_that_the_terminal_lacks_are_spelled_out(tmp_path):
    old_terminal = os.environ | {"PYTHONIOENCODING": "cp1252"}

    run = subprocess.run(
        [*TIDEWICK, "new-mod", tmp_path / "é мод"], cwd=ROOT, env=old_terminal, capture_output=True
    )

    assert (run.returncode, run.stderr) == (0, b"")
    assert "é \\u043c" in run.stdout.decode("cp1252")


@pytest.mark.parametrize("command", ["sim", "check", "play", "sandbox", "soak"])
def test_a_mod_given_before_the_command_counts_once(command):
    args = parse(["--mod", "a", command, "--mod", "b"])

    assert args.title_mods + args.mods == args.mods == [Path("a"), Path("b")]


def test_a_level_and_a_difficulty_may_be_typed_as_the_menus_show_them():
    args = parse(["sim", "--mod", str(ROOT / "examples/reef"), "--level", "Reef", "--difficulty", "Easy"])

    assert (args.level, args.difficulty) == ("reef", "easy")


@on_posix
def test_the_commands_that_new_mod_prints_can_be_pasted(tmp_path, capsys):
    folder = tmp_path / "Jo's $mod (1)"
    main(["new-mod", str(folder)])
    line = capsys.readouterr().out.splitlines()[-1]

    pasted = subprocess.check_output(
        ["sh", "-c", f"tidewick() {{ printf '%s\\n' \"$@\"; }}; {line}"], text=True
    )

    assert pasted.splitlines() == ["check", str(folder)]


@pytest.mark.parametrize(
    "line", ["paly", "play --players 9", "sim --level tempel", "check nowhere", "new-mod"]
)
def test_a_bad_argument_gets_one_line_and_status_2(line, capsys):
    assert main(shlex.split(line)) == 2

    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
