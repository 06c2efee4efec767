"""The versus HUD: the top bar with the scores, clock and kill feed, and the countdown and the winner."""

import math

from components.hud import KillView, VersusView
from components.units import COLOURS, NO_SEAT, TEAM_NAMES, TICK_RATE
from game.content.words import clock_time, colour_name, say, team_name
from game.render.canvas import HEIGHT
from game.render.hud import party
from game.render.hud.context import HudContext
from game.render.hud.party import MIDDLE
from game.render.hud.versus_cards import draw_seat_cards
from game.render.hud.versus_layout import TOP_BAR
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, MUTED, NIGHT, SEATS, SPENT, TEAMS, WHITE

SCORE_LEFT, SCORE_RIGHT = 84, 194
"""Where a team's score begins and ends, measured out from the middle."""
FEED_TEXT, FEED_ICON, FEED_GAP = 16, 22, 6
HURRY_TICKS = 10 * TICK_RATE
URGENT = "#ff9440"


def draw_versus_hud(context: HudContext, versus: VersusView) -> None:
    """Draw the parts of a versus match's HUD that never move."""
    canvas = context.canvas
    canvas.rect(
        *canvas.layout.reserve(Box(canvas.left, canvas.top, canvas.right - canvas.left, TOP_BAR)), INK
    )
    for team in range(len(TEAM_NAMES)):
        _score(context, versus, team)
        _feed(context, versus, team)
    _clock(context, versus)
    draw_seat_cards(context)
    if versus.winner is not None:
        _winner(context, versus.winner)
    elif versus.countdown_ticks:
        _countdown(context, versus)


def _points_of(versus: VersusView, team: int) -> list[KillView]:
    """The recent kills that scored for a team, newest first."""
    return [kill for kill in reversed(versus.feed) if kill.victim % len(TEAM_NAMES) != team]


def _age(context: HudContext, kill: KillView) -> float:
    """Seconds since a kill. It follows the effects' clock, which runs on after the last tick."""
    return max(0.0, context.seconds - (kill.tick - 1) / TICK_RATE)


def _score(context: HudContext, versus: VersusView, team: int) -> None:
    canvas, colours, way, score = context.canvas, TEAMS[team], 1 if team else -1, versus.team_scores[team]
    half, top = MIDDLE - canvas.left, canvas.top
    throb = 0.5 + 0.5 * math.sin(context.seconds * 6)
    edge, alpha = (URGENT, 0.5 + 0.5 * throb) if versus.sudden_death else (colours.body, 1.0)
    canvas.rect(MIDDLE - half * (not team), top + TOP_BAR - 2, half, 2, edge, alpha=alpha)

    fresh = max((1 - _age(context, kill) / 0.4 for kill in _points_of(versus, team)), default=0.0)
    beat, width = 1 + 0.3 * max(0.0, fresh), SCORE_RIGHT - SCORE_LEFT
    left = MIDDLE + (SCORE_LEFT if team else -SCORE_RIGHT)
    canvas.rect(left, top + 3, width, 38, colours.deep, 8)
    canvas.rect(left, top + 3, width, 38, colours.body, 8, 1.5)
    canvas.sprite(f"team_{TEAM_NAMES[team]}", MIDDLE + way * (SCORE_RIGHT - 22), top + 22, 32 * beat)
    x = MIDDLE + way * (SCORE_LEFT + 38)
    canvas.text(str(score), x, top + 18, 28, colours.hot, "center", max_width=60, zoom=beat)
    canvas.rect(x - 28, top + 33, 56, 4, INK)
    filled = 56 * min(1.0, score / max(1, versus.kill_limit))
    canvas.rect(x + 28 - filled if team else x - 28, top + 33, filled, 4, colours.body)


