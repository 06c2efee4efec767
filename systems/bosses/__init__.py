"""Bosses: their entrance, their phases and the pace at which they can be hurt."""
