"""Alternates between Sun and Eclipse."""

from components.board import Sky
from components.events import Events, SkyChanged, SkyWarned
from components.level import Level
from components.units import ticks
from systems.support.system import System
from systems.support.tick import Tick


class SkySystem(System):
    """Alternate between Sun and Eclipse, with a warning before each change."""

    reads = (Level,)
    writes = (Sky,)
    appends = (SkyWarned, SkyChanged)

    def process(self, tick: Tick) -> None:
        sky, length = tick[Sky], ticks(tick[Level].cycle)
        if not length:
            return
        sky.elapsed += 1
        if sky.elapsed >= length:
            sky.eclipse, sky.elapsed = not sky.eclipse, 0
            tick[Events].append(SkyChanged(eclipse=sky.eclipse))
        if sky.elapsed == max(0, length - ticks(tick.rules.sky_warning)):
            tick[Events].append(SkyWarned(eclipse=not sky.eclipse))
