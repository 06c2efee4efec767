"""Sets the poses of attacking actors, and builds their telegraphs."""

from components import (
    Brain,
    Dash,
    Intent,
    Look,
    Melee,
    PlayerControlled,
    Statuses,
    Traversal,
    Weapon,
    WeaponSlot,
)
from components.board import Ground
from components.definitions import Attack, Status
from components.hazards import Emitters
from components.requests import Arrivals, Teleports
from components.scene import Actor, Telegraph
from components.units import PARTY_TEAM, TICK_RATE, Vec, ticks
from systems.physics.geometry import ahead, offset_from, rotated
from systems.physics.ground import clear_fraction, last_clear_point
from systems.scene_building.poses import Actors, progress_between, set_pose
from systems.support.query import query
from systems.support.tick import Tick
from systems.weapons import Spawner, WeaponPlan
from systems.weapons.slots import ammunition, is_firing
from systems.weapons.spawners import WallSpawner

RECOIL_TICKS = 10
CAST_TICKS = 30
SHOT_LINE = 3.0
"""The length of a shot's warning line, in tiles."""
ARRIVAL_RADIUS = 0.7
FUSE_RADIUS = 0.95


def show_attacks(tick: Tick, actors: Actors) -> tuple[Telegraph, ...]:
    """Pose the actors that are attacking or dashing, and return every warning on the floor."""
    telegraphs = _arrival_warnings(tick) if tick[Arrivals] or tick[Emitters] or tick[Teleports] else []
    _show_fuses(tick, actors, telegraphs)
    _show_wind_ups_and_casts(tick, actors)
    _show_weapons(tick, actors, telegraphs)
    _show_dashes(tick, actors, telegraphs)
    _show_swings(tick, actors, telegraphs)
    # A warning means danger, so the party's own turrets and pets show none.
    if tick.mode.teams == 1:
        return tuple([each for each in telegraphs if not each.body or actors[each.body].team != PARTY_TEAM])
    return tuple(telegraphs)


def _arrival_warnings(tick: Tick) -> list[Telegraph]:
    """The warnings for what is about to appear."""
    telegraphs = [
        Telegraph(
            "arrival",
            *arrival.at,
            ARRIVAL_RADIUS,
            progress_between(tick.now, arrival.begins_at, arrival.due_at),
        )
        for arrival in tick[Arrivals]
        if arrival.due_at > arrival.begins_at
    ]
    telegraphs += [
        Telegraph("ring", *each.at, 0.0, progress_between(tick.now, each.warned_at, each.starts_at), each.aim)
        for each in tick[Emitters]
        if each.warned_at is not None and tick.now < each.starts_at
    ]
    telegraphs += [
        Telegraph(
            "arrival", *each.near, ARRIVAL_RADIUS, progress_between(tick.now, each.begins_at, each.due_at)
        )
        for each in tick[Teleports]
    ]
    return telegraphs


def _show_weapons(tick: Tick, actors: Actors, telegraphs: list[Telegraph]) -> None:
    now, plans = tick.now, tick.definitions[WeaponPlan]
    for entity, (weapon, _) in query(Weapon, Look):
        for slot in weapon.armed.values():
            plan, is_busy = plans[slot.weapon], is_firing(slot, now)
            is_idle = not is_busy and slot.charging_since is None and now - slot.fired_at >= RECOIL_TICKS
            if is_idle and not plan.ammunition:
                continue
            actor = actors[entity]
            if slot.charging_since is not None:
                if actor.role != "knight":  # A knight has a gauge instead, and keeps its gun on its aim.
                    set_pose(actor, "wind_up", now, slot.charging_since, slot.charged_at)
                    for spawner in plan.spawners:
                        telegraphs += _warnings(tick, actor, spawner, actor.aim, 0, actor.progress)
            elif (is_busy or now - slot.fired_at < RECOIL_TICKS) and actor.role != "knight":
                actor.pose, actor.progress = "attack", (now - slot.fired_at) % RECOIL_TICKS / RECOIL_TICKS
                if slot.volleys_left:
                    telegraphs += _next_volley_warnings(tick, actor, plan, slot)
            if plan.needs_dash and (slot.charging_since is not None or is_busy):
                telegraphs.append(Telegraph("dash", actor.x, actor.y, actor.radius, 1.0, body=entity))
            if plan.ammunition and (found := ammunition(plan, weapon, slot, now)) and found[0].sprite:
                # Ammunition that orbits is among the Scene's shots, so it is not drawn again.
                actor.ammo_sprite, actor.ammo = "" if plan.orbits else found[0].sprite, found[1]


def _next_volley_warnings(tick: Tick, actor: Actor, plan: WeaponPlan, slot: WeaponSlot) -> list[Telegraph]:
    """Shots that start away from the body need a warning before every volley, not only the first."""
    coming, notice = plan.schedule[-slot.volleys_left :], ticks(2 * tick.rules.least_telegraph)
    telegraphs = []
    for delay, spawner, number in coming:
        due_at = slot.next_volley_at + delay - coming[0].delay
        if tick.now < due_at - notice:
            break
        if spawner.telegraph == "wall" or spawner.ahead or spawner.aside:
            progress = progress_between(tick.now, due_at - notice, due_at)
            telegraphs += _warnings(tick, actor, spawner, slot.opening_aim, number, progress)
    return telegraphs


