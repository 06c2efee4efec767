"""Makes up a saved run that is far into the game, so that a short run can begin there.

A start is a plain `Checkpoint`, which replays and network play carry like any other.
"""

from dataclasses import replace
from random import Random
from typing import get_args

from components import Restock, Stairs, Stock, Usable
from components.board import Ground
from components.command import Command
from components.definitions import Archetype
from components.level import Zone, centre
from components.offers import OfferKind, SavedOffers
from components.run import Checkpoint, RunSettings
from components.saved_floor import SavedBoard, SavedThing
from components.units import EMBERS
from game.headless.soak.plans import SoakPlan, Start
from game.match import Match
from systems.boards.route import floors_on_offer
from systems.boards.setup import new_board
from systems.bodies.archetypes import component_of
from systems.content import Content
from systems.difficulty.vows import rules_with
from systems.physics.free_spots import free_spot
from systems.physics.geometry import contains
from systems.run_status.endless_rounds import round_at

BUILD_SIZES = (0, 3, 6, 12, 12, 24, 60)
MAX_ROUND = 40
MAX_PAST_PICKS = 5
TICKS_TO_TAKE_STAIRS = 10
TAKEN_STAIRS = {"vault": "vault", "crossing": "down"}
"""The starts that lie beyond some stairs, with the way that those lead."""


def starting_settings(plan: SoakPlan, content: Content) -> RunSettings:
    """The plan's settings, with the checkpoint at which it starts."""
    settings, start = plan.spec.settings, plan.start
    if start == "opening":
        return settings
    random, endless = Random(f"{settings.seed}/start"), content.modes[settings.mode].endless
    saved = _equipped(content, settings, random)
    if start == "build":
        return replace(settings, resume=saved)
    lives = saved.lives if start == "boss" else random.randint(1, saved.lives)
    saved = replace(saved, lives=lives, offers=_offers(start, random))
    if endless:
        rounds = [index for index in range(MAX_ROUND) if round_at(endless, index).boss == (start == "boss")]
        return replace(settings, resume=replace(saved, zones_cleared=random.choice(rounds or [0])))
    route = _route(content, settings.level, start, random)
    settings = replace(settings, resume=replace(saved, floor=len(route), board=route[-1], route=route))
    if start == "pick":
        return settings
    settings = _placed(content, _with_its_floor(content, settings), start, random)
    if start in TAKEN_STAIRS:
        settings = _with_its_floor(content, settings, take_stairs=True)
        settings = _placed(content, settings, random.choice(("fight", "prop", "stairs")), random)
    return settings


def _equipped(content: Content, settings: RunSettings, random: Random) -> Checkpoint:
    """The start of the first floor, with relics, cards and money."""
    seats, size = range(content.modes[settings.mode].seats), random.choice(BUILD_SIZES)
    others = sorted(name for name in content.currencies if name != EMBERS)
    return Checkpoint(
        board=settings.level,
        floor=1,
        tick=0,
        lives=rules_with(content.vows_of(settings), content.rules).lives.shared,
        embers=random.choice((0, 60, 500, 500)),
        other_currencies=tuple((name, 1) for name in others if random.random() < 0.7),
        relics=tuple(_build(content, size, random) if seat < len(settings.party) else () for seat in seats),
        hands=(),
        multipliers=(),
        deck=(),
        director_scale=1.0,
        zones_cleared=0,
        ledger=(),
        deaths=(),
    )


def _build(content: Content, size: int, random: Random) -> tuple[str, ...]:
    """Any relics at all, since a seat keeps its relics when another kind of knight takes it."""
    relics = sorted(name for name, relic in content.relics.items() if relic.kind in ("relic", "curse"))
    guns = sorted(name for name, relic in content.relics.items() if relic.kind == "gun")
    gun = [random.choice(guns)] if guns and size and random.random() < 0.5 else []
    return *random.sample(relics, min(size, len(relics))), *gun


