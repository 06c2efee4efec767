import sys

import pytest

PRELUDE = """\
from dataclasses import dataclass, field
from components import Command, Health, events
from components.requests import Award, Awards
from components.resource import Resource
from game.plugins import Plugin, Step
from systems.damage.damage import DamageSystem
from systems.support.query import query
from systems.support.system import System

@dataclass
class SampleWage:
    points: int = 1

class SampleSystem(System):
    reads, appends = (SampleWage,), (Awards,)

    def process(self, tick):
        for _, (wage,) in query(SampleWage):
            tick[Awards].append(Award(seat=0, source="wage", points=wage.points))

class Still:
    def command(self, scene):
        return Command()

"""
WORKING = """
PLUGIN = Plugin(
    components=[SampleWage], steps=[Step(535, "pickups", SampleSystem)], bots={"sample": lambda *_: Still()}
)
"""


@pytest.fixture
def write_plugin(tmp_path, monkeypatch):
    """Writes `sample.py` in the current folder, beside a mod whose knight earns a wage on every tick."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mod/archetypes").mkdir(parents=True)
    (tmp_path / "mod/archetypes/knight.toml").write_text('extends = "knight"\n[SampleWage]\npoints = 7\n')
    yield lambda ending=WORKING: (tmp_path / "sample.py").write_text(PRELUDE + ending)
    sys.modules.pop("sample", None)
