"""Keyboards, the mouse and pads: what is held, what it means, and whose it is."""
