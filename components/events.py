"""What happened in a tick. Systems append events; the list is emptied before the next tick.

Each event is a dataclass. Other systems react to them, and the Scene carries them to the effects and sounds.
"""

from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from components.body import Look
from components.level import Objective
from components.resource import Resource
from components.run import Result
from components.units import NO_SEAT, Vec

HitOutcome = Literal["ignored", "absorbed", "landed"]
HazardKind = Literal["beam", "lob", "ground"]
FixtureKind = Literal["barrier", "door", "bridge", "tide", "cover"]


@dataclass(slots=True, kw_only=True)
class Event:
    """Something that happened."""

    at: Vec | None = None
    """Where, unless it concerns the whole party."""
    body: int = 0
    """The entity that it is about, or 0."""
    seat: int = NO_SEAT
    """The seat that it is about, if any."""


SomeEvent = TypeVar("SomeEvent", bound=Event)


class EventList(list[Event], Resource):
    """One tick's events, in order."""

    def of(self, *kinds: type[SomeEvent]) -> list[SomeEvent]:
        """The events of these types, in order."""
        found: list[Any] = []
        for event in self:  # Most ticks have no events, and a comprehension costs more to start than a loop.
            if type(event) in kinds:
                found.append(event)
        return found


class Events(EventList):
    """This tick's events. A system declares the types of event that it reads or appends, not this list."""


class PreviousEvents(EventList):
    """The last tick's events, for a system that runs before the one that announces them."""


# Seats.


@dataclass(slots=True, kw_only=True)
class SeatJoined(Event):
    """Someone took a seat."""


@dataclass(slots=True, kw_only=True)
class SeatLeft(Event):
    """A seat was emptied."""


# Attacks.


@dataclass(slots=True, kw_only=True)
class Telegraphed(Event):
    """An enemy began to wind up an attack."""

    sound: str


@dataclass(slots=True, kw_only=True)
class ShotFired(Event):
    """A volley left the muzzle."""

    direction: Vec
    count: int
    sound: str


@dataclass(slots=True, kw_only=True)
class ShotStopped(Event):
    """A shot met a wall. Only the first few of a tick are announced."""

    direction: Vec
    bounced: bool


@dataclass(slots=True, kw_only=True)
class ShotsCleared(Event):
    """A trigger made the opposing shots in a circle vanish."""

    radius: float


@dataclass(slots=True, kw_only=True)
class ShotsReflected(Event):
    """A swing or a raised block turned hostile shots back."""

    count: int


@dataclass(slots=True, kw_only=True)
class Exploded(Event):
    """A blast went off."""

    radius: float


@dataclass(slots=True, kw_only=True)
class HazardBegan(Event):
    """A warning ended: a beam lit, a lobbed shot landed, or a patch of ground began to hurt."""

    kind: HazardKind
    radius: float
    hostile: bool
    harmless: bool = False


@dataclass(slots=True, kw_only=True)
class Swung(Event):
    """A swing became active. `at` is the centre of its hitbox."""

    attack: str
    direction: Vec
    radius: float
    sound: str


@dataclass(slots=True, kw_only=True)
class BlockRaised(Event):
    """A knight raised its shield."""


@dataclass(slots=True, kw_only=True)
class GunStalled(Event):
    """A knight's gun fired its last round, or overheated."""

    overheated: bool


@dataclass(slots=True, kw_only=True)
class ShotCaught(Event):
    """A returning shot reached the body that threw it."""


# Movement.


@dataclass(slots=True, kw_only=True)
class Dashed(Event):
    """A dash began."""

    direction: Vec


@dataclass(slots=True, kw_only=True)
class DashRefilled(Event):
    """A knight's dash charge came back."""


@dataclass(slots=True, kw_only=True)
class Vaulted(Event):
    """A body left the ground to cross rubble."""


@dataclass(slots=True, kw_only=True)
class Slid(Event):
    """A dash became a slide."""

    direction: Vec


@dataclass(slots=True, kw_only=True)
class Teleported(Event):
    """A body was teleported, for example out of water or to the rest of the party."""

    origin: Vec


