"""Burns down the wicks of fallen knights, and lets their friends relight them."""

from components import Dead, PlayerControlled, Seat, Transform
from components.board import Encounters, Ground, SharedCamera
from components.events import (
    BoardEntered,
    EncounterStarted,
    Events,
    PreviousEvents,
    RelightBegan,
    Relit,
    WickWentOut,
    ZoneCleared,
)
from components.offers import Offers
from components.teamwork import Wick, Wicks
from components.units import NO_SEAT, Vec, ticks
from systems.bodies.fair_attacks import in_view
from systems.bodies.lookups import living_knights, seats_in_use
from systems.physics.geometry import distance
from systems.physics.ground import in_sight
from systems.support.system import System
from systems.support.tick import Tick


class WickSystem(System):
    """Decide whether each wick is relit or goes out. `LivesSystem` then settles the life."""

    reads = (
        PlayerControlled,
        Transform,
        Dead,
        Seat,
        Ground,
        Encounters,
        Offers,
        SharedCamera,
        PreviousEvents,
        BoardEntered,
        EncounterStarted,
        ZoneCleared,
    )
    writes = (Wicks,)
    appends = (RelightBegan, Relit, WickWentOut)

    def process(self, tick: Tick) -> None:
        wicks = tick[Wicks]
        if not tick[Encounters].active:
            wicks.relit_in_fight = 0
        if not wicks.lit:
            return
        friends, is_regrouping = standing_knights(), _is_regrouping(tick)
        for wick in wicks.lit:
            if is_regrouping:
                wick.at, wick.is_tended = tick[SharedCamera].respawn_anchor, False
                _relight(tick, wick, NO_SEAT)
            elif not tick[Offers].open:  # Nobody can walk while upgrades are being picked.
                _burn(tick, wick, friends)


def standing_knights() -> list[tuple[int, Vec]]:
    """The seat and position of each knight that is alive, and whose player has not just left."""
    in_use = [seat.index for seat in seats_in_use()]
    return [(seat, at) for _, seat, at in living_knights() if seat in in_use]


def _is_regrouping(tick: Tick) -> bool:
    """Whether a fight was won, or stairs or barriers may have put a wick out of reach."""
    return any(
        not isinstance(event, ZoneCleared) or event.fought
        for event in tick[PreviousEvents].of(BoardEntered, EncounterStarted, ZoneCleared)
    )


def _burn(tick: Tick, wick: Wick, friends: list[tuple[int, Vec]]) -> None:
    rules = tick.rules.wick
    if not (tick[Encounters].active or in_view(tick, wick.at)):
        wick.at = tick[SharedCamera].respawn_anchor  # The party has moved on, perhaps by the map.
    beside = [
        seat
        for seat, at in friends
        if distance(at, wick.at) <= rules.radius and in_sight(tick[Ground], at, wick.at)
    ]
    if beside and not wick.is_tended:
        tick[Events].append(RelightBegan(at=wick.at, seat=wick.seat))
    wick.is_tended = bool(beside)
    if beside:
        wick.tended_ticks += 1
        if wick.tended_ticks >= ticks(rules.relight):
            tick[Wicks].relit_in_fight += 1
            _relight(tick, wick, beside[0])
        return
    wick.ticks_left -= 1
    if wick.ticks_left <= 0 or not friends:
        wick.state = "out"
        tick[Events].append(WickWentOut(at=wick.at, seat=wick.seat))


def _relight(tick: Tick, wick: Wick, by_seat: int) -> None:
    wick.state = "relit"
    tick[Events].append(Relit(at=wick.at, seat=wick.seat, by_seat=by_seat))
