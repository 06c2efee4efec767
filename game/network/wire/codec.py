"""Any message to bytes and back. The first byte says which kind it is."""

import struct

from game.network.errors import ProtocolError
from game.network.fields import WireModel
from game.network.wire import messages
from game.network.wire.packets import Inputs, Piece, Ping, Ticks

Message = WireModel | Inputs | Ticks | Ping | Piece

KINDS: tuple[type[Message], ...] = (
    messages.Hello,  # These two keep their places for ever, so that other versions can be told apart.
    messages.JoinRefused,
    messages.Challenge,
    messages.Proof,
    messages.Welcome,
    messages.Fetch,
    messages.Sit,
    messages.Move,
    messages.Ready,
    messages.LobbyChanged,
    messages.Start,
    messages.State,
    messages.Check,
    messages.Resync,
    Inputs,
    Ticks,
    Ping,
    Piece,
)


def encode(message: Message) -> bytes:
    body = message.model_dump_json().encode() if isinstance(message, WireModel) else message.pack()
    return bytes([KINDS.index(type(message))]) + body


def decode(data: bytes) -> Message:
    """Whatever the bytes are, it returns a checked message or raises ProtocolError."""
    try:
        kind = KINDS[data[0]]
        return kind.model_validate_json(data[1:]) if issubclass(kind, WireModel) else kind.unpack(data[1:])
    except (IndexError, ValueError, struct.error) as error:
        raise ProtocolError("a malformed message") from error
