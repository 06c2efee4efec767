"""Replays: `recorder` writes them, `track` reads what was on screen, and `verify` plays them again."""
