"""Fitting a checkpoint to content that lacks some of what it names, as when a mod is gone."""

from collections.abc import Container, Iterable
from dataclasses import replace
from typing import NamedTuple

from components import Stairs
from components.level import Level, Link, Zone
from components.run import Checkpoint
from components.saved_floor import SavedBoard, SavedFixture, SavedFloor
from systems.bodies.archetypes import component_of
from systems.content import Content


class Trimmed(NamedTuple):
    """A checkpoint that the content can play, and the names that were left out of it."""

    checkpoint: Checkpoint
    missing: list[str]


def without_missing(checkpoint: Checkpoint, content: Content) -> Trimmed:
    """Leave out whatever the content lacks, in such a way that the floor can still be finished."""
    trimmer = _Trimmer(content)
    trimmed = replace(
        checkpoint,
        relics=tuple(trimmer.known(held, content.relics) for held in checkpoint.relics),
        hands=tuple(trimmer.known(hand, content.cards) for hand in checkpoint.hands),
        other_currencies=trimmer.amounts(checkpoint.other_currencies),
        deck=trimmer.known(checkpoint.deck, content.cards),
        progress=checkpoint.progress and trimmer.floor(checkpoint.progress),
    )
    return Trimmed(trimmed, sorted(trimmer.missing))


class _Trimmer:
    """Removes unknown names from the parts of a checkpoint, and collects them in `missing`."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.missing: set[str] = set()
        self._places = {*content.levels, *content.boards, *content.crossings}

    def has(self, name: str, known: Container[str]) -> bool:
        if name not in known:
            self.missing.add(name)
        return name in known

    def known(self, names: Iterable[str], known: Container[str]) -> tuple[str, ...]:
        return tuple(name for name in names if self.has(name, known))

    def amounts(self, amounts: Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
        return tuple(each for each in amounts if self.has(each[0], self.content.currencies))

    def name_or_empty(self, name: str, known: Container[str]) -> str:
        return name if name and self.has(name, known) else ""

    def floor(self, floor: SavedFloor) -> SavedFloor:
        cards = tuple(
            (seat, card)
            for seat, card in floor.pending.cards
            if not card or self.has(card, self.content.cards)
        )
        return replace(
            floor,
            boards=tuple(map(self._board, floor.boards)),
            pending=replace(
                floor.pending, cards=cards, other_currencies=self.amounts(floor.pending.other_currencies)
            ),
        )

    def _board(self, board: SavedBoard) -> SavedBoard:
        level = self._level(board.level)
        return replace(
            board,
            level=level,
            things=tuple(
                replace(
                    thing,
                    leads_to=self.name_or_empty(thing.leads_to, self._places),
                    stock=thing.stock and (self.name_or_empty(thing.stock, self.content.relics) or None),
                )
                for thing in board.things
                if self._can_stay(thing.archetype, thing.leads_to)
            ),
            tides=tuple(
                _latched_if_switch_is_gone(state, old.link, new.link)
                for state, old, new in zip(board.tides, board.level.tides, level.tides, strict=True)
            ),
            mechanisms=tuple(
                _latched_if_switch_is_gone(state, old.link, new.link)
                for state, old, new in zip(
                    board.mechanisms, board.level.mechanisms, level.mechanisms, strict=True
                )
            ),
            quests=tuple(quest for quest in board.quests if self.has(quest.name, self.content.quests)),
        )

    def _can_stay(self, archetype: str, leads_to: str) -> bool:
        """Stairs to a floor that is gone stay, and end the run. Those to a vault that is gone do not."""
        if not self.has(archetype, self.content.enemies):
            return False
        stairs = component_of(self.content.enemies[archetype], Stairs)
        return not (stairs and stairs.way == "vault" and leads_to) or self.has(leads_to, self._places)

    def _level(self, level: Level) -> Level:
        content = self.content
        props = tuple(prop for prop in level.props if self._can_stay(prop.archetype, prop.board))
        names = {prop.name for prop in props}

        def rewired(link: Link) -> Link:
            return replace(link, switches=tuple(name for name in link.switches if name in names))

        return replace(
            level,
            props=tuple(
                replace(
                    prop,
                    board=self.name_or_empty(prop.board, self._places),
                    reward=self.name_or_empty(prop.reward, content.rewards),
                )
                for prop in props
            ),
            zones=tuple(map(self._zone, level.zones)),
            tides=tuple(replace(each, link=rewired(each.link)) for each in level.tides),
            mechanisms=tuple(replace(each, link=rewired(each.link)) for each in level.mechanisms),
            areas=tuple(
                replace(area, triggers=self.known(filter(None, area.triggers), content.triggers))
                for area in level.areas
            ),
            triggers=self.known(filter(None, level.triggers), content.triggers),
            quest=self.name_or_empty(level.quest, content.quests),
        )

    def _zone(self, zone: Zone) -> Zone:
        """A zone that loses enemies loses its quest too, which may have counted on them."""
        archetypes = self.content.enemies
        zone = replace(zone, reward=self.name_or_empty(zone.reward, self.content.rewards))
        waves = tuple(tuple(group for group in wave if self.has(group[0], archetypes)) for wave in zone.waves)
        quest = self.name_or_empty(zone.quest, self.content.quests)
        if waves == zone.waves:
            return replace(zone, quest=quest)
        return replace(zone, waves=tuple(filter(None, waves)), quest="")


def _latched_if_switch_is_gone(state: SavedFixture, before: Link, after: Link) -> SavedFixture:
    """Keep a fixture powered if one of its switches is gone. Otherwise it might block the way for ever."""
    return state if before == after else state._replace(latched=True)
