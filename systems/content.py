"""Everything that data files define, by name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from components.definitions import Archetype, Attack, Difficulty, Mode, Rules, Status
from components.feats import Feat
from components.level import Level
from components.run import RunSettings
from components.stories import Story
from components.vows import Twist, Vow
from systems.behaviour_trees import BehaviourTree
from systems.bodies.elites import ArchetypesWithElites
from systems.bodies.knights import playable
from systems.floor_generation.crossing_plan import CrossingPlan
from systems.floor_generation.plan import BoardPlan
from systems.items import Card
from systems.run_status.currencies import Currency
from systems.support.tick import Definitions, Tick
from systems.triggers import Quest, Trigger
from systems.triggers.relics import Relic
from systems.triggers.rewards import Reward
from systems.weapons import WeaponPlan


@dataclass(frozen=True, slots=True, kw_only=True)
class Content:
    """The built-in content with any mods over it. Each mapping is a folder of the same name."""

    rules: Rules
    difficulties: Mapping[str, Difficulty]
    archetypes: Mapping[str, Archetype]
    elites: Mapping[str, Archetype]
    weapons: Mapping[str, WeaponPlan]
    brains: Mapping[str, BehaviourTree]
    attacks: Mapping[str, Attack]
    statuses: Mapping[str, Status]
    cards: Mapping[str, Card]
    relics: Mapping[str, Relic]
    currencies: Mapping[str, Currency]
    rewards: Mapping[str, Reward]
    triggers: Mapping[str, Trigger]
    quests: Mapping[str, Quest]
    levels: Mapping[str, Level]
    rooms: Mapping[str, Level]
    boards: Mapping[str, BoardPlan]
    crossings: Mapping[str, CrossingPlan]
    modes: Mapping[str, Mode]
    vows: Mapping[str, Vow]
    twists: Mapping[str, Twist]
    feats: Mapping[str, Feat]
    stories: Mapping[str, Story]

    def vows_of(self, settings: RunSettings) -> tuple[Vow, ...]:
        """A run's vows by name, so that the order of choosing them changes nothing, and then its twist."""
        twist = [self.twists[settings.twist]] if settings.twist else []
        return *(self.vows[name] for name in sorted(set(settings.vows))), *twist

    def family_of(self, level: str) -> str:
        """The `Mode.family` that a level is played in. A board is always for co-op."""
        return "coop" if level in self.boards else self.levels[level].mode

    def can_play(self, mode: str, level: str) -> bool:
        """Whether a level is of a mode's family. An endless mode can also use any versus arena."""
        family, chosen = self.family_of(level), self.modes[mode]
        return family == chosen.family or any(
            chosen.endless and each.versus and each.family == family for each in self.modes.values()
        )

    def levels_for(self, mode: str, names: Iterable[str]) -> list[str]:
        """Those of the named levels and boards that can be played in a mode."""
        return [name for name in names if self.family_of(name) == self.modes[mode].family]

    def seats_for(self, mode: str, level: str) -> int:
        """The most seats that can be in use. An arena allows a team as many as it has spawns."""
        seats = self.modes[mode].seats
        if not (self.modes[mode].versus and self.levels_for(mode, [level])):
            return seats
        spawns = self.levels[level].team_spawns
        return min(seats, len(spawns) * min(map(len, spawns)))

    @property
    def inner_boards(self) -> set[str]:
        """The boards that another board or a crossing leads to."""
        below = {name for board in self.boards.values() for name in (board.next, board.vault)}
        return below | {name for plan in self.crossings.values() for name in (*plan.choices, plan.last)}

    @property
    def knights(self) -> list[str]:
        """The archetypes that a player can choose. The first is the rules' own knight."""
        return playable(self.archetypes, self.rules.lives.knight)

    @property
    def enemies(self) -> Mapping[str, Archetype]:
        """What a wave can name: any archetype, and `ARCHETYPE+ELITE`."""
        return ArchetypesWithElites(self.archetypes, self.elites)

    def by_type(self) -> Definitions:
        """The same definitions, as systems look them up."""
        return Definitions(
            {
                Archetype: self.enemies,
                WeaponPlan: self.weapons,
                BehaviourTree: self.brains,
                Attack: self.attacks,
                Status: self.statuses,
                Card: self.cards,
                Relic: self.relics,
                Currency: self.currencies,
                Reward: self.rewards,
                Trigger: self.triggers,
                Quest: self.quests,
                BoardPlan: self.boards,
                CrossingPlan: self.crossings,
                Content: {"": self},
            }
        )


def content_of(tick: Tick) -> Content:
    """All of a match's content at once, for code that builds or examines whole boards."""
    return tick.definitions[Content][""]
