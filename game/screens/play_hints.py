"""The controls that a run shows as it opens, and in pause."""

from collections.abc import Iterable

from components.scene import Scene
from components.units import ticks
from game.content.keycaps import keycaps
from game.content.words import say
from game.devices.device import Device
from game.devices.labels import play_labels
from game.render import Canvas
from game.render.hud.party import SEAT_PANEL_WIDTH
from game.render.hud.threats import RADAR_RADIUS
from game.screens.ui.chrome import WIDTH
from game.screens.ui.hints import Hint, hint_panel
from game.screens.ui.screen import Window

OPENING_TICKS = ticks(6.0)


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
        after_dash = actions.index("dash") + 1
        hints[after_dash : after_dash + hud.melee] = [Hint(labels["melee"], block)]
    return hints


def draw_opening_hints(
    canvas: Canvas, window: Window, scene: Scene, devices: Iterable[Device], *, teaching: bool
) -> None:
    """Draw the controls in a run's first seconds, or during the countdown of a versus match."""
    versus = scene.hud.versus
    is_opening = versus.countdown_ticks if versus else scene.tick < OPENING_TICKS and not scene.hud.offers
    if is_opening and (people := [play_labels(device, window.session.options) for device in devices]):
        draw_clear_of_hud(canvas, window, scene, _opening_hints(scene, people, teaching=teaching))


def _opening_hints(scene: Scene, people: list[dict[str, str]], *, teaching: bool) -> list[Hint]:
    """A solo player's controls. For a party, or where prompts teach them, just the way to pause."""
    pause = keycaps(labels["pause"] for labels in people)
    if len(people) == 1 and not teaching:
        return [*level_controls(scene, people[0]), Hint(pause, say("actions.pause"))]
    return [Hint(pause, say("pause.to_skip" if teaching else "pause.for_controls"))]


def draw_clear_of_hud(canvas: Canvas, window: Window, scene: Scene, hints: list[Hint]) -> None:
    """Draw hints on a panel at the bottom, which fits between the seats or the radar if they are there."""
    hud_scale, has_radar = window.session.options.hud_size / 100, window.renderer.eye is not None
    in_corners = not scene.hud.versus and any(view.seat >= 2 for view in scene.seats)
    margin = SEAT_PANEL_WIDTH if in_corners else 24 + 2 * RADAR_RADIUS * has_radar
    hint_panel(canvas, hints, room=WIDTH - 2 * margin * hud_scale)
