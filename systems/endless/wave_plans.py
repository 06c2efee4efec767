"""Works out an endless round's waves. They depend only on the seed and the round."""

from collections import Counter
from dataclasses import replace

from components.endless import EndlessRules
from components.level import Wave, Zone, centre
from systems.bodies.elites import JOINER
from systems.floor_generation.plan import EnemyEntry
from systems.floor_generation.randomness import FloorRandom
from systems.floor_generation.waves import wave_for_budget
from systems.run_status.endless_rounds import bosses_before, round_at, waves_before


def zone_for_round(rules: EndlessRules, arena: Zone, seed: int, index: int) -> Zone:
    """The arena's zone, with a round's waves in it."""
    plan, first = round_at(rules, index), waves_before(rules, index) + 1
    rng = FloorRandom("endless", seed, f"round {index}")
    waves = tuple(_wave(rules, first + offset, rng) for offset in range(plan.waves - plan.boss))
    zone = replace(arena, waves=waves, music=plan.music or arena.music, dark=plan.dark, prompt="")
    if not plan.boss:
        return replace(
            zone,
            overlap=rules.overlap,
            min_seconds=rules.wave_seconds * plan.waves,
            formations=tuple(rng.shuffled(rules.formations)),
        )
    boss = rules.bosses[bosses_before(rules, index) % len(rules.bosses)]
    spawns = arena.spawns if waves else (centre(arena.area),)
    return replace(zone, waves=(*waves, ((boss.archetype, 1),)), music=boss.music, spawns=spawns)


def _wave(rules: EndlessRules, number: int, rng: FloorRandom) -> Wave:
    entries = tuple(
        EnemyEntry(
            archetype=each.archetype,
            cost=each.cost,
            weight=each.weight,
            most=each.max_count,
            leads=each.leads,
        )
        for each in rules.enemies
        if each.from_wave <= number
    )
    plain, _ = wave_for_budget(entries, int(rules.budget.at(number)), rng)
    enemies = rng.shuffled(name for name, count in plain for _ in range(count))
    whole, chance = divmod(rules.elite_count.at(number), 1)
    promotions = int(whole) + rng.happens(chance) if rules.elites else 0
    candidates = [place for place, name in enumerate(enemies) if JOINER not in name]
    for place in candidates[:promotions]:
        enemies[place] += JOINER + rng.pick(rules.elites)
    return tuple(Counter(enemies).items())
