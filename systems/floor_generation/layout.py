"""Chooses a floor's rooms and lays them out as a tree, joined door to door by straight passages."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from components.level import Level, Objective, Rect
from systems.floor_generation.placement import Placement
from systems.floor_generation.plan import BoardPlan
from systems.floor_generation.randomness import FloorRandom
from systems.physics.geometry import grown, intersects, shifted

ANY_BIOME = "temple"
"""The biome of a map that names none. Such a template suits every board."""

VAULT_STAIRS = "stairs_vault"
PASSAGE_LENGTHS = (3, 4, 5, 6)
ROOM_GAP = 2
"""Tiles of rock, at least, between a room and any room or passage that is not joined to it."""

MAX_ATTEMPTS = 40

Side = tuple[int, int]
"""The way out through a doorway."""

WEST: Side = (-1, 0)


class FloorError(ValueError):
    """A board asks for something that its rooms or enemies cannot give."""


@dataclass(slots=True, kw_only=True)
class PlacedRoom:
    """A template with its place on the floor."""

    template: Level
    placement: Placement
    depth: int = 0
    """Rooms between it and the start."""
    passage: Rect | None = None
    """Leads here from the room before."""
    opened: list[Rect] = field(default_factory=list)
    """The template's doorways that are in use."""
    objective: Objective = "none"


def kind_of(template: Level) -> str:
    """What a template is for."""
    return template.zones[0].kind


def has_vault_stairs(template: Level) -> bool:
    """Whether a vault can be entered from it."""
    return any(prop.archetype == VAULT_STAIRS for prop in template.props)


def suits(template: Level, plan: BoardPlan) -> bool:
    """Whether a board that does not list its rooms may use this template."""
    return template.biome in (plan.biome, *plan.shares_rooms_with, ANY_BIOME)


def lay_out(
    plan: BoardPlan, templates: Mapping[str, Level], rng: FloorRandom, used: Mapping[str, float]
) -> list[PlacedRoom]:
    """The rooms from the start to the end of the route, then the dead ends, with no coordinate below 0."""
    if plan.rooms:
        pool = [templates[name] for name in plan.rooms]
    else:
        pool = [room for _, room in sorted(templates.items()) if suits(room, plan)]
    if plan.is_guarded and plan.guardian_room:
        arena = templates[plan.guardian_room]
        if kind_of(arena) != "boss":
            raise FloorError(f"its guardian_room is a {kind_of(arena)} room: set that zone's kind to boss")
        pool = [*(room for room in pool if kind_of(room) != "boss"), arena]
    if "hunt" in plan.objectives and not plan.hunted:
        raise FloorError("it has a hunt, but lists no enemies under hunted")
    problem = ""
    for _ in range(MAX_ATTEMPTS):
        rooms = _attempt(plan, pool, rng, used)
        if rooms is None:
            problem = "its rooms do not fit together: give them doorways on more sides"
        elif plan.vault and not any(has_vault_stairs(room.template) for room in rooms):
            problem = f"it has a vault, but none of its rooms has a {VAULT_STAIRS}"
        else:
            return _moved_to_origin(rooms)
    raise FloorError(problem)


def _attempt(
    plan: BoardPlan, pool: list[Level], rng: FloorRandom, used: Mapping[str, float]
) -> list[PlacedRoom] | None:
    rooms: list[PlacedRoom] = []

    def least_used(options: list[Level]) -> Level:
        return min(
            rng.shuffled(options),
            key=lambda option: used.get(option.name, 0) + sum(room.template is option for room in rooms),
        )

    start = least_used(_templates_of_kind(pool, "start", needs_exit=False))
    bounds = Rect(0, 0, start.tiles.shape[1], start.tiles.shape[0])
    rooms.append(PlacedRoom(template=start, placement=Placement(bounds, rng.happens(0.5), False)))

    def add(kind: str, parents: list[PlacedRoom], *, needs_exit: bool, objective: Objective = "none") -> bool:
        template = least_used(
            _templates_of_kind(_templates_for_objective(pool, objective), kind, needs_exit=needs_exit)
        )
        if not any(_attach(template, parent, rooms, rng) for parent in parents):
            return False
        rooms[-1].objective = objective
        return True

    objectives = [each for each in reversed(plan.objectives) if _templates_for_objective(pool, each)]
    route: list[tuple[str, Objective]] = [
        (kind, objectives.pop() if kind == "fight" and objectives else "none") for kind in plan.route
    ]
    for kind, objective in rng.shuffled(route):
        if not add(kind, rooms[-1:], needs_exit=True, objective=objective):
            return None
    parents = list(rooms)
    end = "boss" if plan.boss or plan.is_guarded else "stairs" if plan.next else "treasure"
    if not add(end, rooms[-1:], needs_exit=False):
        return None
    for kind in (*plan.sides, *(extra for extra in plan.extras if rng.happens(0.5))):
        # The start is the last resort, so that loot has to be fought for.
        if not add(kind, [*rng.shuffled(parents[1:]), parents[0]], needs_exit=False):
            return None
    return rooms


