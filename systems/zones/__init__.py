"""The zones stage: the board answers what happened on it."""