def _offers(start: Start, random: Random) -> SavedOffers:
    """Earlier rounds, which the first seat has had and any other may have missed."""
    kinds: tuple[OfferKind, ...] = get_args(OfferKind)
    rounds = tuple(random.choices(kinds, k=random.randint(0, MAX_PAST_PICKS)))
    taken = (len(rounds), *(random.choice((0, len(rounds), len(rounds))) for _ in range(3)))
    return SavedOffers(rounds, taken, taken, (random.choice(kinds),) if start == "pick" else ())


def _route(content: Content, first: str, start: Start, random: Random) -> tuple[str, ...]:
    """The floors down to one that suits the start, with a random choice at each crossing."""
    route = [first]
    while (plan := content.boards.get(route[-1])) and plan.next:
        is_crossing = plan.next in content.crossings
        below = random.choice(floors_on_offer(content, plan.next, route)) if is_crossing else plan.next
        if below in route:
            break
        route.append(below)
    lengths = []
    for length, name in enumerate(route, 1):
        plan = content.boards.get(name)
        if start not in TAKEN_STAIRS or (plan and (plan.vault if start == "vault" else plan.next)):
            lengths.append(length)
    return tuple(route[: random.choice(lengths or [1])])


def _with_its_floor(content: Content, settings: RunSettings, *, take_stairs: bool = False) -> RunSettings:
    """Open the run and save it, which puts the whole floor in the checkpoint."""
    with Match(settings, content) as match:
        board = match.scene.terrain
        while take_stairs and match.scene.terrain is board and match.tick < TICKS_TO_TAKE_STAIRS:
            match.step([Command(use=match.tick % 2 == 1)])
        return replace(settings, resume=match.checkpoint)


def _placed(content: Content, settings: RunSettings, start: Start, random: Random) -> RunSettings:
    """Move the party into a fight or beside a thing, with the zones that must come first cleared."""
    saved = settings.resume
    assert saved
    assert saved.progress
    floor = saved.progress
    board = floor.boards[floor.current]
    zones = board.level.zones
    if things := [thing for thing in board.things if _suits(content.archetypes[thing.archetype], start)]:
        near = random.choice(things).at
        zone = next((zone for zone in zones if contains(zone.area, near)), None)
        cleared = [each.name for each in zones if zone and (each is zone or each.order < zone.order)]
    elif fights := [zone for zone in zones if zone.waves]:
        zone = _last_fight(fights) if start == "boss" else random.choice(fights)
        near = random.choice(zone.spawns or (centre(zone.area),))
        cleared = [each.name for each in zones if each.order < zone.order]
    else:
        return settings
    board = _with_cleared(board, cleared)
    at = free_spot(new_board(content, board.level)[Ground], near, ())
    boards = (*floor.boards[: floor.current], replace(board, party_at=at), *floor.boards[floor.current + 1 :])
    floor = replace(floor, boards=boards, knights=tuple(replace(knight, at=at) for knight in floor.knights))
    return replace(settings, resume=replace(saved, progress=floor, zones_cleared=len(cleared)))


def _suits(archetype: Archetype, start: Start) -> bool:
    stairs = component_of(archetype, Stairs)
    if start == "shop":
        return bool(component_of(archetype, Stock) or component_of(archetype, Restock))
    if start == "stairs" or start in TAKEN_STAIRS:
        return bool(stairs and stairs.way == TAKEN_STAIRS.get(start, stairs.way))
    return start == "prop" and bool(component_of(archetype, Usable)) and not stairs


def _last_fight(fights: list[Zone]) -> Zone:
    return max(fights, key=lambda zone: (zone.kind == "boss", zone.goal, zone.order))


def _with_cleared(board: SavedBoard, zones: list[str]) -> SavedBoard:
    things: tuple[SavedThing, ...] = tuple(thing for thing in board.things if thing.zone not in zones)
    return replace(board, cleared=tuple(dict.fromkeys((*board.cleared, *zones))), things=things)
