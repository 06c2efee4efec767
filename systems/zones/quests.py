"""Quests."""

from components import Dead, Pilot, Seat, Transform
from components.board import Encounters, Lookout, QuestProgress, Quests, Sky
from components.events import ArrivalBegan, QuestAdvanced
from components.requests import ALL_GIFTS, Arrivals, Blasts
from components.run import Dice, Lives, Outcome
from components.units import NO_SEAT
from systems.support.system import System
from systems.support.tick import Tick
from systems.support.triggers.occasions import HEARD, Occasion, occasions


class QuestSystem(System):
    """Take up the quest of a zone that starts, count what each quest asks for, and reward the party."""

    reads = (Encounters, Transform, Pilot, Seat, Dead, Lives, Sky, Lookout, Outcome, *HEARD)
    writes = (Quests,)
    appends = (Blasts, Arrivals, Dice, *ALL_GIFTS, QuestAdvanced, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        quests, active = tick.board.quests, tick.board.encounters.active
        if active and active.started_at == tick.now and active.zone.quest:
            quests.append(QuestProgress(name=active.zone.quest, zone=active.zone.name))
        in_hand = [progress for progress in quests if not progress.done]
        if in_hand and not tick.outcome.result:
            for occasion in occasions(tick.events):
                for progress in in_hand:
                    if occasion.concerns_party and not progress.done:
                        _count(tick, progress, occasion)


def _count(tick: Tick, progress: QuestProgress, occasion: Occasion) -> None:
    quest = tick.content.quests[progress.name]
    if not quest.answers(tick, occasion):
        return
    progress.progress += 1
    progress.done = progress.progress >= quest.count
    tick.events.append(QuestAdvanced(at=occasion.at, quest=progress.name, done=progress.done))
    if progress.done:
        quest.perform(tick, occasion._replace(seat=NO_SEAT, body=0))
