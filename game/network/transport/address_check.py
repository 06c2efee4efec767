"""Making a caller show that its address is real before the host spends anything on it.

This is QUIC's Retry. The host answers a first packet with a new connection id, and remembers nothing. That id
is a signature of the caller's address, so only a caller that can receive at that address can use it.
"""

import hmac
import secrets

from qh3.quic.packet import QuicHeader, encode_quic_retry

from game.network.transport.ports import Address


class AddressCheck:
    """The Retry's token is the id that the caller first used, which QUIC needs again later."""

    def __init__(self, id_bytes: int) -> None:
        self._key, self._id_bytes = secrets.token_bytes(32), id_bytes

    def challenge(self, header: QuicHeader, sender: Address) -> bytes:
        """The answer to a first packet. It is far smaller, so it is of no use for flooding someone else."""
        assert header.version
        return encode_quic_retry(
            version=header.version,
            source_cid=self._signature(header.destination_cid, sender),
            destination_cid=header.source_cid,
            original_destination_cid=header.destination_cid,
            retry_token=header.destination_cid,
        )

    def is_passed(self, header: QuicHeader, sender: Address) -> bool:
        """Whether a packet answers the challenge that was sent to its address."""
        return hmac.compare_digest(header.destination_cid, self._signature(header.token, sender))

    def _signature(self, first_id: bytes, sender: Address) -> bytes:
        return hmac.digest(self._key, repr((first_id, sender)).encode(), "sha256")[: self._id_bytes]
