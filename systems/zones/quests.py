"""Quests."""

from components import EncounterMember, Triggers
from components.board import (
    Dormant,
    Encounters,
    Fixtures,
    Ground,
    Lookout,
    QuestProgress,
    Quests,
    Signals,
    Sky,
    SpentTriggers,
    Waves,
)
from components.events import ArrivalBegan, QuestAdvanced
from components.requests import ALL_GIFTS, Arrivals, Blasts
from components.run import Dice, Hoard, Lives, Outcome
from components.units import NO_SEAT
from systems.support.encounters import is_fought_out
from systems.support.forecast import in_play
from systems.support.forecast.chances import chances
from systems.support.system import System
from systems.support.tick import Tick
from systems.support.triggers import Quest
from systems.support.triggers.conditions import Named
from systems.support.triggers.occasions import HEARD, Occasion, occasions

FORECAST_INTERVAL = 30
"""Ticks between asking whether a zone's quest can still be done. Asking looks at the whole board."""


class QuestSystem(System):
    """Take up a zone's quest, count what each quest asks for, and drop one that can no longer be done."""

    reads = (
        Encounters,
        EncounterMember,
        Triggers,
        Waves,
        Ground,
        Fixtures,
        Signals,
        Dormant,
        SpentTriggers,
        Hoard,
        Lives,
        Sky,
        Lookout,
        Outcome,
        *in_play.READS,
        *HEARD,
    )
    writes = (Quests,)
    appends = (Blasts, Arrivals, Dice, *ALL_GIFTS, QuestAdvanced, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        quests, active = tick.board.quests, tick.board.encounters.active
        if active and active.started_at == tick.now and active.zone.quest:
            quests.append(QuestProgress(name=active.zone.quest, zone=active.zone.name))
        in_hand = [progress for progress in quests if not progress.done]
        if not in_hand or tick.outcome.result:
            return
        for occasion in occasions(tick.events):
            for progress in in_hand:
                if occasion.concerns_party and not progress.done:
                    _count(tick, progress, occasion)
        if tick.now % FORECAST_INTERVAL == 0:
            for progress in in_hand:
                if progress.zone and not progress.done and is_fought_out(tick.board, progress.zone):
                    _drop_if_impossible(tick, progress)


def _count(tick: Tick, progress: QuestProgress, occasion: Occasion) -> None:
    quest = tick.content.quests[progress.name]
    if quest.answers(tick, occasion):
        progress.progress += 1
        progress.done = progress.progress >= quest.count
        _announce(tick, progress, occasion)
    elif occasion.when == quest.when and _is_about(quest, occasion.name):
        progress.missed = True


def _is_about(quest: Quest, name: str) -> bool:
    return all(condition.matches(name) for condition in quest.if_ if isinstance(condition, Named))


def _drop_if_impossible(tick: Tick, progress: QuestProgress) -> None:
    """Let the zone clear. A party that made every kill on offer is rewarded, though Easy sent too few."""
    quest = tick.content.quests[progress.name]
    if chances(in_play.situation_now(tick), quest):
        return
    progress.done = True
    if quest.when in ("kill", "arrive") and progress.progress and not progress.missed:
        _announce(tick, progress, Occasion(quest.when, None, NO_SEAT))


def _announce(tick: Tick, progress: QuestProgress, occasion: Occasion) -> None:
    tick.events.append(QuestAdvanced(at=occasion.at, quest=progress.name, done=progress.done))
    if progress.done:
        tick.content.quests[progress.name].perform(tick, occasion._replace(seat=NO_SEAT, body=0))
