"""Adds the things in a Scene to a frame's DrawList."""
