"""Turns each seat's Command into its knight's `Intent`."""

from components import Command, Dash, Dead, Health, Hurtboxes, Intent, PlayerControlled, Team, Transform
from components.board import Ground, SharedCamera
from components.command import MOVE_STEPS, SeatCommands
from components.control import EVERY_SLOT, Strike
from components.level import Level
from components.units import Vec, ticks
from systems.bodies.fair_attacks import in_view
from systems.bodies.lookups import is_dashing
from systems.bodies.teams import opponents, team_of
from systems.physics.geometry import length, toward, unit
from systems.physics.ground import in_sight
from systems.support.query import query
from systems.support.system import System
from systems.support.tick import Tick

PRESS_USED = -1
"""`Intent.strike_held` once a press has made its attack, until the button is released."""


class InputSystem(System):
    """Write each knight's intent from its own seat's Command, and from no other."""

    reads = (
        Hurtboxes,
        PlayerControlled,
        Transform,
        Dead,
        Team,
        Health,
        Dash,
        SeatCommands,
        SharedCamera,
        Ground,
        Level,
    )
    writes = (Intent,)

    def process(self, tick: Tick) -> None:
        for entity, (player, intent, transform) in query(PlayerControlled, Intent, Transform):
            command = tick[SeatCommands][player.seat]
            x, y = command.move
            full_tilt = max(MOVE_STEPS, length(x, y))
            intent.move = x / full_tilt, y / full_tilt
            intent.auto_aim = command.auto_aim
            if command.auto_aim:
                intent.aim = _toward_nearest_enemy(tick, team_of(entity), (transform.x, transform.y))
            else:
                intent.aim = unit(*command.aim) or intent.aim
            intent.fire = (EVERY_SLOT,) if command.fire else ()
            intent.dash, intent.use = command.dash, command.use
            intent.play_card, intent.next_card = command.play_card, command.next_card
            intent.block = command.melee
            intent.strike = _strike(tick, entity, intent, command) if tick[Level].melee else None


def _toward_nearest_enemy(tick: Tick, team: int, here: Vec) -> Vec | None:
    (x, y), enemies = here, list(opponents()[team].values())
    gaps = [(body.x - x) * (body.x - x) + (body.y - y) * (body.y - y) for body in enemies]
    for nearest in sorted(range(len(gaps)), key=gaps.__getitem__):
        enemy = enemies[nearest].x, enemies[nearest].y
        if in_view(tick, enemy) and in_sight(tick[Ground], here, enemy):
            return toward(here, enemy)
    return None


def _strike(tick: Tick, entity: int, intent: Intent, command: Command) -> Strike | None:
    """One button: a tap is light, a hold is heavy, and a press during a dash is the special."""
    held = intent.strike_held
    if not command.melee:
        intent.strike_held = 0
        return "light" if held > 0 else None
    if held == PRESS_USED:
        return None
    if held == 0 and is_dashing(entity, tick.now):
        intent.strike_held = PRESS_USED
        return "special"
    if held + 1 >= ticks(tick.rules.heavy_hold):
        intent.strike_held = PRESS_USED
        return "heavy"
    intent.strike_held += 1
    return None