# Damage and death.


@dataclass(slots=True, kw_only=True)
class HitResolved(Event):
    """A hit was ignored, absorbed or landed. `body` and `seat` are the target's."""

    outcome: HitOutcome
    defence: str
    """What stopped it, if anything: dash, protection, resting, guard, block or shield."""
    damage: float
    direction: Vec
    by_seat: int
    by_body: int = 0
    means: str
    """shot, swing, dash, blast, beam, hazard, status or water."""
    weak_point: bool


@dataclass(slots=True, kw_only=True)
class Afflicted(Event):
    """A body was given a status."""

    status: str


@dataclass(slots=True, kw_only=True)
class Healed(Event):
    """A body got health back."""

    points: float


@dataclass(slots=True, kw_only=True)
class HidingChanged(Event):
    """A body sank into the floor, or came up again."""

    hidden: bool


@dataclass(slots=True, kw_only=True)
class Vanished(Event):
    """A body left without dying."""


@dataclass(slots=True, kw_only=True)
class Died(Event):
    """A body died. It is gone from this tick's Scene, so the event says how it looked."""

    archetype: str
    look: Look | None
    facing: Vec
    killer: int
    """The seat that dealt the hit, or -1."""
    cause: str
    """What killed it: an archetype, a status, `blast`, `water` or `sunken_column`."""
    sound: str


# Lives and teamwork.


@dataclass(slots=True, kw_only=True)
class LivesChanged(Event):
    """A life was spent or gained."""

    change: int
    left: int


@dataclass(slots=True, kw_only=True)
class Respawned(Event):
    """A player's knight spawned."""


@dataclass(slots=True, kw_only=True)
class RelightBegan(Event):
    """A friend came to stand by a fallen knight's wick. `seat` is the fallen knight's."""


@dataclass(slots=True, kw_only=True)
class Relit(Event):
    """A fallen knight was saved, and no life was spent."""

    by_seat: int
    """The friend who stood by it, or -1 if stairs or the start or end of a fight saved it."""


@dataclass(slots=True, kw_only=True)
class WickWentOut(Event):
    """Nobody relit a fallen knight in time."""


@dataclass(slots=True, kw_only=True)
class FlareCharged(Event):
    """The party earned a flare."""


@dataclass(slots=True, kw_only=True)
class SparkPassed(Event):
    """A friend dashed through a knight, whose own dash will now set off the flare."""

    by_seat: int


@dataclass(slots=True, kw_only=True)
class Flared(Event):
    """Two knights set off a flare. `seat` dashed second."""

    by_seat: int
    """The one who passed the spark."""
    radius: float


# Score, pickups and cards.


@dataclass(slots=True, kw_only=True)
class Scored(Event):
    """Points went into the ledger."""

    points: int


@dataclass(slots=True, kw_only=True)
class Collected(Event):
    """A knight took a pickup."""

    archetype: str
    sound: str


@dataclass(slots=True, kw_only=True)
class Refused(Event):
    """A knight could not take a pickup or use something."""

    reason: str
    """shielded, active, full, unusable, sold_out, or the name of the currency that the party is short of."""


@dataclass(slots=True, kw_only=True)
class BuffEnding(Event):
    """A buff entered its last seconds."""

    name: str


@dataclass(slots=True, kw_only=True)
class BuffEnded(Event):
    """A buff ran out."""

    name: str


@dataclass(slots=True, kw_only=True)
class CardDrawn(Event):
    """A card went into a hand."""

    card: str


@dataclass(slots=True, kw_only=True)
class CardSelected(Event):
    """A player selected their next card."""

    card: str


@dataclass(slots=True, kw_only=True)
class CardPlayed(Event):
    """A card took effect."""

    card: str


# Fights.


@dataclass(slots=True, kw_only=True)
class ArrivalBegan(Event):
    """The warning of an enemy's arrival appeared."""


@dataclass(slots=True, kw_only=True)
class Arrived(Event):
    """An enemy or a dropped pickup spawned."""

    archetype: str


@dataclass(slots=True, kw_only=True)
class PhaseBegan(Event):
    """A boss began a phase, or a brain entered a later `phase` node."""

    phase: int


