"""The join code, and how two machines prove to each other that they know it without sending it.

They run SPAKE2, a password-authenticated key exchange, inside the TLS connection. Each mixes in the
certificate that it believes to be the host's. A machine in the middle must show a certificate of its own, so
the two keys differ and both proofs fail. What it sees lets it test one guess, and none offline.
"""

import hashlib
import hmac
import secrets
import unicodedata

from spake2 import SPAKE2_A, SPAKE2_B
from spake2.ed25519_basic import NotOnCurve
from spake2.spake2 import SPAKEError

from game.network.errors import NetworkError, ProtocolError

CODE_ALPHABET = "23456789ACDEFHJKMNPRTWXY"
"""It has no two characters that look alike."""
CODE_LENGTH = 6
MAX_CODE_LENGTH = 64
KEY_SHARE_BYTES = 33
HANDSHAKE_SECONDS = 20.0
"""The time allowed from the first packet to the last proof."""


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def normal_code(typed: str) -> str:
    """A code as it is compared: letter case, spaces and hyphens do not count."""
    code = "".join(unicodedata.normalize("NFKC", typed).upper().replace("-", " ").split())
    if not 0 < len(code) <= MAX_CODE_LENGTH or not code.isprintable():
        raise NetworkError("bad_code", limit=MAX_CODE_LENGTH)
    return code


class CodeExchange:
    """One side of one exchange. Send `key_share`, `finish` with the other's, and then swap proofs."""

    def __init__(self, code: str, certificate: bytes, *, is_host: bool) -> None:
        side = SPAKE2_B if is_host else SPAKE2_A
        host_identity = hashlib.sha256(certificate).digest()
        self._spake = side(normal_code(code).encode(), idA=b"tidewick guest", idB=host_identity)
        self._roles = (b"host", b"guest") if is_host else (b"guest", b"host")
        self._key = b""
        self.key_share: bytes = self._spake.start()

    def finish(self, key_share: bytes) -> None:
        if len(key_share) != KEY_SHARE_BYTES:
            raise ProtocolError("a key share of the wrong length")
        try:
            self._key = self._spake.finish(key_share)
        except (SPAKEError, NotOnCurve, ValueError, AssertionError) as error:
            raise ProtocolError("an invalid key share") from error

    @property
    def proof(self) -> bytes:
        """Shows the other side that this one has the same key."""
        return hmac.digest(self._key, self._roles[0], "sha256")

    def accepts(self, proof: bytes) -> bool:
        """Whether the other side's proof shows the same code and certificate."""
        expected = hmac.digest(self._key, self._roles[1], "sha256")
        return bool(self._key) and hmac.compare_digest(proof, expected)
