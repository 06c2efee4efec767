"""Currencies: the things that the party counts and spends, such as embers and keys."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from components.requests import CurrencyGrants
from components.run import Inventory
from components.units import SpriteName, Title
from systems.support.tick import Tick

MAX_AMOUNT = 10**9


@dataclass(frozen=True, kw_only=True)
class Currency:
    """A file in `currencies/`. The party shares it, and keeps it from floor to floor."""

    title: Title
    icon: SpriteName
    limit: Annotated[int, Interval(ge=1, le=MAX_AMOUNT)] = MAX_AMOUNT
    """The most that the party can hold."""
    always_shown: bool = False
    """Whether the HUD counts it on generated floors even while the party has none."""


def balance(tick: Tick, currency: str) -> int:
    """What the party will hold once this tick's gains and purchases are counted."""
    pending = sum(amount for name, amount in tick[CurrencyGrants] if name == currency)
    return tick[Inventory].currencies.get(currency, 0) + pending


def sorted_without_zeros(amounts: dict[str, int]) -> dict[str, int]:
    """The one form in which amounts are kept, so that a continued run hashes the same as an unbroken one."""
    return {name: amount for name, amount in sorted(amounts.items()) if amount}
