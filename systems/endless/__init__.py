"""Endless mode: rounds that never run out, in an arena that changes between them."""
