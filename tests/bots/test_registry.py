"""Bots are found by name, and the guide's bot works as it is printed."""

import re
from pathlib import Path

import pytest

from game import bots
from game.errors import BadInputError

GUIDE = Path(__file__).parents[2] / "docs" / "bots.md"


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(BadInputError, match="no bot 'clever'; choose from skilled, novice"):
        bots.make_bot("clever", 0, 1)


def test_the_guides_bot_registers_itself_and_scores(monkeypatch, capsys):
    monkeypatch.setattr(bots, "BOTS", dict(bots.BOTS))
    (example,) = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)

    exec(example, {"__name__": "__main__"})

    assert int(capsys.readouterr().out.removeprefix("score:")) > 0
