"""Spends a board's enemy budget on waves, which grow within a room and from room to room."""

from components.level import Wave
from systems.support.floors.chance import Chance
from systems.support.floors.layout import FloorError, Room, kind_of
from systems.support.floors.plan import BoardPlan, Foe

FIRST_ROOM_SHARE = 8
FIRST_WAVE_SHARE = 4
"""Each later room, and each later wave of a room, gets one share more than the one before."""

KINDS_IN_A_WAVE = (2, 2, 3)


def spend_budget(plan: BoardPlan, rooms: list[Room], chance: Chance) -> list[tuple[Wave, ...]]:
    """The waves of each room. A template that has waves of its own keeps them, and costs nothing."""
    if plan.budget and not plan.enemies:
        raise FloorError("it has a budget, but no enemies to spend it on")
    shares = [_shares(plan, room) for room in rooms]
    shares_left = sum(map(sum, shares))
    budget_left = plan.budget
    result = []
    for room, room_shares in zip(rooms, shares, strict=True):
        waves = list(room.template.zones[0].waves)
        for share in room_shares:
            wave, cost = _wave(plan.enemies, budget_left * share // shares_left, chance)
            budget_left -= cost
            shares_left -= share
            if wave:
                waves.append(wave)
        if kind_of(room.template) == "boss":
            waves.append(((plan.boss, 1),))
        result.append(tuple(waves))
    return result


def _shares(plan: BoardPlan, room: Room) -> list[int]:
    """Each of the room's waves' claim on the budget."""
    zone = room.template.zones[0]
    if zone.waves or not zone.spawns or zone.kind == "boss":
        return []
    count = plan.waves if zone.kind in ("fight", "stairs") else (plan.waves + 1) // 2
    return [(FIRST_ROOM_SHARE + room.depth) * (FIRST_WAVE_SHARE + wave) for wave in range(count)]


def _wave(foes: tuple[Foe, ...], budget: int, chance: Chance) -> tuple[Wave, int]:
    """A wave, and what it cost. It keeps to a few kinds unless their limits leave budget unspent."""
    kinds = chance.pick(KINDS_IN_A_WAVE)
    counts: dict[Foe, int] = {}
    left = budget
    while affordable := [foe for foe in foes if foe.cost <= left and counts.get(foe, 0) < foe.most]:
        chosen = [foe for foe in affordable if foe in counts]
        others = [foe for foe in affordable if foe not in counts]
        options = others if not chosen or (others and len(counts) < kinds) else chosen
        foe = chance.pick_weighted(options, [option.weight for option in options])
        counts[foe] = counts.get(foe, 0) + 1
        left -= foe.cost
    return tuple((foe.archetype, count) for foe, count in counts.items()), budget - left
