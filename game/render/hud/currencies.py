"""The party's embers, keys and other currencies, in the HUD and in prices."""

from components.hud import CurrencyView, Hud
from components.scene import Actor
from game.content.words import name_of, say, tables
from game.render.hud.context import HudContext
from game.render.layout import Box
from game.render.palette import GOLD, MUTED

ICON_SIZE, TEXT_SIZE, ROW_HEIGHT = 32, 20, 30
PRICE_ICON_WIDTH = 20


def draw_currencies(context: HudContext, x: float, y: float, alpha: float) -> None:
    """A column of icons that starts at a point, each with its count on its left."""
    canvas, shown = context.canvas, [each for each in context.scene.hud.currencies if each.shown]
    for row, currency in enumerate(shown):
        down = y + row * ROW_HEIGHT
        if row:
            # The lives have reserved as far down as the middle of the second row.
            top = down - ROW_HEIGHT / 2 * (row > 1)
            canvas.layout.reserve(Box(x - 60, top, 60 + ICON_SIZE / 2, down + ROW_HEIGHT / 2 - top))
        canvas.sprite(currency.icon, x, down, ICON_SIZE, time=context.seconds, alpha=alpha)
        canvas.text(
            f"{currency.amount:,}", x - 14, down + 2, TEXT_SIZE, GOLD, "right", outline=True, alpha=alpha
        )


def currency_of(hud: Hud, actor: Actor) -> CurrencyView:
    """What a thing's price is paid in, and how much of it the party has."""
    unknown = CurrencyView(actor.currency, "ember", name_of("currencies", actor.currency), 0, shown=False)
    return next((each for each in hud.currencies if each.name == actor.currency), unknown)


def draw_price(context: HudContext, actor: Actor, right: float, y: float, size: float) -> float:
    """A thing's price, if it has one, in grey if the party has too little. Returns its width."""
    if not actor.cost:
        return 0
    currency = currency_of(context.scene.hud, actor)
    colour = MUTED if actor.cost > currency.amount else GOLD
    width = context.canvas.text(str(actor.cost), right, y, size, colour, "right")
    context.canvas.sprite(currency.icon, right - width - PRICE_ICON_WIDTH / 2, y, 22)
    return width + PRICE_ICON_WIDTH


def shortage(currency: CurrencyView) -> str:
    """The words that say that the party has too little of it."""
    title = tables()["currencies"].get(currency.name, currency.title)
    return tables()["refused"].get(currency.name) or say("offers.short_of", currency=title)
