"""Describes relics for the HUD, and for offers and shops."""

from components.hud import ItemView
from components.run import Inventory
from systems.support.tick import Tick
from systems.triggers.relics import Relic, partners

MAX_CACHED = 64

_views: dict[tuple[int, tuple[str, ...]], tuple[object, tuple[ItemView, ...]]] = {}
"""By `id(definitions)` and the names. Each entry keeps its definitions alive, so the id is not reused."""


def relic_view(tick: Tick, name: str) -> ItemView:
    """All that a player can read about a relic."""
    relics = tick.definitions[Relic]
    relic = relics[name]
    return ItemView(
        name,
        relic.icon,
        relic.title,
        relic.text,
        relic.kind,
        relic.rarity,
        relic.tags,
        partners(relics, name),
    )


def held_relics(tick: Tick, seat: int) -> tuple[ItemView, ...]:
    """A seat's relics in the order found, and then its pairs. Every tick asks, so they are cached."""
    relics, names = tick.definitions[Relic], tuple(tick[Inventory].relics[seat])
    if (id(relics), names) not in _views:
        if len(_views) >= MAX_CACHED:
            _views.clear()
        _views[id(relics), names] = relics, tuple(relic_view(tick, name) for name in names)
    return _views[id(relics), names][1]
