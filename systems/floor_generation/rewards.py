"""Gives a floor's rooms their rewards, and turns some chests into hoards, which need a key."""

from dataclasses import replace

from components.level import Level, Prop, centre
from systems.floor_generation.layout import PlacedRoom, kind_of
from systems.floor_generation.plan import BoardPlan
from systems.floor_generation.randomness import FloorRandom

CHEST = "chest"
SHOP_SIGN, HOARD_SIGN, CHEST_SIGN = "shop", "hoard", "chest"
"""Rewards that give nothing. They are signs at a room's door that show what is inside."""


def rewarded(layout: list[PlacedRoom], parts: list[Level], plan: BoardPlan, rng: FloorRandom) -> list[Level]:
    """The rooms with their rewards. No hoard is locked unless a fight that must be won gives a key for it."""
    route = parts[: len(plan.route) + 1]
    fights = [index for index, part in enumerate(route) if kind_of(part) == "fight" and part.zones[0].waves]
    locks, furnished = 0, []
    for part in parts:
        props: list[Prop] = []
        for prop in part.props:
            can_lock = kind_of(part) == "treasure" and plan.hoard and plan.hoard_key and locks < len(fights)
            if prop.archetype == CHEST and can_lock:
                locks += 1
                props.append(replace(prop, archetype=plan.hoard))
            else:
                props.append(
                    replace(prop, archetype=plan.chest or CHEST) if prop.archetype == CHEST else prop
                )
        furnished.append(replace(part, props=tuple(props)))
    dealt = [*plan.rewards[: len(fights) - locks], *[plan.hoard_key] * locks]
    dealt += [""] * (len(fights) - len(dealt))
    by_room = dict(zip(fights, dealt[:1] + rng.shuffled(dealt[1:]), strict=True))
    return [
        _with_reward(part, room, by_room.get(index) or _sign(part, plan))
        for index, (room, part) in enumerate(zip(layout, furnished, strict=True))
    ]


def _sign(part: Level, plan: BoardPlan) -> str:
    inside = {prop.archetype for prop in part.props}
    if kind_of(part) == "boss":
        return plan.guardian_reward if plan.is_guarded else ""
    if kind_of(part) == "shrine":
        return SHOP_SIGN
    return HOARD_SIGN if plan.hoard in inside else CHEST_SIGN if (plan.chest or CHEST) in inside else ""


def _with_reward(part: Level, room: PlacedRoom, reward: str) -> Level:
    entrance = centre(room.passage) if room.passage else None
    return replace(part, zones=(replace(part.zones[0], reward=reward, entrance=entrance),))
