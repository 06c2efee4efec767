"""Change a match from outside, so that a test need not play its way there."""

from components.level import centre
from components.offers import OfferRequests
from components.requests import Attacker, EndRequests, Hit, Hits, RelicGrants, Teleport, Teleports
from components.run import Lives
from tests.window.probe import Probe


class Cheats(Probe):
    def stand_in_room(self, kind):
        """Put the first knight in the middle of a room of this kind."""
        area = next(room.area for room in self.scene.rooms if room.kind == kind)
        self.run.play.match.enter()[Teleports].append(Teleport(body=self.knight().id, near=centre(area)))

    def win(self):
        """End the run in victory on its next tick."""
        self.run.play.match.enter()[EndRequests].append("victory")

    def give_up(self):
        """End the run in defeat on its next tick."""
        self.run.play.match.enter()[EndRequests].append("defeat")

    def mark_debugged(self):
        """For a run that is changed from outside, whose replay therefore cannot play the same."""
        self.run.play.match.debug.was_used = True

    def fall_on_the_last_life(self):
        """Strike the first knight until it leaves a wick."""
        match, knight = self.run.play.match, self.knight()
        match.enter()[Lives].left = 1
        while self.knight():
            match.enter()[Hits].append(Hit(knight.id, Attacker(archetype="scorpion"), "swing", 1, (0, 0)))
            self.frames(draw=False)

    def ask_for_a_pick(self):
        self.run.play.match.enter()[OfferRequests].append("relic")

    def give_relics(self, *names, seat=0):
        self.run.play.match.enter()[RelicGrants].extend((seat, name) for name in names)
        self.frames_until(f"len(scene.seats[{seat}].relics) >= {len(names)}", 900)

    def strike_first_knight(self):
        if knight := self.knight():
            rival = Attacker(archetype="knight", seat=1, team=1)
            self.run.play.match.enter()[Hits].append(Hit(knight.id, rival, "swing", 99, (knight.x, knight.y)))
