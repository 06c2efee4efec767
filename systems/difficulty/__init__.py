"""Difficulty: scaling enemies, and the director that adjusts it."""
