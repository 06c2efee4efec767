"""Replays: `recorder` writes them, `track` reads their Scenes, and `verify` plays their Commands again.

`schema` lists every name that they store. `docs/replays.md` describes the format.
"""
