"""Opening QUIC connections: the host listens, and a guest dials."""

import logging
import ssl

from qh3._hazmat import Buffer
from qh3.quic.configuration import QuicConfiguration
from qh3.quic.connection import QuicConnection
from qh3.quic.packet import QuicHeader, QuicPacketType, pull_quic_header

from game.network.rate_limit import AddressRateLimit
from game.network.transport.address_check import AddressCheck
from game.network.transport.certificate import new_certificate
from game.network.transport.connection import Connection, MessageLimits
from game.network.transport.ports import Address, Port

IDLE_SECONDS = 30.0
"""A connection outlasts a freeze of up to this long."""
PACKET_BYTES = 1200
"""The size that QUIC requires every path to carry."""
MAX_CONNECTIONS = 96
MAX_CONNECTIONS_PER_IP = 16
"""Enough for a whole game behind one router."""

FROM_GUEST = MessageLimits(max_bytes=1024, per_second=300, burst=2000)
FROM_UNPROVEN_HOST = MessageLimits(max_bytes=64 * 1024, per_second=4000, burst=16000)
FROM_HOST = FROM_UNPROVEN_HOST._replace(max_bytes=16 * 1024 * 1024)

logging.getLogger("quic").addHandler(logging.NullHandler())


def _configuration(*, is_client: bool) -> QuicConfiguration:
    return QuicConfiguration(
        is_client=is_client,
        alpn_protocols=["tidewick"],
        idle_timeout=IDLE_SECONDS,
        initial_rtt=0.1,
        max_datagram_size=PACKET_BYTES,
        max_datagram_frame_size=PACKET_BYTES,
        probe_datagram_size=False,
    )


def dial(port: Port, host: Address) -> Connection:
    """Begin a connection. Give it the port's packets with `Connection.receive`."""
    configuration = _configuration(is_client=True)
    # No authority knows a player's machine. The join code checks the certificate instead: see join_code.py.
    configuration.verify_mode = ssl.CERT_NONE
    quic = QuicConnection(configuration=configuration)
    quic.connect(host, port.now())
    return Connection(quic, port, host, FROM_UNPROVEN_HOST)


class Listener:
    """Accepts connections on a port, and hands each its packets."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self._configuration = _configuration(is_client=False)
        self._configuration.load_cert_chain(*new_certificate())
        assert self._configuration.certificate
        self.certificate = self._configuration.certificate.public_bytes()
        self._configuration.max_data = self._configuration.max_stream_data = 256 * 1024
        self._connections: list[Connection] = []
        self._new_connections = AddressRateLimit(each=(1, MAX_CONNECTIONS_PER_IP), overall=(4, 32))
        self._address_check = AddressCheck(self._configuration.connection_id_length)

    def receive(self) -> list[Connection]:
        """Read the port, and return the connections that are new."""
        self._connections = [each for each in self._connections if not each.is_closed]
        known = len(self._connections)
        for packet, sender in self._port.receive():
            if connection := self._connection_for(packet, sender):
                connection.receive(packet, sender)
        return self._connections[known:]

    def now(self) -> float:
        return self._port.now()

    def flush(self, *, unless_recent: bool = False) -> None:
        """Send what every connection has queued."""
        for connection in self._connections:
            connection.flush(unless_recent=unless_recent)

    def close(self) -> None:
        """Close every connection, and the port."""
        for connection in self._connections:
            connection.close()
        self._port.close()

    def _connection_for(self, packet: bytes, sender: Address) -> Connection | None:
        try:
            header = pull_quic_header(Buffer(data=packet), self._configuration.connection_id_length)
        except ValueError:
            return None
        for connection in self._connections:
            if header.destination_cid in connection.ids:
                return connection
        if header.packet_type != QuicPacketType.INITIAL or len(packet) < PACKET_BYTES:
            return None
        if header.version not in self._configuration.supported_versions:
            return None
        if not header.token:
            self._port.send(self._address_check.challenge(header, sender), sender)
        elif self._address_check.is_passed(header, sender) and self._take_room_for(sender[0]):
            return self._accept(header, sender)
        return None

    def _take_room_for(self, ip: str) -> bool:
        return (
            len(self._connections) < MAX_CONNECTIONS
            and sum(each.address[0] == ip for each in self._connections) < MAX_CONNECTIONS_PER_IP
            and self._new_connections.take(ip, self._port.now())
        )

    def _accept(self, header: QuicHeader, sender: Address) -> Connection:
        quic = QuicConnection(
            configuration=self._configuration,
            original_destination_connection_id=header.token,
            retry_source_connection_id=header.destination_cid,
        )
        connection = Connection(quic, self._port, sender, FROM_GUEST)
        connection.ids.add(header.destination_cid)
        self._connections.append(connection)
        return connection
