"""Spends a board's enemy budget on waves, which grow within a room and from room to room."""

from components.level import Wave
from systems.floor_generation.layout import FloorError, PlacedRoom, kind_of
from systems.floor_generation.plan import BoardPlan, EnemyEntry
from systems.floor_generation.randomness import FloorRandom

FIRST_ROOM_WEIGHT = 8
FIRST_WAVE_WEIGHT = 4
"""The budget is divided by weight. Each later room, and each later wave of a room, weighs one more."""

KINDS_IN_A_WAVE = (2, 2, 3)
LEADERS_IN_A_WAVE = 2


def spend_budget(plan: BoardPlan, rooms: list[PlacedRoom], rng: FloorRandom) -> list[tuple[Wave, ...]]:
    """The waves of each room. A template that has waves of its own keeps them, and costs nothing."""
    if plan.budget and not plan.enemies:
        raise FloorError("it has a budget, but no enemies to spend it on")
    weights = [_wave_weights(plan, room) for room in rooms]
    weight_left = sum(map(sum, weights))
    budget_left = plan.budget
    result = []
    for room, room_weights in zip(rooms, weights, strict=True):
        waves = list(room.template.zones[0].waves)
        for weight in room_weights:
            wave, cost = wave_for_budget(plan.enemies, budget_left * weight // weight_left, rng)
            budget_left -= cost
            weight_left -= weight
            if wave:
                waves.append(wave)
        if room.objective == "hunt" and not room.template.zones[0].waves:
            waves[:1] = [((rng.pick(plan.hunted), 1), *(waves[0] if waves else ()))]
        if kind_of(room.template) == "boss":
            waves.append(((plan.boss or plan.guardian, 1),))
        result.append(tuple(waves))
    return result


def _wave_weights(plan: BoardPlan, room: PlacedRoom) -> list[int]:
    """The weight of each of a room's waves: its room's weight times its own."""
    zone = room.template.zones[0]
    if zone.waves or not zone.spawns or zone.kind == "boss":
        return []
    count = plan.waves if zone.kind in ("fight", "stairs") else (plan.waves + 1) // 2
    return [(FIRST_ROOM_WEIGHT + room.depth) * (FIRST_WAVE_WEIGHT + wave) for wave in range(count)]


def wave_for_budget(enemies: tuple[EnemyEntry, ...], budget: int, rng: FloorRandom) -> tuple[Wave, int]:
    """A wave, and what it cost. It keeps to a few kinds unless their limits leave budget unspent."""
    kinds = rng.pick(KINDS_IN_A_WAVE)
    counts: dict[EnemyEntry, int] = {}
    left = budget
    while affordable := [
        enemy for enemy in enemies if enemy.cost <= left and counts.get(enemy, 0) < enemy.most
    ]:
        chosen = [enemy for enemy in affordable if enemy in counts]
        others = [enemy for enemy in affordable if enemy not in counts]
        options = others if not chosen or (others and len(counts) < kinds) else chosen
        if sum(counts.values()) < LEADERS_IN_A_WAVE:
            options = [enemy for enemy in affordable if enemy.leads] or options
        enemy = rng.pick_weighted(options, [option.weight for option in options])
        counts[enemy] = counts.get(enemy, 0) + 1
        left -= enemy.cost
    return tuple((enemy.archetype, count) for enemy, count in counts.items()), budget - left
