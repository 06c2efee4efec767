"""The controls that a run shows as it opens, and in pause."""

from components.scene import Scene
from game.content.keycaps import keycaps
from game.content.words import say
from game.render import Canvas
from game.render.hud.party import SEAT_PANEL_WIDTH
from game.render.hud.threats import RADAR_RADIUS
from game.screens.ui.chrome import WIDTH
from game.screens.ui.hints import Hint, hint_plaque


def level_controls(scene: Scene, labels: dict[str, str]) -> list[Hint]:
    """The controls that this level and the people's knights use, as one device's `play_labels` name them."""
    hud = scene.hud
    used = {"melee": hud.melee, "play_card": hud.cards, "next_card": hud.cards, "use": hud.orb}
    actions = ["move", "aim", "fire", "dash", *(action for action, is_used in used.items() if is_used)]
    hints = [Hint(labels[action], say(f"actions.{action}")) for action in actions]
    bodies = {seat.body for seat in scene.seats if not seat.bot}
    blocks = [actor.blocks for actor in scene.actors if actor.id in bodies]
    if any(blocks):
        block = say("actions.melee_or_block" if hud.melee and not all(blocks) else "actions.block")
        hints[4 : 4 + hud.melee] = [Hint(labels["melee"], block)]
    return hints


def opening_hints(scene: Scene, people: list[dict[str, str]], *, teaching: bool) -> list[Hint]:
    """A solo player's controls. For a party, or where prompts teach them, just the way to pause."""
    pause = keycaps(labels["pause"] for labels in people)
    if len(people) == 1 and not teaching:
        return [*level_controls(scene, people[0]), Hint(pause, say("actions.pause"))]
    return [Hint(pause, say("pause.to_skip" if teaching else "pause.for_controls"))] if people else []


def draw_clear_of_hud(
    canvas: Canvas, hints: list[Hint], scene: Scene, hud_scale: float, *, has_radar: bool
) -> None:
    """Draw hints on a panel at the bottom, which fits between the seats or the radar if they are there."""
    in_corners = not scene.hud.versus and any(view.seat >= 2 for view in scene.seats)
    margin = SEAT_PANEL_WIDTH if in_corners else 24 + 2 * RADAR_RADIUS * has_radar
    hint_plaque(canvas, hints, room=WIDTH - 2 * margin * hud_scale)
