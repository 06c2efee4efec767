"""Calling a host, and proving that both machines know the code. `host.admission` is the other side."""

from game import VERSION
from game.network.addresses import as_text
from game.network.errors import NetworkError, ProtocolError
from game.network.join_code import HANDSHAKE_SECONDS, CodeExchange, normal_code
from game.network.transport.endpoints import FROM_HOST, dial
from game.network.transport.ports import Address, Port
from game.network.wire.codec import Message, encode
from game.network.wire.messages import Challenge, Hello, JoinRefused, Proof, this_build
from game.network.wire.packets import Ping

ANSWER_SECONDS = 8.0
"""How long to call an address that sends nothing back. One that does has `HANDSHAKE_SECONDS`."""
REDIAL_SECONDS = 2.5
"""QUIC doubles its wait after each lost packet of a handshake, so a slow one is quicker to begin again."""


class Handshake:
    """Every failure is raised, as a NetworkError or a ProtocolError."""

    def __init__(self, port: Port, host: Address, code: str) -> None:
        self._port, self._host, self._code = port, host, normal_code(code)
        self.connection = dial(port, host)
        """It is replaced each time that the guest dials again."""
        self._began_at = port.now()
        self._was_answered = False
        self._exchange: CodeExchange | None = None
        self._expected: type[Message] | None = Challenge

    @property
    def is_done(self) -> bool:
        """Whether the host has proved that it knows the code. Nothing else that it says counts until then."""
        return self._expected is None

    def update(self) -> None:
        """Call it on each poll until it is done. It says hello, dials again, or gives up."""
        connection, now = self.connection, self._port.now()
        self._was_answered |= connection.has_received
        timeout = HANDSHAKE_SECONDS if self._was_answered else ANSWER_SECONDS
        if connection.is_closed or now - self._began_at > timeout:
            raise NetworkError("no_answer", address=as_text(self._host))
        if connection.is_established and not self._exchange:
            self._exchange = CodeExchange(self._code, connection.peer_certificate, is_host=False)
            self._send(Hello(version=VERSION, build=this_build(), key_share=self._exchange.key_share))
        elif not connection.is_established and now - connection.opened_at > REDIAL_SECONDS:
            connection.close()
            self.connection = dial(self._port, self._host)

    def receive(self, message: Message) -> None:
        if isinstance(message, Ping):  # A datagram can overtake the end of the handshake.
            return
        if isinstance(message, JoinRefused):
            raise refusal_error(message)
        if type(message) is not self._expected or not self._exchange:
            raise ProtocolError("a message out of turn")
        if isinstance(message, Challenge):
            self._exchange.finish(message.key_share)
            self._send(Proof(proof=self._exchange.proof))
            self._expected = Proof
        elif isinstance(message, Proof) and self._exchange.accepts(message.proof):
            self._expected, self.connection.limits = None, FROM_HOST
        else:
            raise NetworkError("false_host")

    def _send(self, message: Message) -> None:
        self.connection.send(encode(message))


def refusal_error(message: JoinRefused) -> NetworkError:
    """What to tell the player."""
    if message.reason == "other_version" and message.version == VERSION:
        return NetworkError("other_content")
    return NetworkError(message.reason, theirs=message.version, ours=VERSION)
