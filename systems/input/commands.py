"""A seat's Command becomes its knight's intent."""

from components import Command, Dash, Health, Intent, Pilot, Team, Transform
from components.board import Ground, Lookout
from components.command import MOVE_STEPS
from components.mind import EVERY_SLOT, Strike
from components.units import Vec, ticks
from systems.support.bodies import in_view, is_dashing
from systems.support.geometry import length, toward, unit
from systems.support.ground import in_sight
from systems.support.query import query, roster
from systems.support.system import System
from systems.support.tick import Tick

ANSWERED = -1


class InputSystem(System):
    """Write each knight's intent from its own seat's Command, and from no other."""

    reads = (Pilot, Transform, Team, Health, Dash, Ground, Lookout)
    writes = (Intent,)

    def process(self, tick: Tick) -> None:
        for entity, (pilot, intent, transform) in query(Pilot, Intent, Transform):
            command = tick.commands[pilot.seat]
            x, y = command.move
            full_tilt = max(MOVE_STEPS, length(x, y))
            intent.move = x / full_tilt, y / full_tilt
            intent.auto_aim = command.auto_aim
            if command.auto_aim:
                intent.aim = _toward_nearest_enemy(tick, (transform.x, transform.y))
            else:
                intent.aim = unit(*command.aim) or intent.aim
            intent.fire = (EVERY_SLOT,) if command.fire else ()
            intent.dash, intent.use = command.dash, command.use
            intent.play_card, intent.next_card = command.play_card, command.next_card
            intent.strike = _strike(tick, entity, intent, command) if tick.board.level.melee else None


def _toward_nearest_enemy(tick: Tick, here: Vec) -> Vec | None:
    (x, y), enemies = here, _enemies()
    gaps = [(body.x - x) * (body.x - x) + (body.y - y) * (body.y - y) for body in enemies]
    for nearest in sorted(range(len(gaps)), key=gaps.__getitem__):
        enemy = enemies[nearest].x, enemies[nearest].y
        if in_view(tick, enemy) and in_sight(tick.board.ground, here, enemy):
            return toward(here, enemy)
    return None


@roster
def _enemies() -> list[Transform]:
    return [body for _, (body, team, _) in query(Transform, Team, Health) if team.hostile]


def _strike(tick: Tick, entity: int, intent: Intent, command: Command) -> Strike | None:
    """One button: a tap is light, a hold is heavy, and a press during a dash is the special."""
    held = intent.strike_held
    if not command.melee:
        intent.strike_held = 0
        return "light" if held > 0 else None
    if held == ANSWERED:
        return None
    if held == 0 and is_dashing(entity, tick.now):
        intent.strike_held = ANSWERED
        return "special"
    if held + 1 >= ticks(tick.rules.heavy_hold):
        intent.strike_held = ANSWERED
        return "heavy"
    intent.strike_held += 1
    return None