def _warnings(
    tick: Tick, actor: Actor, spawner: Spawner, first_aim: Vec, volley: int, progress: float
) -> list[Telegraph]:
    """A ring, the stretches of a wall, or a line along the aim and along each edge of a fan."""
    if not spawner.telegraph:
        return []
    at, aim = spawner.placed(tick[Ground], (actor.x, actor.y), actor.aim, first_aim, None)
    aim = rotated(aim, spawner.spin * volley)
    if isinstance(spawner, WallSpawner):
        return _wall_warnings(tick, actor, spawner, at, aim, volley, progress)
    angles = spawner.angles(volley) if spawner.telegraph == "shot" else []
    return [
        Telegraph(spawner.telegraph, *at, spawner.muzzle, progress, rotated(aim, angle), SHOT_LINE, actor.id)
        for angle in dict.fromkeys((0.0, *angles[:1], *angles[-1:]))
    ]


def _wall_warnings(
    tick: Tick, actor: Actor, wall: WallSpawner, at: Vec, aim: Vec, volley: int, progress: float
) -> list[Telegraph]:
    """One warning for each side of the opening. It runs `length` tiles to the right of its direction."""
    ground, middle = tick[Ground], wall.opening_at[volley % len(wall.opening_at)]
    muzzle = last_clear_point(ground, at, ahead(at, aim, wall.muzzle))
    left, right = (
        end * clear_fraction(ground, muzzle, offset_from(muzzle, aim, (0, end)))
        for end in (-wall.width / 2, wall.width / 2)
    )
    stretches = (left, min(right, middle - wall.opening / 2)), (max(left, middle + wall.opening / 2), right)
    radius = wall.projectile.radius
    return [
        Telegraph("wall", *offset_from(muzzle, aim, (0, start)), radius, progress, aim, end - start, actor.id)
        for start, end in stretches
        if end > start
    ]


def _show_fuses(tick: Tick, actors: Actors, telegraphs: list[Telegraph]) -> None:
    """A countdown round each knight who has a status that will hurt as it runs out."""
    for entity, (_, statuses, _) in query(PlayerControlled, Statuses, Look):
        for name, active in statuses.active.items():
            status, knight = tick.definitions[Status][name], actors[entity]
            if status.final_damage:
                progress = progress_between(tick.now, active.until - ticks(status.duration), active.until)
                telegraphs.append(Telegraph("fuse", knight.x, knight.y, FUSE_RADIUS, progress))


def _show_wind_ups_and_casts(tick: Tick, actors: Actors) -> None:
    """A knight raising a heavy swing, and an enemy that summons or blesses."""
    for entity, (_, intent, _) in query(PlayerControlled, Intent, Look):
        if intent.strike_held > 0:
            set_pose(actors[entity], "wind_up", intent.strike_held, 0, ticks(tick.rules.heavy_hold))
    recent = tick.now - CAST_TICKS
    for entity, (brain, _) in query(Brain, Look):
        if brain.cast_at > recent:
            set_pose(actors[entity], "attack", tick.now, brain.cast_at, brain.cast_at + CAST_TICKS)


def _show_dashes(tick: Tick, actors: Actors, telegraphs: list[Telegraph]) -> None:
    now = tick.now
    for entity, (dash, _) in query(Dash, Look):
        actor = actors[entity]
        if now < dash.starts_at:
            set_pose(
                actor,
                "wind_up",
                now,
                dash.starts_at - ticks(max(dash.wind_up, tick.rules.least_telegraph)),
                dash.starts_at,
            )
            here, reach = (actor.x, actor.y), dash.speed * (dash.ends_at - dash.starts_at) / TICK_RATE
            telegraphs.append(
                Telegraph("charge", *here, dash.strike_radius, actor.progress, dash.heading, reach, entity)
            )
        elif now < dash.ends_at:
            set_pose(actor, "dash", now, dash.starts_at, dash.ends_at)
    for entity, (traversal, _) in query(Traversal, Look):
        if traversal.sliding:
            actors[entity].pose = "slide"
        elif now < traversal.lands_at:
            set_pose(actors[entity], "vault", now, traversal.took_off_at, traversal.lands_at)


def _show_swings(tick: Tick, actors: Actors, telegraphs: list[Telegraph]) -> None:
    now = tick.now
    for entity, (melee, _) in query(Melee, Look):
        if (swing := melee.swing) is None or actors[entity].pose == "dash":
            continue
        actor = actors[entity]
        if now < swing.active_at:
            set_pose(actor, "wind_up", now, swing.began_at, swing.active_at)
        elif now < swing.recovers_at:
            set_pose(actor, "attack", now, swing.active_at, swing.recovers_at)
        else:
            set_pose(actor, "recover", now, swing.recovers_at, swing.ends_at)
        if now < swing.recovers_at and actor.role != "knight":
            attack = tick.definitions[Attack][swing.attack]
            centre = ahead((actor.x, actor.y), swing.direction, attack.ahead)
            progress = progress_between(now, swing.began_at, swing.active_at)
            telegraphs.append(
                Telegraph("swing", *centre, attack.radius, progress, swing.direction, body=entity)
            )