def _templates_for_objective(pool: list[Level], objective: Objective) -> list[Level]:
    """A flood needs a room with rising tides. A plain room will do for the other objectives."""
    suitable = (objective,) if objective == "flood" else (objective, "none")
    return [template for template in pool if template.zones[0].objective in suitable]


def _templates_of_kind(pool: list[Level], kind: str, *, needs_exit: bool) -> list[Level]:
    options = [template for template in pool if kind_of(template) == kind]
    if needs_exit:
        options = [template for template in options if len(template.doorways) > 1]
    elif kind == "puzzle":
        # A puzzle with two doorways blocks the way between them, which is pointless in a dead end.
        options = [template for template in options if len(template.doorways) == 1]
    if not options:
        doors = (
            " with two doorways or more" if needs_exit else " with one doorway" if kind == "puzzle" else ""
        )
        raise FloorError(f"it needs a {kind} room{doors}, and none of its templates is one")
    return options


def _attach(template: Level, parent: PlacedRoom, rooms: list[PlacedRoom], rng: FloorRandom) -> bool:
    """Join the template to a free doorway of the parent room, if there is space for it behind any."""
    height, width = template.tiles.shape
    entrances = list(_entrances(template))
    for way_out in rng.shuffled(door for door in parent.template.doorways if door not in parent.opened):
        mouth = parent.placement.rect(way_out)
        side = _side(mouth, parent.placement.bounds)
        for way_in, mirrored in rng.shuffled(entrances):
            door = mirrored.rect(way_in)
            if _side(door, mirrored.bounds) != (-side[0], -side[1]):
                continue
            passage, x, y = _join(mouth, door, side, rng.pick(PASSAGE_LENGTHS))
            bounds = Rect(x, y, width, height)
            if _is_free(bounds, rooms) and _is_free(passage, [room for room in rooms if room is not parent]):
                parent.opened.append(way_out)
                rooms.append(
                    PlacedRoom(
                        template=template,
                        placement=replace(mirrored, bounds=bounds),
                        depth=parent.depth + 1,
                        passage=passage,
                        opened=[way_in],
                    )
                )
                return True
    return False


def _entrances(template: Level) -> Iterator[tuple[Rect, Placement]]:
    """Each doorway by which the room may be entered, with the room each way round."""
    bounds = Rect(0, 0, template.tiles.shape[1], template.tiles.shape[0])
    doorways = list(template.doorways)
    if kind_of(template) == "puzzle" and len(doorways) > 1:
        doorways = [door for door in doorways if _side(door, bounds) == WEST]
        if not doorways:
            raise FloorError(
                f"the puzzle room '{template.name}' needs a doorway on the west to be entered by"
            )
    # A shop's counter faces south, so it is turned over only if that is needed to enter it from every side.
    upright = kind_of(template) == "shrine" and {(0, -1), (0, 1)} <= {
        _side(door, bounds) for door in doorways
    }
    for door, mirror_x, mirror_y in product(doorways, (False, True), (False,) if upright else (False, True)):
        yield door, Placement(bounds, mirror_x, mirror_y)


def _side(door: Rect, bounds: Rect) -> Side:
    if door.x == bounds.x:
        return WEST
    if door.x + door.width == bounds.x + bounds.width:
        return (1, 0)
    return (0, -1) if door.y == bounds.y else (0, 1)


def _join(mouth: Rect, door: Rect, side: Side, length: int) -> tuple[Rect, int, int]:
    """Return a passage that leads out of `mouth`, and the offset that puts `door` at its far end."""
    if side[1]:
        passage, y, x = _join(_transposed(mouth), _transposed(door), (side[1], 0), length)
        return _transposed(passage), x, y
    breadth = min(mouth.height, door.height)
    top = mouth.y + (mouth.height - breadth) // 2
    left = mouth.x - length if side == WEST else mouth.x + mouth.width
    door_x = left - door.width if side == WEST else left + length
    return Rect(left, top, length, breadth), door_x - door.x, top - (door.height - breadth) // 2 - door.y


def _transposed(area: Rect) -> Rect:
    return Rect(area.y, area.x, area.height, area.width)


def _is_free(area: Rect, rooms: list[PlacedRoom]) -> bool:
    margin = grown(area, ROOM_GAP)
    taken = [other for room in rooms for other in (room.placement.bounds, room.passage) if other]
    return not any(intersects(margin, other) for other in taken)


def _moved_to_origin(rooms: list[PlacedRoom]) -> list[PlacedRoom]:
    x = -min(room.placement.bounds.x for room in rooms)
    y = -min(room.placement.bounds.y for room in rooms)
    for room in rooms:
        room.placement = replace(room.placement, bounds=shifted(room.placement.bounds, x, y))
        room.passage = room.passage and shifted(room.passage, x, y)
    return rooms
