"""Turns the state of a device into one tick's Command."""

import math

from components.command import Command, quantised_aim, quantised_move
from components.level import Tile
from components.offers import AIM_AT_NOTHING, CHOICE_AIMS, NO_CHOICE
from components.scene import Actor, Scene
from components.units import Vec
from game.devices.device import Device
from game.devices.edge_guard import guarded
from game.storage.options import Options
from systems.physics.grids import grid_of

ZERO: Vec = (0.0, 0.0)
SIGHT_STEP = 0.4
"""Tiles between the points at which a line of sight is tested."""


def build_command(device: Device, options: Options, scene: Scene, seat: int, cursor: Vec) -> Command:
    """The seat's Command. This clears the device's taps. `cursor` is the mouse's position in tiles."""
    pressed = device.actions(device.tapped, options.bindings)
    held = device.actions(device.held, options.bindings) | pressed
    controls = device.held | device.tapped
    device.tapped.clear()
    travel, device.travel = device.travel, 0
    knight = next((actor for actor in scene.actors if actor.role == "knight" and actor.seat == seat), None)

    move, aim = heading(device, options, held), ZERO
    dash, yaw = "dash" in pressed, None if scene.hud.offers else device.yaw
    if yaw is not None:
        move, aim = _first_person_move(device, options, controls, yaw), (math.cos(yaw), math.sin(yaw))
        if knight and options.edge_assist:
            move, dash = guarded(move, dash, yaw, knight, scene)
        if knight and options.aim_assist and not device.aims_with_mouse:
            aim = assist_aim(aim, knight, scene, options.aim_assist)
        device.aim_offset = math.remainder(math.atan2(aim[1], aim[0]) - yaw, math.tau)
    elif device.kind == "pad":
        aim = aiming_stick(device, options)
        if knight and aim != ZERO and options.aim_assist:
            aim = assist_aim(aim, knight, scene, options.aim_assist)
    elif device.aims_with_mouse and scene.hud.offers:
        aim = AIM_AT_NOTHING if device.hovered_choice == NO_CHOICE else CHOICE_AIMS[device.hovered_choice]
    elif device.aims_with_mouse and knight:
        aim = (cursor[0] - knight.x, cursor[1] - knight.y)

    return Command(
        move=quantised_move(*move),
        aim=quantised_aim(*aim),
        auto_aim=yaw is None and device.kind != "pad" and not device.aims_with_mouse,
        fire="fire" in held or (options.auto_fire and _should_auto_fire(knight, scene)),
        melee="melee" in held,
        dash=dash,
        play_card="play_card" in pressed,
        next_card="next_card" in pressed,
        use="use" in pressed,
        travel=travel,
    )


def heading(device: Device, options: Options, actions: set[str]) -> Vec:
    """The direction given by these actions if they include any, or else by the movement stick."""
    x, y = ("right" in actions) - ("left" in actions), ("down" in actions) - ("up" in actions)
    return (x, y) if x or y else _stick(device, "rightstick" if options.swap_sticks else "leftstick", options)


def aiming_stick(device: Device, options: Options) -> Vec:
    """The tilt of the stick that aims, or looks."""
    return _stick(device, "leftstick" if options.swap_sticks else "rightstick", options)


def turning_controls(device: Device, options: Options) -> tuple[str, str]:
    """The keys that turn left and right in first person, which are the second player's left and right."""
    keys = options.bindings["arrows"]
    return device.layout.resolve(keys["left"]), device.layout.resolve(keys["right"])


def turn_keys(device: Device, options: Options) -> int:
    """1 while the keys turn the first-person view to the right, and -1 to the left."""
    left, right = turning_controls(device, options)
    return (right in device.held) - (left in device.held)


def _first_person_move(device: Device, options: Options, controls: set[str], yaw: float) -> Vec:
    actions = device.actions(controls - {*turning_controls(device, options)}, options.bindings)
    (right, back), cos, sin = heading(device, options, actions), math.cos(yaw), math.sin(yaw)
    scale = 1 / max(1.0, math.hypot(right, back))
    return (-back * cos - right * sin) * scale, (-back * sin + right * cos) * scale


def assist_aim(aim: Vec, knight: Actor, scene: Scene, degrees: float) -> Vec:
    """Turn the aim to the visible enemy that is closest to it, if one is within this many degrees."""
    best, smallest_angle = aim, math.radians(degrees)
    for enemy in _enemies_in_view(knight, scene):
        x, y = enemy.x - knight.x, enemy.y - knight.y
        angle = abs(math.atan2(aim[0] * y - aim[1] * x, aim[0] * x + aim[1] * y))
        if (x or y) and angle <= smallest_angle and _in_sight(knight, (x, y), scene):
            best, smallest_angle = (x, y), angle
    return best


def _stick(device: Device, name: str, options: Options) -> Vec:
    """A stick's tilt after a round dead zone, rescaled to run from 0 at the zone's edge to 1."""
    x, y = device.sticks.get(name, ZERO)
    tilt, dead = math.hypot(x, y), options.dead_zone / 100
    if tilt <= dead:
        return ZERO
    scale = (min(tilt, 1.0) - dead) / (1 - dead) / tilt
    return x * scale, y * scale


def _should_auto_fire(knight: Actor | None, scene: Scene) -> bool:
    """In versus it holds fire just after a respawn, since a shot would end the knight's protection."""
    if knight and scene.hud.versus and "protected" in knight.marks:
        return False
    return bool(_enemies_in_view(knight, scene))


def _enemies_in_view(knight: Actor | None, scene: Scene) -> list[Actor]:
    """The enemies, and the knights of other teams."""
    view = scene.view
    return [
        actor
        for actor in scene.actors
        if (actor.role == "enemy" or (knight and actor.role == "knight" and actor.team != knight.team))
        and abs(actor.x - view.x) <= view.width / 2
        and abs(actor.y - view.y) <= view.height / 2
    ]


def _in_sight(knight: Actor, offset: Vec, scene: Scene) -> bool:
    steps = math.ceil(math.hypot(*offset) / SIGHT_STEP)
    spots = ((knight.x + offset[0] * i / steps, knight.y + offset[1] * i / steps) for i in range(1, steps))
    cell_at = grid_of(scene.terrain).cell_at
    return all(scene.terrain.tiles.item(cell_at(x, y)) != Tile.WALL for x, y in spots)
