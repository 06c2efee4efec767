"""The local lobbies, in which players join and choose the next run."""
