"""The HUD's sentences: prompts, banners and quests. Each asks the layout for its place."""

from components.scene import Scene
from game.content.words import look_up, say
from game.render.canvas import Canvas
from game.render.hud.context import HudContext
from game.render.hud.party import MIDDLE, between_corners
from game.render.layout import Box
from game.render.palette import CREAM, GOLD, INK, NIGHT

MAX_QUESTS, MAX_QUEST_LINES, QUEST_TEXT_SIZE, QUEST_LINE_HEIGHT = 3, 4, 17, 23
QUEST_TEXT_WIDTHS = 220, 320, 440
"""A quest is set in the narrowest of these that holds it."""
QUEST_REACH = 150
MAX_PROMPT_LINES, PROMPT_TEXT_SIZE, PROMPT_LINE_HEIGHT, MAX_PROMPT_WIDTH = 6, 21, 30, 640.0
MIN_PROMPT_ALPHA = 0.7
"""A prompt fades less than the rest of the HUD, because it says what to do."""
LARGE_BANNER_SIZE, LARGE_BANNER_DROP, SMALL_BANNER_SIZE, SMALL_BANNER_DROP = 40, 150, 24, 112
"""A banner's font size, and its distance from the top of the screen."""
MAX_BANNER_WIDTH, BANNER_ICON_SIZE, DETAIL_SIZE, DETAIL_LINE_HEIGHT, MAX_DETAIL_LINES = 720, 52, 20, 27, 4
MAX_SWELL = 0.25


def quests(context: HudContext, y: float) -> None:
    """The quests that are still to do, down the left side."""
    canvas = context.canvas
    step = QUEST_LINE_HEIGHT * canvas.text_growth
    for quest in [each for each in context.scene.hud.quests if each.progress < each.count][:MAX_QUESTS]:
        text = context.with_buttons(look_up("prompts", quest.text))
        text += f" {quest.progress}/{quest.count}" if quest.count > 1 else ""
        text = say("hud.optional", text=text) if quest.optional else text
        lines = _quest_lines(canvas, text)
        width = max(canvas.measure(line, QUEST_TEXT_SIZE) for line in lines) + 34
        wanted = Box(canvas.left + 10, y, width, len(lines) * step + 8)
        if not (box := canvas.layout.place(wanted, QUEST_REACH)):
            return
        alpha = context.fade_alpha(*box.centre, box.width, box.height)
        canvas.rect(*box, INK, alpha=0.68 * alpha)
        canvas.diamond(box.x + 12, box.y + 3.5 + step / 2, 4.5 + 4 * context.pulse("quest"), GOLD, alpha)
        for index, line in enumerate(lines):
            canvas.text(line, box.x + 24, box.y + 3.5 + (index + 0.5) * step, QUEST_TEXT_SIZE, alpha=alpha)
        y = box.y + box.height + 4


def _quest_lines(canvas: Canvas, text: str) -> list[str]:
    for width in QUEST_TEXT_WIDTHS:
        lines = canvas.wrap(text, width * canvas.text_growth, QUEST_TEXT_SIZE)
        if len(lines) <= MAX_QUEST_LINES:
            return lines
    return [*lines[: MAX_QUEST_LINES - 1], lines[MAX_QUEST_LINES - 1] + "…"]


def prompt(context: HudContext, bottom: float) -> None:
    """The level's current instruction, with each player's own buttons."""
    canvas = context.canvas
    text = context.with_buttons(look_up("prompts", _prompt_key(context.scene)))
    room = min(MAX_PROMPT_WIDTH, between_corners(canvas) - 44)
    lines = canvas.wrap(text, room, PROMPT_TEXT_SIZE)[:MAX_PROMPT_LINES]
    width = max(canvas.measure(line, PROMPT_TEXT_SIZE) for line in lines) + 44
    height = len(lines) * PROMPT_LINE_HEIGHT + 20
    if not (box := canvas.layout.place(Box(MIDDLE - width / 2, bottom - height, width, height))):
        return
    alpha = max(MIN_PROMPT_ALPHA, context.fade_alpha(*box.centre, width, height))
    canvas.panel(*box, alpha=alpha)
    for index, line in enumerate(lines):
        y = box.y + 10 + (index + 0.5) * PROMPT_LINE_HEIGHT
        canvas.text(line, box.centre[0], y, PROMPT_TEXT_SIZE, align="center", alpha=alpha)


def _prompt_key(scene: Scene) -> str:
    """People who all block are taught that in place of melee."""
    bodies = {seat.body for seat in scene.seats if not seat.bot}
    blocks = [actor.blocks for actor in scene.actors if actor.id in bodies]
    return "block" if scene.hud.prompt == "melee" and blocks and all(blocks) else scene.hud.prompt


def banner(context: HudContext) -> None:
    """The latest announcement, which swells in and fades out."""
    canvas, shown = context.canvas, context.effects.banner
    if not shown or (age := max(0.0, context.seconds - shown.born)) > shown.life:
        return
    size, drop = (
        (LARGE_BANNER_SIZE, LARGE_BANNER_DROP) if shown.large else (SMALL_BANNER_SIZE, SMALL_BANNER_DROP)
    )
    room = min(MAX_BANNER_WIDTH, between_corners(canvas))
    width = min(canvas.measure(shown.title, size), room)
    lines = canvas.wrap(shown.detail, room, DETAIL_SIZE)[:MAX_DETAIL_LINES] if shown.detail else []
    full_reach = 110 if shown.large else 44
    across = max(
        [min(room, width + 2 * (22 + full_reach)), *(canvas.measure(it, DETAIL_SIZE) for it in lines)]
    )
    above, below = (
        size * 0.7 + BANNER_ICON_SIZE * bool(shown.icon),
        size * 0.7 + DETAIL_LINE_HEIGHT * len(lines),
    )
    wanted = Box(MIDDLE - across / 2, canvas.top + drop - above, across, above + below)
    if not (box := canvas.layout.place(wanted)):
        return
    middle, y = box.centre[0], box.y + above
    alpha = min(1.0, age * 8, (shown.life - age) * 3) * context.fade_alpha(middle, y, width, size)
    zoom = min(1 + MAX_SWELL * max(0.0, 1 - age * 6) ** 2, across / max(1.0, width))
    canvas.text(
        shown.title, middle, y, size, GOLD if shown.large else CREAM, "center", True, True, room, alpha, zoom
    )
    reach = min(1.0, age * 3) * min(full_reach, (across - width) / 2 - 22)
    for side in (-1, 1) if reach > 0 else ():
        x = middle + side * (width / 2 + 22)
        canvas.rect(min(x, x + side * reach), y - 2, reach, 4, NIGHT, alpha=alpha * 0.7)
        canvas.rect(min(x, x + side * reach), y - 1, reach, 2, GOLD, alpha=alpha)
        canvas.diamond(x, y, 5.5, GOLD, alpha)
    if shown.icon:
        canvas.sprite(shown.icon, middle, box.y + BANNER_ICON_SIZE / 2, BANNER_ICON_SIZE * zoom, alpha=alpha)
    for index, line in enumerate(lines):
        line_y = y + size * 0.7 + (index + 0.5) * DETAIL_LINE_HEIGHT
        canvas.text(line, middle, line_y, DETAIL_SIZE, CREAM, "center", outline=True, alpha=alpha)
