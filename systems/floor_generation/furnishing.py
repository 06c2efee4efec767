"""Adapts a room template's objects to a floor: its encounter, stairs, pickups, tides and names."""

from dataclasses import replace

from components.level import Barrier, Level, Link, Prop, Rect, Wave, centre
from systems.floor_generation.layout import VAULT_STAIRS, PlacedRoom, kind_of
from systems.floor_generation.plan import BoardPlan
from systems.floor_generation.randomness import FloorRandom


def furnished(
    room: PlacedRoom,
    plan: BoardPlan,
    rng: FloorRandom,
    *,
    name: str,
    waves: tuple[Wave, ...],
    has_vault: bool,
) -> Level:
    """The template as this floor has it, still in its own coordinates."""
    template = room.template
    height, width = template.tiles.shape
    is_boss = kind_of(template) == "boss"
    authored = template.zones[0]
    boss_music = plan.guardian_music if plan.is_guarded else plan.boss_music
    zone = replace(
        authored,
        name=name,
        area=Rect(1, 1, width - 2, height - 2),
        waves=waves,
        order=0,
        goal=is_boss and not plan.is_guarded,
        music=authored.music or (boss_music if is_boss else plan.music),
        objective=room.objective if waves else "none",
        dark=authored.dark or (authored.kind not in ("start", "boss") and rng.happens(plan.darkness)),
    )

    if waves and not is_boss and not authored.waves:
        formations = authored.formations or tuple(rng.shuffled(plan.formations))
        zone = replace(
            zone,
            overlap=authored.overlap or plan.overlap,
            min_seconds=authored.min_seconds or plan.min_seconds,
            formations=formations,
        )

    def prefixed(switch: str) -> str:
        """A template can appear twice on a floor, so its objects' names are given the room's."""
        return switch and f"{name}/{switch}"

    def relinked(link: Link) -> Link:
        return replace(link, switches=tuple(map(prefixed, link.switches)))

    authored_props = template.props
    if is_boss and plan.is_guarded and not any(prop.archetype == "stairs_down" for prop in authored_props):
        authored_props += (Prop(archetype="stairs_down", at=(*authored.spawns, centre(zone.area))[0]),)
    props = (_adapted_prop(prop, plan, rng, has_vault) for prop in authored_props)
    locks_in = waves or zone.quest
    return replace(
        template,
        zones=(zone,),
        barriers=(
            *(replace(barrier, zone=name) for barrier in template.barriers),
            *(Barrier(area=_outer_edge(door, width, height)) for door in room.opened if locks_in),
        ),
        props=tuple(replace(prop, name=prefixed(prop.name)) for prop in props if prop),
        tides=tuple(
            replace(
                tide,
                period=tide.period / plan.tide_pace,
                offset=tide.offset / plan.tide_pace,
                link=relinked(tide.link),
            )
            for tide in template.tides
        ),
        mechanisms=tuple(replace(each, link=relinked(each.link)) for each in template.mechanisms),
        areas=tuple(replace(area, name=prefixed(area.name)) for area in template.areas),
        doorways=tuple(room.opened),
    )


def _adapted_prop(prop: Prop, plan: BoardPlan, rng: FloorRandom, has_vault: bool) -> Prop | None:
    """Point stairs at their board or drop them if there is none, and swap a pickup for a random one."""
    if prop.board:
        return prop
    if prop.archetype == "stairs_down":
        return replace(prop, board=plan.next) if plan.next else None
    if prop.archetype == VAULT_STAIRS:
        return replace(prop, board=plan.vault) if has_vault else None
    if prop.archetype == "stairs_up":
        return None if plan.next or plan.boss else prop
    if prop.archetype in plan.pickups:
        return replace(prop, archetype=rng.pick(plan.pickups))
    return prop


def _outer_edge(door: Rect, width: int, height: int) -> Rect:
    """The part of a doorway that lies in the room's outermost ring, just outside its zone."""
    if door.x == 0 or door.x + door.width == width:
        return Rect(0 if door.x == 0 else width - 1, door.y, 1, door.height)
    return Rect(door.x, 0 if door.y == 0 else height - 1, door.width, 1)
