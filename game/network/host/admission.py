"""Letting in the guests that have the right version and know the code."""

from dataclasses import dataclass

from game import VERSION
from game.network.errors import ProtocolError
from game.network.join_code import HANDSHAKE_SECONDS, CodeExchange
from game.network.rate_limit import AddressRateLimit
from game.network.transport.connection import Connection
from game.network.wire.codec import Message, decode, encode
from game.network.wire.messages import Challenge, Hello, JoinRefused, Proof, Refusal, this_build

GOODBYE_SECONDS = 3.0
"""How long a refused guest's connection stays open, so that the reason can be sent again if it is lost."""


@dataclass(slots=True)
class _Caller:
    connection: Connection
    closes_at: float
    exchange: CodeExchange | None = None
    is_refused: bool = False


class Admission:
    """Holds each connection until it has been let in, or has been told why not."""

    def __init__(self, code: str, certificate: bytes) -> None:
        self.code = code
        self._certificate, self._build = certificate, this_build()
        self._callers: list[_Caller] = []
        self._guesses = AddressRateLimit(each=(0.1, 5), overall=(0.5, 20))

    def add(self, connection: Connection) -> None:
        self._callers.append(_Caller(connection, connection.opened_at + HANDSHAKE_SECONDS))

    def change_code(self, code: str, now: float) -> None:
        """Those who are halfway in with the old code are turned away."""
        self.code = code
        for caller in self._callers:
            if caller.exchange and not caller.is_refused:
                self._refuse(caller, "wrong_code", now)

    def turn_away(self, connection: Connection, reason: Refusal, now: float) -> None:
        """Take back a connection that was let in."""
        self._callers.append(_Caller(connection, now))
        self._refuse(self._callers[-1], reason, now)

    def update(self, now: float) -> list[Connection]:
        """Answer the callers, and return the connections that have just proved that they know the code."""
        admitted = []
        for caller in self._callers:
            try:
                for data in caller.connection.take_messages():
                    if not caller.is_refused and self._handle(caller, decode(data), now):
                        admitted.append(caller.connection)
                        break
            except ProtocolError:
                caller.connection.close()
            if now > caller.closes_at and caller.connection not in admitted:
                caller.connection.close()
        self._callers = [
            each
            for each in self._callers
            if not each.connection.is_closed and each.connection not in admitted
        ]
        return admitted

    def _handle(self, caller: _Caller, message: Message, now: float) -> bool:
        ip, exchange = caller.connection.address[0], caller.exchange
        if not isinstance(message, Proof if exchange else Hello):
            raise ProtocolError("a message out of turn")
        if isinstance(message, Hello) and (message.version, message.build) != (VERSION, self._build):
            self._refuse(caller, "other_version", now)
        elif not self._guesses.has_room(ip, now):
            self._refuse(caller, "too_many_guesses", now)
        elif isinstance(message, Hello):
            caller.exchange = CodeExchange(self.code, self._certificate, is_host=True)
            caller.exchange.finish(message.key_share)
            caller.connection.send(encode(Challenge(key_share=caller.exchange.key_share)))
        elif isinstance(message, Proof) and exchange and exchange.accepts(message.proof):
            caller.connection.send(encode(Proof(proof=exchange.proof)))
            return True
        else:
            self._guesses.take(ip, now)
            self._refuse(caller, "wrong_code", now)
        return False

    def _refuse(self, caller: _Caller, reason: Refusal, now: float) -> None:
        caller.connection.send(encode(JoinRefused(reason=reason, version=VERSION)))
        caller.is_refused, caller.closes_at = True, now + GOODBYE_SECONDS