@dataclass(slots=True, kw_only=True)
class EncounterStarted(Event):
    """A zone's encounter began."""

    zone: str


@dataclass(slots=True, kw_only=True)
class WaveBegan(Event):
    """A wave began to arrive."""

    number: int
    """Counted from 1."""
    of: int


@dataclass(slots=True, kw_only=True)
class WaveCleared(Event):
    """A wave is over."""

    overlapped: bool = False
    """Whether the next one begins with some of it still alive."""


@dataclass(slots=True, kw_only=True)
class RoundAnnounced(Event):
    """An endless arena began to change for its next round."""

    name: str
    """The round's `title`."""
    boss: bool


@dataclass(slots=True, kw_only=True)
class ObjectiveChanged(Event):
    """A fight's objective was announced, met or failed."""

    objective: Objective
    state: Literal["open", "met", "failed"]


@dataclass(slots=True, kw_only=True)
class ZoneCleared(Event):
    """A zone's encounter is over."""

    zone: str
    fought: bool
    """False for a zone with no waves."""


# The map.


@dataclass(slots=True, kw_only=True)
class Crossed(Event):
    """A knight entered or left a zone or an area."""

    place: str
    is_zone: bool
    entering: bool


@dataclass(slots=True, kw_only=True)
class TideWarned(Event):
    """A tide is about to flood."""


@dataclass(slots=True, kw_only=True)
class ColumnChanged(Event):
    """A column of a hexagonal board began its warning, moved, was held by what stood on it, or came back."""

    rises: bool
    """True if it rises into cover, and False if it sinks."""
    state: Literal["warned", "moved", "held", "returned"]


@dataclass(slots=True, kw_only=True)
class FixtureChanged(Event):
    """A barrier or door shut or opened, a bridge rose or sank, or a tide flooded or drained. `body` is it."""

    kind: FixtureKind
    active: bool
    """Shut, risen or flooded."""


@dataclass(slots=True, kw_only=True)
class SkyWarned(Event):
    """Sun or Eclipse is about to come."""

    eclipse: bool


@dataclass(slots=True, kw_only=True)
class SkyChanged(Event):
    """Sun or Eclipse came."""

    eclipse: bool


@dataclass(slots=True, kw_only=True)
class Used(Event):
    """A knight used a thing. `body` is the thing."""

    archetype: str


@dataclass(slots=True, kw_only=True)
class Switched(Event):
    """A plate, lever or receptacle went on or off."""

    on: bool


@dataclass(slots=True, kw_only=True)
class OrbThrown(Event):
    """The orb left its bearer."""


@dataclass(slots=True, kw_only=True)
class OrbRecalled(Event):
    """The orb started back."""


# Relics, quests and the run.


@dataclass(slots=True, kw_only=True)
class RelicGained(Event):
    """A seat gained a relic."""

    relic: str


@dataclass(slots=True, kw_only=True)
class PairCompleted(Event):
    """A seat gained the second relic of a pair."""

    relic: str
    """The pair's own name."""


@dataclass(slots=True, kw_only=True)
class OfferOpened(Event):
    """A player was given relics to choose between."""


@dataclass(slots=True, kw_only=True)
class OfferHighlighted(Event):
    """A player moved to another of the relics on offer."""


@dataclass(slots=True, kw_only=True)
class RewardGiven(Event):
    """A room was cleared, and gave what its door had shown."""

    reward: str


@dataclass(slots=True, kw_only=True)
class QuestAdvanced(Event):
    """A quest made progress, or was finished."""

    quest: str
    done: bool


@dataclass(slots=True, kw_only=True)
class BoardEntered(Event):
    """The party took the stairs."""

    board: str
    new_floor: bool
    """Whether the party went down a floor, not to a crossing, or into or out of a vault."""


@dataclass(slots=True, kw_only=True)
class MatchEnded(Event):
    """The run was won or lost."""

    result: Result


EVERY_EVENT: tuple[type[Event], ...] = tuple(
    kind
    for kind in list(globals().values())
    if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event
)
