"""The part of a Scene that the HUD shows: the seats, their items, and how the run stands."""

from typing import Literal, NamedTuple

from components.level import Objective
from components.units import PARTY_TEAM

Rarity = Literal["common", "uncommon", "rare"]
RelicKind = Literal["relic", "curse", "gun", "pair"]


class ItemView(NamedTuple):
    """A card or a relic."""

    name: str
    icon: str
    title: str
    text: str
    kind: RelicKind = "relic"
    """This and the fields below mean nothing for a card."""
    rarity: Rarity = "common"
    tags: tuple[str, ...] = ()
    partners: tuple[str, ...] = ()
    """The names of the relics that it makes a pair with. For a pair, they are its two halves."""


class ChoiceView(NamedTuple):
    """A relic that is on offer or on sale."""

    item: ItemView
    completes: ItemView | None = None
    """The pair that taking it would complete."""


class BuffView(NamedTuple):
    """A running pickup or card."""

    name: str
    icon: str
    ticks_left: int
    ticks_total: int
    ending: bool


class SeatView(NamedTuple):
    """One seat in use."""

    seat: int
    colour: int
    bot: bool
    body: int
    """Its actor's id, or 0 while it waits."""
    score: int
    multiplier: int
    """The score multiplier in hundredths, so 100 means times one."""
    dash_charges: int
    dash_capacity: int
    dash_refill: float
    """The fraction of the next charge that has come back."""
    shield: int
    buffs: tuple[BuffView, ...]
    respawn_ticks: int
    killed_by: str
    hand: tuple[ItemView, ...]
    selected_card: int
    team: int = PARTY_TEAM
    health: float = 0.0
    """Points left, or 0 while it waits."""
    full_health: float = 0.0
    kills: int = 0
    """This and the fields below are filled in only in versus."""
    deaths: int = 0
    assists: int = 0
    cards_played: int = 0
    next_card: float = 0.0
    """From 0 to 1 through the wait for the next card. It stands still while the hand is full."""
    knight: str = "knight"
    """The archetype of its body, or while it waits, of its next one."""
    sprite: str = "knight"
    """That archetype's sprite."""
    relics: tuple[ItemView, ...] = ()
    """Its relics in the order found, and then its pairs."""

    @property
    def gun(self) -> ItemView | None:
        """The gun that it has found, if any."""
        return next((relic for relic in self.relics if relic.kind == "gun"), None)


class QuestView(NamedTuple):
    """An active quest. Its text may name buttons, as in `{dash}`."""

    text: str
    progress: int
    count: int  # type: ignore[assignment]
    optional: bool


class SkyView(NamedTuple):
    """Where the cycle of Sun and Eclipse stands."""

    eclipse: bool
    progress: float
    warning: bool


class BossView(NamedTuple):
    """A boss's health bar."""

    archetype: str
    health: float
    phase: int
    phases: int = 1
    """The equal parts into which the bar is divided."""
    entrance: float = 1.0
    """How much of its entrance is over, from 0 to 1."""


class ObjectiveView(NamedTuple):
    """The aim of the fight in progress, where it is not just to kill everything."""

    kind: Objective
    failed: bool
    left: float
    """The fraction that is left of the flame's health, the flood's time or the hunted enemy's health."""
    seconds: int = 0
    """Seconds until a flood is over."""


class KillView(NamedTuple):
    """A line of the kill feed."""

    killer: int
    """A seat, or `NO_SEAT` for a plain drowning."""
    victim: int
    cause: str
    """shot, swing, dash, blast or water; or the name of a status, or of an archetype that no seat drives."""
    tick: int
    """When it happened."""


class VersusView(NamedTuple):
    """How a versus match stands."""

    team_scores: tuple[int, ...]
    """Sun's, then Moon's."""
    kill_limit: int
    ticks_left: int
    countdown_ticks: int
    """Ticks until the knights can move."""
    sudden_death: bool
    winner: int | None
    feed: tuple[KillView, ...]
    """The kills of the last few seconds, oldest first."""


class EndlessView(NamedTuple):
    """How deep an endless run is."""

    wave: int
    """The wave in progress or, between rounds, the next one."""
    boss_wave: int
    """The next wave that is a boss, counting this one, or 0 if none ever is."""


class CurrencyView(NamedTuple):
    """Something that the party counts and spends."""

    name: str
    icon: str
    title: str
    amount: int
    shown: bool
    """Whether the HUD counts it now."""


class OfferView(NamedTuple):
    """The relics that one seat is choosing between."""

    seat: int
    choices: tuple[ChoiceView, ...]
    highlighted: int
    """An index into `choices`, or -1."""
    opened_at: int
    """A tick, as `Scene.tick` counts them."""
    taken: bool = False
    """Whether the highlighted relic has been taken."""
    seconds_left: int = 0
    """Seconds until the game picks for the player, or 0 while there is no limit."""
    more: int = 0
    """How many more picks the seat has in this round."""
    replaces: ItemView | None = None
    """What the seat would give up for the highlighted relic."""


class Hud(NamedTuple):
    """The HUD values that apply to the whole party."""

    lives: int
    starting_lives: int
    zone: str = ""
    """The zone that the party is in, or was in last."""
    fighting: bool = False
    wave: int = 0
    waves: int = 0
    music: str = ""
    prompt: str = ""
    """A key under `[prompts]` in the words, or the words themselves, with buttons as in `{dash}`."""
    quests: tuple[QuestView, ...] = ()
    sky: SkyView | None = None
    boss: BossView | None = None
    cards: bool = False
    melee: bool = False
    orb: bool = False
    embers: int = 0
    shared_relics: tuple[ItemView, ...] = ()
    """Filled in only by replays from 0.2.0, in which the party shared its relics."""
    floor: int = 1
    practice: bool = False
    """Whether deaths here cost no lives."""
    versus: VersusView | None = None
    objective: ObjectiveView | None = None
    endless: EndlessView | None = None
    flare: float | None = None
    """From 0 to 1 as the flare charges, or None if the party cannot flare here."""
    currencies: tuple[CurrencyView, ...] = ()
    """Every currency, embers included."""
    departed_score: int = 0
    """The points of the seats whose players have left."""
    offers: tuple[OfferView, ...] = ()
    """While there are any, the sticks and buttons choose between them, and the knights stand still."""
