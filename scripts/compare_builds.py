"""Measure how many relics a Descent gives, and how alike two builds are: `python -m scripts.compare_builds`.

No fight is played. For each seed, the real floors and crossings say which picks, shops and embers a run has.
One knight on an empty floor is then given those picks and shops in order, and chooses as the bots do.
"""

import argparse
from itertools import combinations
from random import Random
from statistics import mean

from components import Command, Stock, Triggers
from components.level import Level
from components.offers import OfferRequests, Offers
from components.requests import CurrencyGrants
from components.units import EMBERS
from game.bots.choosing import RelicChooser
from game.bots.exploring import REWARD_PREFERENCE
from game.bots.shopping import best_purchase
from game.content import load
from game.testing.arena import Arena
from systems.boards.route import default_route, destinations
from systems.boards.run_order import RunBoard, boards_of_run, level_in_run
from systems.bodies.archetypes import component_of
from systems.content import Content
from systems.support.query import delete
from systems.triggers.actions import GiveEmbers, OfferRelics, SpawnAction
from systems.triggers.relic_pool import found_relics
from systems.triggers.trigger import Action

EMBERS_FOR_A_KILL = 0.45
"""For each enemy in a floor's waves. It is above the chance of a drop, to allow for reinforcements."""
SHOP_SPACING = 4


def build_of(content: Content, seed: int, *, knight: str = "", vaults: bool = False) -> set[str]:
    """The relics that a lone bot has at the end of a run in which it buys no lives."""
    route = default_route(content, "descent")
    boards = [each for each in boards_of_run(content, route, seed) if vaults or each.seed == seed]
    with Arena(content) as arena:
        arena.open(seed=seed, knights=(knight,), melee=True, cards=True)
        chooser = RelicChooser(0, Random(seed))
        for number, board in enumerate(boards):
            level = level_in_run(content, seed, board)
            kills = sum(count for zone in level.zones for wave in zone.waves for _, count in wave)
            embers = int(kills * EMBERS_FOR_A_KILL)
            for action in _arrival_reward(content, board, seed) + _actions(content, level):
                if isinstance(action, OfferRelics):
                    arena.state[OfferRequests].append(action.of)
                elif isinstance(action, GiveEmbers) or (
                    isinstance(action, SpawnAction) and action.archetype == "ember"
                ):
                    embers += action.count
            arena.state[CurrencyGrants].append((EMBERS, embers))
            while arena.state[OfferRequests] or arena.state[Offers].in_progress:
                arena.match.step([chooser.command(arena.scene)])
            _shop(arena, level, row=2.5 + number)
        return set(found_relics(arena.state)[0])


def overlaps(builds: list[set[str]]) -> list[float]:
    """For every two builds, the fraction of the smaller one that is in the other too."""
    return [len(one & other) / min(len(one), len(other)) for one, other in combinations(builds, 2)]


def _arrival_reward(content: Content, board: RunBoard, seed: int) -> list[Action]:
    """What the party is given for the exit that it took from the crossing above. It prefers a relic."""
    above = board.route[:-1]
    if not above or board.name != board.route[-1]:
        return []
    rewards = [each.reward for each in destinations(content, content.boards[above[-1]].next, above, seed)]
    return list(content.rewards[next((name for name in REWARD_PREFERENCE if name in rewards), rewards[0])].do)


def _actions(content: Content, level: Level) -> list[Action]:
    """What the level's rewards do, and the triggers of its hoards and chests."""
    actions = [action for zone in level.zones if zone.reward for action in content.rewards[zone.reward].do]
    for prop in level.props:
        if triggers := component_of(content.archetypes[prop.archetype], Triggers):
            actions += [action for name in triggers.names for action in content.triggers[name].do]
    return actions


def _shop(arena: Arena, level: Level, row: float) -> None:
    names = [prop.archetype for prop in level.props]
    stocked = [name for name in names if component_of(arena.content.archetypes[name], Stock) is not None]
    pedestals = [arena.spawn(name, (2.5 + SHOP_SPACING * index, row)) for index, name in enumerate(stocked)]
    arena.step()
    while best := best_purchase(
        [each for each in arena.scene.actors if each.stock], arena.scene.seats[0], arena.scene.hud
    ):
        arena.knight(at=(best.x, best.y))
        arena.step(Command(use=True))
    for pedestal in pedestals:
        delete(pedestal)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30, help="how many seeds to use")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--knight", default="", help="the knight of every run")
    parser.add_argument("--vaults", action="store_true", help="visit every vault too")
    args = parser.parse_args()
    if args.runs < 2:
        parser.error("--runs must be at least 2")
    content = load().content
    seeds = range(args.seed, args.seed + args.runs)
    builds = [build_of(content, seed, knight=args.knight, vaults=args.vaults) for seed in seeds]
    sizes, shared = [len(build) for build in builds], overlaps(builds)
    print(f"relics in a build: {mean(sizes):.1f}, from {min(sizes)} to {max(sizes)}")
    print(f"different relics taken: {len(set[str]().union(*builds))}")
    print(f"shared by two builds: {mean(shared):.0%} on average, and at most {max(shared):.0%}")
    print(f"pairs of builds that share 40% or more: {mean(each >= 0.4 for each in shared):.1%}")


if __name__ == "__main__":
    main()
