"""What to do when there is nobody to shoot: collect, keep up, explore, shop and take the stairs."""

from collections import Counter
from random import Random

from components.level import Rect
from components.scene import Actor, Room, Terrain
from components.units import LONG_AGO, NEVER, Vec, ticks
from game.bots.chart import DRY, Chart, heading, inside
from game.bots.lessons import required_quest, room_in_hand
from game.bots.plan import Plan
from game.bots.puzzles import Puzzler
from game.bots.routes import cells_of
from game.bots.senses import Sight
from game.bots.walking import Walker

SHORT_LIVED = ("power_shot", "enhanced_dash")
"""Pickups that would be wasted between fights."""
HEEL = 2.5
"""Tiles within which it is content to be near the leader."""
DETOUR = 9.0
"""Tiles that it goes for a pickup between fights."""
DETOUR_IN_A_FIGHT = 6.0
TOUCH = 0.7
SIGHT_OF_IT_GONE = ticks(1)
PATIENCE_FOR_A_THING = ticks(6)
PATIENCE_FOR_A_ROOM = ticks(60)
LONGEST_STINT = ticks(0.2)
SHELF_TICKS = ticks(20)
"""How long something that it gave up on is left alone."""


class Errands:
    """A bot's business on one board. The party goes where its leader goes, so that it never pulls apart."""

    def __init__(self, terrain: Terrain, dice: Random) -> None:
        self.chart = Chart(terrain)
        self.walker = Walker(self.chart)
        self._puzzler = Puzzler(self.walker)
        self._dice = dice
        self._shelved: dict[object, int] = {}
        self._spent: Counter[object] = Counter()
        self._busy_at = LONG_AGO
        self._room = ""
        self._patrol: Vec | None = None
        self._patrol_ends_at = LONG_AGO
        self._stairs: Vec | None = None
        self._untouched: list[Rect] = []

    def note_departure(self) -> None:
        """The party has left this board. A vault is worth one visit."""
        if self._stairs:
            self._shelve(self._stairs, NEVER)

    def keep_out_of_new_fights(self, sight: Sight) -> None:
        """Beside a person, it is for them to start an encounter."""
        late = sight.late
        with_a_person = _people(sight) and not late.hud.fighting
        rooms = late.rooms if with_a_person else ()
        untouched = [
            room.area
            for room in rooms
            if room.open and not room.cleared and not any(inside(room.area, k.x, k.y) for k in sight.knights)
        ]
        if untouched != self._untouched:
            self._untouched, self.walker.avoid = untouched, 0
            for area in untouched:
                self.walker.avoid |= cells_of(area, self.chart.width)

    def collect(self, sight: Sight) -> Plan | None:
        """Go for the nearest pickup that it can use. A room that sets a quest is picked clean."""
        me = sight.me
        reach = DETOUR_IN_A_FIGHT if sight.foes and sight.late.hud.fighting else DETOUR
        lesson = room_in_hand(sight) if required_quest(sight) else None
        if lesson:
            reach = lesson.area.width + lesson.area.height
        best = None
        for thing in sight.things:
            if thing.role == "pickup" and "absent" not in thing.marks:
                if lesson and not inside(lesson.area, thing.x, thing.y):
                    continue
                distance = heading(thing.x - me.x, thing.y - me.y)[2]
                if distance < reach and self._wants(sight, thing):
                    reach, best = distance, thing
        if best is None:
            return None
        if reach < TOUCH:
            self._shelve(best.id, sight.tick + (SIGHT_OF_IT_GONE if sight.late.hud.fighting else SHELF_TICKS))
        plan = self.walker.to_point(sight, (best.x, best.y))
        return self._persist(sight, best.id, plan, PATIENCE_FOR_A_THING)

    def _wants(self, sight: Sight, pickup: Actor) -> bool:
        seat = sight.seat
        return not (
            self._is_shelved(sight, pickup.id)
            or (pickup.archetype == "shield" and seat.shield)
            or (pickup.archetype in SHORT_LIVED and not (sight.late.hud.fighting or required_quest(sight)))
            or any(buff.name == pickup.archetype for buff in seat.buffs)
            or any(inside(area, pickup.x, pickup.y) for area in self._untouched)
        )

    def carry_on(self, sight: Sight) -> Plan:
        """Follow the leader or, as the leader, get on with the level."""
        people = _people(sight)
        leaders = [knight for knight in sight.knights if knight.seat in people or not people]
        leader = min(leaders, key=lambda knight: knight.seat, default=None)
        if leader and leader.seat != sight.seat.seat:
            return self._follow(sight, leader)
        if sight.late.hud.fighting or required_quest(sight):
            return self._search(sight) or Plan()
        if people or leader is None:
            return Plan()
        return self._shop(sight) or self._explore(sight) or self._take_stairs(sight) or Plan()

    def _follow(self, sight: Sight, leader: Actor) -> Plan:
        me = sight.me
        distance = heading(leader.x - me.x, leader.y - me.y)[2]
        if distance < HEEL and self.chart.can_walk(me.x, me.y, leader.x, leader.y):
            return Plan()
        return self._puzzler.approach(sight, (leader.x, leader.y), slack=1) or Plan()

    def _search(self, sight: Sight) -> Plan | None:
        """Comb the room for whatever is left in it."""
        me = sight.me
        room = room_in_hand(sight)
        if room is None:
            return None
        if self._patrol is None or not inside(room.area, *self._patrol) or sight.tick > self._patrol_ends_at:
            self._patrol_ends_at = sight.tick + PATIENCE_FOR_A_THING
            area, roll = room.area, self._dice.random
            self._patrol = (area.x + int(roll() * area.width) + 0.5, area.y + int(roll() * area.height) + 0.5)
        x, y = self._patrol
        plan = self.walker.to_point(sight, (x, y)) if self.chart.under(x, y) == DRY else None
        if plan is None or abs(x - me.x) + abs(y - me.y) < 2:
            self._patrol = None
        return plan

    def _shop(self, sight: Sight) -> Plan | None:
        """Open chests, and buy the dearest thing that the embers run to. Cards are for an empty hand."""
        stairs = [(x, y) for room in sight.late.rooms for _, x, y in room.landmarks]
        wares = [
            thing
            for thing in sight.things
            if thing.role == "prop"
            and thing.label
            and thing.cost <= sight.late.hud.embers
            and not (thing.label == "buy_card" and sight.seat.hand)
            and not ("spent" in thing.marks or "use" in thing.marks or (thing.x, thing.y) in stairs)
            and not self._is_shelved(sight, thing.id)
        ]
        if not wares:
            return None
        best = max(wares, key=lambda thing: thing.cost)
        return self._persist(sight, best.id, self._puzzler.use(sight, (best.x, best.y)), PATIENCE_FOR_A_THING)

    def _explore(self, sight: Sight) -> Plan | None:
        """Make for the nearest room that is unseen or still to be cleared."""
        fog, me = self.chart.terrain.fog, sight.me
        rooms = [
            room
            for room in sight.late.rooms
            if ((fog and not room.seen) or (room.open and not room.cleared))
            and not self._is_shelved(sight, room.name)
        ]
        if not rooms:
            return None
        room = next((room for room in rooms if room.name == self._room), None) or self._nearest(sight, rooms)
        self._room = room.name
        area = room.area
        inset = min(2, (min(area.width, area.height) - 1) // 2)
        heart = Rect(area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset)
        if inside(heart, me.x, me.y):
            return self._search(sight)
        plan = self._puzzler.reach(sight, heart) or self._puzzler.reach(sight, area)
        return self._persist(sight, room.name, plan, PATIENCE_FOR_A_ROOM)

    def _nearest(self, sight: Sight, rooms: list[Room]) -> Room:
        chart, goal = self.chart, 0
        for room in rooms:
            goal |= cells_of(room.area, chart.width)
        path = self.walker.routes.find(chart.cell(sight.me.x, sight.me.y), goal)
        return next((room for room in rooms if path and inside(room.area, *chart.centre(path[-1]))), rooms[0])

    def _take_stairs(self, sight: Sight) -> Plan | None:
        """Into any vault first, then down, and otherwise back."""
        stairs = sorted(
            (("vault", "down", "back").index(way), x, y)
            for room in sight.late.rooms
            if room.seen or not self.chart.terrain.fog
            for way, x, y in room.landmarks
            if not self._is_shelved(sight, (x, y))
        )
        if not stairs:
            return None
        way, x, y = stairs[0]
        self._stairs = (x, y) if way == 0 else None
        return self._persist(sight, (x, y), self._puzzler.use(sight, (x, y)), PATIENCE_FOR_A_ROOM)

    def _persist(self, sight: Sight, errand: object, plan: Plan | None, patience: int) -> Plan | None:
        """Keep at an errand until it proves impossible or has taken too long.

        The time adds up across interruptions, so that two errands cannot take turns for ever.
        """
        self._spent[errand] += min(sight.tick - self._busy_at, LONGEST_STINT)
        self._busy_at = sight.tick
        if plan is None or self._spent[errand] > patience:
            self._shelve(errand, sight.tick + SHELF_TICKS)
        return plan

    def _shelve(self, errand: object, until: int) -> None:
        self._shelved[errand] = until
        del self._spent[errand]

    def _is_shelved(self, sight: Sight, errand: object) -> bool:
        return sight.tick < self._shelved.get(errand, LONG_AGO)


def _people(sight: Sight) -> list[int]:
    """The seats to defer to. A bot that is standing in for a person defers to nobody."""
    return [seat.seat for seat in sight.late.seats if not seat.bot] if sight.seat.bot else []
