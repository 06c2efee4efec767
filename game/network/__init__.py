"""Network play: the host orders everyone's Commands, and guests predict and roll back. See docs/network.md.

Start at `host.server.Host` and `guest.client.Guest`. Importing this package opens no socket.
"""
