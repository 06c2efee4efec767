"""The messages that are rare enough to be sent as JSON, in about the order in which they are used."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.limits import MEGABYTE
from game.network.fields import Digest, Label, Name, SeatIndex, Whole, WireModel
from game.network.lobby import Lobby
from game.registry import plugins_fingerprint
from game.replay.header import rules_fingerprint

PROTOCOL = 1
MAX_DOWNLOAD_BYTES = 256 * MEGABYTE
MAX_DOWNLOADS = 64
CHECK_TICKS = 120
"""Hashes are compared on every tick that is a multiple of this."""

Refusal = Literal["wrong_code", "too_many_guesses", "other_version", "full", "removed"]
RunNumber = Annotated[int, Field(ge=0, le=255)]
"""Counts runs, and wraps round. It keeps a straggler from the last run out of the next."""


class Hello(WireModel):
    """A guest's first message. Every version must be able to read it, and a `JoinRefused`."""

    version: Label
    build: Label
    """The protocol's number and the fingerprint of the rules and of any plugins."""
    key_share: bytes


class Challenge(WireModel):
    """The host's half of the key exchange."""

    key_share: bytes


class Proof(WireModel):
    """That the sender knows the code. The guest goes first, so a wrong guess learns nothing more."""

    proof: bytes


class JoinRefused(WireModel):
    """Why the host will not let a guest in, or has removed it."""

    reason: Refusal
    version: Label = ""


class Download(WireModel):
    """A zip that the host offers: a mod, or the map that it was given as a file."""

    name: Label
    """Only ever shown."""
    size: Annotated[int, Field(gt=0, le=MAX_DOWNLOAD_BYTES)]
    sha256: Digest
    is_map: bool = False


class Welcome(WireModel):
    """The guest's machine id, and the content that it must have before it may sit."""

    machine: Whole
    fingerprint: Digest
    downloads: Annotated[tuple[Download, ...], Field(max_length=MAX_DOWNLOADS)]


class Fetch(WireModel):
    """Asks for some of the downloads, by their places in the `Welcome`."""

    wanted: Annotated[tuple[Whole, ...], Field(max_length=MAX_DOWNLOADS)]


class Sit(WireModel):
    """A guest's players, by number. It is sent once the content is loaded, and again when they change."""

    name: Name
    players: dict[SeatIndex, Name]
    may_watch: bool
    knights: dict[SeatIndex, Label] = Field(default_factory=dict)
    """The knight that each player has chosen, if any."""
    key: Digest | None = None
    """See `player_key`. The host shows it to nobody."""


class Move(WireModel):
    """Asks for another seat, and so perhaps another team."""

    player: SeatIndex
    seat: SeatIndex


class Ready(WireModel):
    ready: bool


class LobbyChanged(WireModel):
    lobby: Lobby


class State(WireModel):
    """A snapshot of a run, and the hash that it must have."""

    run: RunNumber
    snapshot: bytes
    state_hash: Digest


class Start(WireModel):
    """A run has begun. A guest that joins late is also sent its state."""

    run: RunNumber
    settings: bytes
    on_sent_map: bool
    state: State | None = None


class Check(WireModel):
    """The host's hash of one tick."""

    run: RunNumber
    tick: Whole
    state_hash: Digest
    is_last: bool = False
    """Whether the run ends on this tick."""


class Resync(WireModel):
    """Asks for a `State`, because a `Check` failed."""

    run: RunNumber


def this_build() -> str:
    """Two copies of the game can play together if their versions and this are the same."""
    return f"{PROTOCOL}-{rules_fingerprint()}{plugins_fingerprint()}"
