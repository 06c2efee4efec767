"""What to do when there is nobody to shoot: collect, keep up, shop and lead on."""

from random import Random

from components.level import Rect
from components.scene import Actor
from components.units import ticks
from game.bots.cells import cells_of
from game.bots.chart import Chart, heading
from game.bots.exploring import Explorer
from game.bots.lessons import is_a_persons_lesson, people_beside, required_quest
from game.bots.patience import FOR_A_THING, SHELF_TICKS, Patience
from game.bots.plan import Plan
from game.bots.puzzles import Puzzler
from game.bots.senses import Sight
from game.bots.walking import Walker
from systems.support.geometry import contains

SHORT_LIVED = ("power_shot", "enhanced_dash")
"""Pickups that would be wasted between fights."""
HEEL = 2.5
"""Tiles within which it is content to be near the leader."""
DETOUR = 9.0
"""Tiles that it goes for a pickup between fights."""
DETOUR_IN_A_FIGHT = 6.0
TOUCH = 0.7
SIGHT_OF_IT_GONE = ticks(1)


class Errands:
    """A bot's business on one board. The party goes where its leader goes, so that it never pulls apart."""

    def __init__(self, chart: Chart, dice: Random) -> None:
        self.walker = Walker(chart)
        self._puzzler = Puzzler(self.walker)
        self._patience = Patience()
        self.explorer = Explorer(self.walker, self._puzzler, self._patience, dice)
        self._untouched: list[Rect] = []

    def keep_out_of_new_fights(self, sight: Sight) -> None:
        """Beside a person, it is for them to start an encounter."""
        with_a_person = people_beside(sight) and not sight.hud.fighting
        rooms = sight.rooms if with_a_person else ()
        untouched = [
            room.area
            for room in rooms
            if room.open
            and not room.cleared
            and not any(contains(room.area, (k.x, k.y)) for k in sight.knights)
        ]
        if untouched != self._untouched:
            self._untouched, self.walker.avoid = untouched, 0
            for area in untouched:
                self.walker.avoid |= cells_of(area, sight.chart.width)

    def collect(self, sight: Sight) -> Plan | None:
        """Go for the nearest pickup that it can use. A room that sets a quest is picked clean."""
        me = sight.me
        reach = DETOUR_IN_A_FIGHT if sight.foes and sight.hud.fighting else DETOUR
        lesson = sight.room if required_quest(sight) else None
        if lesson:
            reach = lesson.area.width + lesson.area.height
        best = None
        for thing in sight.things:
            if thing.role == "pickup" and "absent" not in thing.marks:
                if lesson and not contains(lesson.area, (thing.x, thing.y)):
                    continue
                distance = heading(thing.x - me.x, thing.y - me.y)[2]
                if distance < reach and self._wants(sight, thing):
                    reach, best = distance, thing
        if best is None:
            return None
        if reach < TOUCH:
            self._patience.shelve(
                best.id, sight.tick + (SIGHT_OF_IT_GONE if sight.hud.fighting else SHELF_TICKS)
            )
        plan = self.walker.to_point(sight, (best.x, best.y))
        return self._patience.persist(sight.tick, best.id, plan, FOR_A_THING)

    def _wants(self, sight: Sight, pickup: Actor) -> bool:
        seat = sight.seat
        return not (
            self._patience.is_shelved(sight.tick, pickup.id)
            or (pickup.archetype == "shield" and seat.shield)
            or (pickup.archetype in SHORT_LIVED and not (sight.hud.fighting or required_quest(sight)))
            or any(buff.name == pickup.archetype for buff in seat.buffs)
            or any(contains(area, (pickup.x, pickup.y)) for area in self._untouched)
        )

    def carry_on(self, sight: Sight) -> Plan:
        """Follow the leader or, as the leader, get on with the level."""
        people = people_beside(sight)
        leaders = [knight for knight in sight.knights if knight.seat in people or not people]
        leader = min(leaders, key=lambda knight: knight.seat, default=None)
        if leader and leader.seat != sight.seat.seat:
            return self._follow(sight, leader)
        if (sight.hud.fighting or required_quest(sight)) and not is_a_persons_lesson(sight):
            return self.explorer.search(sight) or Plan()
        if people or leader is None:
            return Plan()
        return self._shop(sight) or self.explorer.explore(sight) or self.explorer.take_stairs(sight) or Plan()

    def _follow(self, sight: Sight, leader: Actor) -> Plan:
        me = sight.me
        distance = heading(leader.x - me.x, leader.y - me.y)[2]
        if distance < HEEL and sight.chart.can_walk(me.x, me.y, leader.x, leader.y):
            return Plan()
        return self._puzzler.approach(sight, (leader.x, leader.y), slack=1) or Plan()

    def _shop(self, sight: Sight) -> Plan | None:
        """Open chests, and buy the dearest thing that the embers run to. Cards are for an empty hand."""
        stairs = [(x, y) for room in sight.rooms for _, x, y in room.landmarks]
        wares = [
            thing
            for thing in sight.things
            if thing.role == "prop"
            and thing.label
            and thing.cost <= sight.hud.embers
            and not (thing.label == "buy_card" and sight.seat.hand)
            and not ("spent" in thing.marks or "use" in thing.marks or (thing.x, thing.y) in stairs)
            and not self._patience.is_shelved(sight.tick, thing.id)
        ]
        if not wares:
            return None
        best = max(wares, key=lambda thing: thing.cost)
        return self._patience.persist(
            sight.tick, best.id, self._puzzler.use(sight, (best.x, best.y)), FOR_A_THING
        )
