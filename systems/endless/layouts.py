"""Changes an endless arena's water, cover and sky between rounds."""

from components.board import Sky
from components.endless import Intermission
from components.events import Events, FixtureChanged, SkyChanged, SkyWarned, TideWarned
from components.fixtures import GroundPatch, LayoutMember
from components.level import centre
from components.run import Director
from components.units import ticks
from systems.boards.fixtures import set_active
from systems.run_status.endless_rounds import endless_rules, round_at, round_index
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick


class LayoutSystem(System):
    """Sink what the next round does not use at once, and raise what it does use after a warning."""

    reads = (Intermission, Director, GroundPatch)
    writes = (LayoutMember, Sky)
    appends = (FixtureChanged, TideWarned, SkyWarned, SkyChanged)

    def process(self, tick: Tick) -> None:
        elapsed = tick[Intermission].elapsed
        if not elapsed:
            return
        rules = endless_rules(tick)
        plan, warning = round_at(rules, round_index(tick)), ticks(rules.warning)
        is_due = elapsed > warning
        for entity, (member, patch) in query(LayoutMember, GroundPatch):
            is_wanted = plan.layout in member.layouts
            is_coming = is_wanted and not (patch.active or is_due)
            if is_coming and not member.warning and patch.kind == "tide":
                tick[Events].append(TideWarned(at=centre(patch.area)))
            member.warning = elapsed / warning if is_coming else 0.0
            set_active(tick, entity, patch, is_wanted and not is_coming)
        if tick[Sky].eclipse != plan.eclipse:
            if is_due:
                tick[Sky].eclipse = plan.eclipse
                tick[Events].append(SkyChanged(eclipse=plan.eclipse))
            elif elapsed == 1:
                tick[Events].append(SkyWarned(eclipse=plan.eclipse))
