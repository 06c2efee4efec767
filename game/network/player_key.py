"""How a host tells a guest that has come back from another guest of the same name."""

import hmac
import secrets
from contextlib import suppress

from game.formats.files import write_atomically
from game.storage.folders import Folders

SECRET_BYTES = 32


def player_key(folders: Folders, certificate: bytes) -> str:
    """The same each time that this user joins one hosted game, and unrelated to their key for any other."""
    return hmac.digest(_secret(folders), certificate, "sha256").hex()


def _secret(folders: Folders) -> bytes:
    path = folders.data / "network.key"
    with suppress(OSError):
        if len(secret := path.read_bytes()) == SECRET_BYTES:
            return secret
    secret = secrets.token_bytes(SECRET_BYTES)
    with suppress(OSError):  # The guest can still play. It only waits longer to get a lost seat back.
        write_atomically(path, secret)
    return secret
