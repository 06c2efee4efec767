"""Counts progress on quests, and gives their rewards."""

from components import (
    Buffs,
    Dead,
    EncounterMember,
    Hand,
    Identity,
    PlayerControlled,
    Seat,
    Shield,
    Team,
    Transform,
    Triggers,
)
from components.board import (
    Encounters,
    Ground,
    QuestProgress,
    Quests,
    SharedCamera,
    Sky,
    SleepingEntities,
    SpentTriggers,
    SwitchStates,
    Waves,
)
from components.events import ArrivalBegan, Events, QuestAdvanced
from components.fixtures import GroundPatch, SwitchLink
from components.level import Level
from components.requests import ALL_GRANTS, Arrivals, Blasts, BuffGrants, CardGrants, CurrencyGrants
from components.run import Inventory, Lives, RandomStreams
from components.units import NO_SEAT
from systems.boards.encounters import are_waves_beaten
from systems.forecast.chances import chances
from systems.forecast.in_play import situation_now
from systems.quests.optional import fit_optional_quest
from systems.support.system import System
from systems.support.tick import Tick
from systems.triggers import Quest
from systems.triggers.body_actions import BODY_ACTION_QUEUES, BODY_ACTION_READS
from systems.triggers.body_conditions import BODY_CONDITION_READS
from systems.triggers.conditions import Named
from systems.triggers.trigger_events import SOURCE_EVENTS, TriggerEvent, trigger_events

FORECAST_INTERVAL = 30
"""Ticks between asking whether a zone's quest can still be done. Asking looks at the whole board."""


class QuestSystem(System):
    """Take up a zone's quest, count what each quest asks for, and drop one that can no longer be done."""

    reads = (
        *BODY_ACTION_READS,
        *BODY_CONDITION_READS,
        Identity,
        EncounterMember,
        Triggers,
        Dead,
        Shield,
        GroundPatch,
        SwitchLink,
        PlayerControlled,
        Transform,
        Seat,
        Hand,
        Buffs,
        Team,
        Encounters,
        Waves,
        Arrivals,
        Ground,
        SharedCamera,
        Level,
        SwitchStates,
        Inventory,
        CardGrants,
        Lives,
        SpentTriggers,
        SleepingEntities,
        CurrencyGrants,
        BuffGrants,
        Sky,
        *SOURCE_EVENTS,
    )
    writes = (Quests,)
    appends = (*BODY_ACTION_QUEUES, Blasts, Arrivals, RandomStreams, *ALL_GRANTS, QuestAdvanced, ArrivalBegan)

    def process(self, tick: Tick) -> None:
        quests, active = tick[Quests], tick[Encounters].active
        if active and active.started_at == tick.now and active.zone.quest:
            quests.append(QuestProgress(name=active.zone.quest, zone=active.zone.name))
        if tick.now % FORECAST_INTERVAL == 0:
            fit_optional_quest(tick)
        active_quests = [progress for progress in quests if not progress.done]
        if not active_quests:
            return
        for event in trigger_events(tick[Events]):
            for progress in active_quests:
                if event.concerns_party and not progress.done:
                    _count(tick, progress, event)
        if tick.now % FORECAST_INTERVAL == 0:
            for progress in active_quests:
                if progress.zone and not progress.done and are_waves_beaten(tick, progress.zone):
                    _drop_if_impossible(tick, progress)


def _count(tick: Tick, progress: QuestProgress, event: TriggerEvent) -> None:
    quest = tick.definitions[Quest][progress.name]
    if quest.matches(tick, event):
        progress.progress += 1
        progress.done = progress.progress >= quest.count
        _announce(tick, progress, event)
    elif event.when == quest.when and _is_about(quest, event.name):
        progress.missed = True


def _is_about(quest: Quest, name: str) -> bool:
    return all(condition.matches(name) for condition in quest.if_ if isinstance(condition, Named))


def _drop_if_impossible(tick: Tick, progress: QuestProgress) -> None:
    """Drop a quest that can no longer be finished, so that its zone can be cleared.

    A party that made every possible kill is still rewarded, since the difficulty may have sent too few
    enemies.
    """
    quest = tick.definitions[Quest][progress.name]
    if chances(situation_now(tick), quest):
        return
    progress.done = True
    if quest.when in ("kill", "arrive") and progress.progress and not progress.missed:
        _announce(tick, progress, TriggerEvent(quest.when, None, NO_SEAT))


def _announce(tick: Tick, progress: QuestProgress, event: TriggerEvent) -> None:
    tick[Events].append(QuestAdvanced(at=event.at, quest=progress.name, done=progress.done))
    if progress.done:
        tick.definitions[Quest][progress.name].perform(tick, event._replace(seat=NO_SEAT, body=0))
