"""Adds to a situation everything that could still be spawned or given in it."""

from collections.abc import Collection, Iterator
from math import inf

from components import Brain, Drops, Pickup, Splits
from components.props import StatModifiers
from systems.behaviour_trees.attacks import Summon
from systems.forecast.chances import chances, event_sources, uses_left
from systems.forecast.situation import Situation, Thing
from systems.items import Card, deck_for
from systems.triggers import Action, Trigger, actions
from systems.triggers.trigger_events import HEARD_BY_ALL, When


def add_consequences(situation: Situation) -> Situation:
    """Add everything that can still appear: offspring, summons, drops, and whatever triggers give."""
    if situation.level.cards and situation.cards_held + situation.cards_pending + situation.waves:
        _add_effects(situation, _deck(situation).values())
    examined, fired = 0, set[tuple[int, int]]()
    while True:  # Each thing and each trigger may lead to more, so repeat until nothing is new.
        while examined < len(situation.things):
            _add_products(situation, situation.things[examined])
            examined += 1
        due = dict(_new_triggers(situation, fired))
        if not due:
            return situation
        fired.update(due)
        for trigger in due.values():
            for action in trigger.do:
                _add_results_of(situation, action)


def _new_triggers(
    situation: Situation, fired: set[tuple[int, int]]
) -> Iterator[tuple[tuple[int, int], Trigger]]:
    """The triggers that can run and have not been counted, each with a key for its owner and itself."""
    content = situation.content
    for trigger in [*situation.triggers, *(t for each in situation.knights for t in each.triggers(content))]:
        if (key := (0, id(trigger))) not in fired and chances(situation, trigger):
            yield key, trigger
    for thing in situation.things:
        for trigger in thing.triggers(content):
            if (key := (id(thing), id(trigger))) not in fired and _can_happen_to(
                situation, thing, trigger.when
            ):
                yield key, trigger


def _can_happen_to(situation: Situation, thing: Thing, when: When) -> bool:
    if when in HEARD_BY_ALL:
        return any(source.times for source in event_sources(situation, when))
    if when == "use":
        return uses_left(situation, thing) > 0
    return thing.arrives if when == "arrive" else thing.count > 0


def _add_products(situation: Situation, thing: Thing) -> None:
    """Add what a thing leaves behind, summons or gives."""
    splits, drops, pickup = thing.get(Splits), thing.get(Drops), thing.get(Pickup)
    if splits:
        _add_spawn(situation, splits.into)
    if drops and drops.chance:
        _add_spawn(situation, drops.archetype)
    if pickup and thing.count:
        _add_effects(situation, [pickup] if pickup.duration else [])
        situation.embers = inf if pickup.embers else situation.embers
    brain = thing.get(Brain)
    for branch in thing.branches(situation.content):
        node = branch.node
        if brain and isinstance(node, Summon) and brain.persistent.get(branch.number, 0) < node.limit:
            _add_spawn(situation, node.archetype)


def _add_results_of(situation: Situation, action: Action) -> None:
    content = situation.content
    match action:
        case actions.SpawnAction():
            _add_spawn(situation, action.archetype)
        case actions.GiveEmbers() | actions.GiveCurrency():
            situation.embers = inf
        case actions.GiveCard() if situation.level.cards:
            situation.cards_pending, situation.card_names = inf, None
            _add_effects(situation, _deck(situation).values())
        case actions.Cast():
            _add_effects(
                situation, [content.cards[action.card]] if action.card else _deck(situation).values()
            )
        case actions.GiveRelic():
            relics = [
                relic
                for name, relic in content.relics.items()
                if (name == action.relic if action.relic else relic.kind == "relic")
            ]
            _add_effects(situation, relics)
            situation.triggers += [trigger for relic in relics for trigger in relic.triggers]


def _add_effects(situation: Situation, effects: Collection[StatModifiers]) -> None:
    known = set(map(id, situation.effects))
    situation.effects += [effect for effect in effects if id(effect) not in known]


def _add_spawn(situation: Situation, name: str) -> None:
    if name and not any(
        each.name == name and each.arrives and each.count == inf for each in situation.things
    ):
        situation.things.append(Thing.of(situation.content, name, inf, arrives=True))


def _deck(situation: Situation) -> dict[str, Card]:
    cards = situation.content.cards
    return {name: cards[name] for name in deck_for(cards, situation.level.mode)}
