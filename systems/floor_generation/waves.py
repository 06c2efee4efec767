"""Spends a board's enemy budget on waves, which grow within a room and from room to room."""

from components.level import Wave
from systems.floor_generation.layout import FloorError, PlacedRoom, kind_of
from systems.floor_generation.plan import BoardPlan, EnemyEntry
from systems.floor_generation.randomness import FloorRandom

FIRST_ROOM_SHARE = 8
FIRST_WAVE_SHARE = 4
"""Each later room, and each later wave of a room, gets one share more than the one before."""

KINDS_IN_A_WAVE = (2, 2, 3)


def spend_budget(plan: BoardPlan, rooms: list[PlacedRoom], rng: FloorRandom) -> list[tuple[Wave, ...]]:
    """The waves of each room. A template that has waves of its own keeps them, and costs nothing."""
    if plan.budget and not plan.enemies:
        raise FloorError("it has a budget, but no enemies to spend it on")
    fractions = [_shares(plan, room) for room in rooms]
    shares_left = sum(map(sum, fractions))
    budget_left = plan.budget
    result = []
    for room, room_shares in zip(rooms, fractions, strict=True):
        waves = list(room.template.zones[0].waves)
        for share in room_shares:
            wave, cost = _wave(plan.enemies, budget_left * share // shares_left, rng)
            budget_left -= cost
            shares_left -= share
            if wave:
                waves.append(wave)
        if kind_of(room.template) == "boss":
            waves.append(((plan.boss, 1),))
        result.append(tuple(waves))
    return result


def _shares(plan: BoardPlan, room: PlacedRoom) -> list[int]:
    """Each of the room's waves' claim on the budget."""
    zone = room.template.zones[0]
    if zone.waves or not zone.spawns or zone.kind == "boss":
        return []
    count = plan.waves if zone.kind in ("fight", "stairs") else (plan.waves + 1) // 2
    return [(FIRST_ROOM_SHARE + room.depth) * (FIRST_WAVE_SHARE + wave) for wave in range(count)]


def _wave(foes: tuple[EnemyEntry, ...], budget: int, rng: FloorRandom) -> tuple[Wave, int]:
    """A wave, and what it cost. It keeps to a few kinds unless their limits leave budget unspent."""
    kinds = rng.pick(KINDS_IN_A_WAVE)
    counts: dict[EnemyEntry, int] = {}
    left = budget
    while affordable := [enemy for enemy in foes if enemy.cost <= left and counts.get(enemy, 0) < enemy.most]:
        chosen = [enemy for enemy in affordable if enemy in counts]
        others = [enemy for enemy in affordable if enemy not in counts]
        options = others if not chosen or (others and len(counts) < kinds) else chosen
        enemy = rng.pick_weighted(options, [option.weight for option in options])
        counts[enemy] = counts.get(enemy, 0) + 1
        left -= enemy.cost
    return tuple((enemy.archetype, count) for enemy, count in counts.items()), budget - left
