"""The controls that a run shows as it opens, and in pause."""

from components.scene import Scene
from game.content.keycaps import keycaps
from game.content.words import say
from game.render import Canvas
from game.render.hud.versus_layout import BOTTOM_BAR
from game.screens.chrome import WIDTH
from game.screens.hints import Hint, hint_plaque

SEAT_ROOM, PROMPT_ROOM = 290, 92
"""The room that the HUD needs along the bottom: for a seat's panel and the prompt."""


def level_controls(scene: Scene, labels: dict[str, str]) -> list[Hint]:
    """The controls that this level and the people's knights use, as one device's `play_labels` name them."""
    hud = scene.hud
    used = {"melee": hud.melee, "play_card": hud.cards, "next_card": hud.cards, "use": hud.orb}
    actions = ["move", "aim", "fire", "dash", *(action for action, is_used in used.items() if is_used)]
    hints = [Hint(labels[action], say(f"actions.{action}")) for action in actions]
    bodies = {seat.body for seat in scene.seats if not seat.bot}
    gauges = (gauge for actor in scene.actors if actor.id in bodies for gauge in actor.gauges)
    if any(gauge.kind == "block" for gauge in gauges):
        block = say("actions.melee_or_block" if hud.melee else "actions.block")
        hints[4 : 4 + hud.melee] = [Hint(labels["melee"], block)]
    return hints


def opening_hints(scene: Scene, people: list[dict[str, str]], *, teaching: bool) -> list[Hint]:
    """A solo player's controls. For a party, or where prompts teach them, just the way to pause."""
    pause = keycaps(labels["pause"] for labels in people)
    if len(people) == 1 and not teaching:
        return [*level_controls(scene, people[0]), Hint(pause, say("actions.pause"))]
    return [Hint(pause, say("pause.to_skip" if teaching else "pause.for_controls"))] if people else []


def draw_clear_of_hud(canvas: Canvas, hints: list[Hint], scene: Scene, hud_scale: float) -> None:
    """Draw hints on a panel at the bottom, between the seats and above the prompt."""
    below = 12 + PROMPT_ROOM * bool(scene.hud.prompt)
    beside = SEAT_ROOM if any(view.seat >= 2 for view in scene.seats) else 24
    if scene.hud.versus:
        below, beside = BOTTOM_BAR + 8, 24
    hint_plaque(canvas, hints, canvas.bottom - below * hud_scale, room=WIDTH - 2 * beside * hud_scale)