def _clock(context: HudContext, versus: VersusView) -> None:
    canvas, top, sky = context.canvas, context.canvas.top, context.scene.hud.sky
    x, room = (MIDDLE + 19, 126) if sky else (MIDDLE, 158)
    if sky:
        party.sky_clock(context, sky, MIDDLE - 62, top + 22, 1.0, 0.65)
    if versus.sudden_death:
        canvas.text(say("versus.sudden_death"), x, top + 14, 17, URGENT, "center", max_width=room)
        note = say("versus.next_kill_wins")
    else:
        seconds = math.ceil(versus.ticks_left / TICK_RATE)
        colour = URGENT if versus.ticks_left <= HURRY_TICKS else CREAM
        canvas.text(clock_time(seconds * TICK_RATE), x, top + 14, 24, colour, "center")
        note = say("versus.first_to", kills=versus.kill_limit)
    canvas.text(note, x, top + 35, 16, MUTED, "center", max_width=room)


def _feed(context: HudContext, versus: VersusView, team: int) -> None:
    """A team's latest points, from its score outward, for as far as there is room."""
    canvas, colours, y = context.canvas, context.effects.colours, context.canvas.top + 22
    reach = SCORE_RIGHT + 12.0
    for kill in _points_of(versus, team):
        parts: list[tuple[str, str, str]] = []
        for seat in kill.killer, kill.victim:
            if seat != NO_SEAT:
                colour = colours.get(seat, seat)
                parts.append((f"emblem_{COLOURS[colour]}", colour_name(colour), SEATS[colour].body))
        parts.insert(len(parts) - 1, (_cause_icon(context, kill.cause), "", CREAM))
        widths = [FEED_ICON + (canvas.measure(text, FEED_TEXT) + 4 if text else 2) for _, text, _ in parts]
        width = sum(widths) + 10
        if reach + width > MIDDLE - canvas.left:
            return
        x, age = MIDDLE + reach if team else MIDDLE - reach - width, _age(context, kill)
        canvas.rect(x, y - 14, width, 28, NIGHT, 14)
        canvas.rect(x, y - 14, width, 28, TEAMS[team].body, 14, alpha=0.6 * max(0.0, 1 - age * 2))
        canvas.rect(x, y - 14, width, 28, SPENT, 14, 1)
        for (icon, text, shade), across in zip(parts, widths, strict=True):
            canvas.sprite(icon, x + 5 + FEED_ICON / 2, y, 16 if text else FEED_ICON)
            if text:
                canvas.text(text, x + 5 + FEED_ICON, y, FEED_TEXT, shade, outline=True)
            x += across
        reach += width + FEED_GAP


def _cause_icon(context: HudContext, cause: str) -> str:
    if cause == "water":
        return "hud_drowned"
    return f"status_{cause}" if context.canvas.atlas.has(f"status_{cause}") else "hud_kill"


def _countdown(context: HudContext, versus: VersusView) -> None:
    canvas, seconds = context.canvas, versus.countdown_ticks / TICK_RATE
    y = HEIGHT / 2 - (170 if context.projection else 20)  # In first person, the crosshair has the middle.
    left = seconds - math.ceil(seconds) + 1
    canvas.layout.reserve(Box.around(MIDDLE, y, 148, 148))
    canvas.circle(MIDDLE, y, 74, INK, alpha=0.85)
    canvas.circle(MIDDLE, y, 70, GOLD, 5, left)
    canvas.text(str(math.ceil(seconds)), MIDDLE, y - 4, 92, CREAM, "center", zoom=1 + 0.3 * left**6)


def _winner(context: HudContext, team: int) -> None:
    canvas, y, shown = context.canvas, HEIGHT / 2 - 20, 1 - context.pulse("won", 0, 0.35)
    across, zoom = canvas.right - canvas.left, 1 + 0.6 * (1 - shown) ** 2
    canvas.rect(*canvas.layout.reserve(Box(canvas.left, y - 62, across, 124)), INK, alpha=0.82 * shown)
    for edge in y - 62, y + 59:
        canvas.rect(MIDDLE - across * shown / 2, edge, across * shown, 3, TEAMS[team].body)
    words = say("versus.wins", team=team_name(team))
    width = canvas.text(words, MIDDLE, y, 72, TEAMS[team].hot, "center", True, True, 640, shown, zoom)
    for way in -1, 1:
        x = MIDDLE + way * (width / 2 + 70)
        canvas.sprite(f"team_{TEAM_NAMES[team]}", x, y, 88 * zoom, tint=WHITE, mirror=way > 0, alpha=shown)
