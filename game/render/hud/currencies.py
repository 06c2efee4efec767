"""The party's embers, keys and other currencies, in the HUD and in prices."""

from components.scene import Actor, CurrencyView, Hud
from game.content.words import name_of, say, tables
from game.render.hud.context import HudContext
from game.render.layout import Box
from game.render.palette import GOLD

ICON_SIZE, TEXT_SIZE, ROW_HEIGHT = 32, 20, 30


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


def shortage(currency: CurrencyView) -> str:
    """The words that say that the party has too little of it."""
    title = tables()["currencies"].get(currency.name, currency.title)
    return tables()["refused"].get(currency.name) or say("offers.short_of", currency=title)
