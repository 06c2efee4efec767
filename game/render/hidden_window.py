"""A window for drawing pictures that are saved or timed, and never shown."""

import arcade
import pyglet


def open_hidden_window(width: int, height: int) -> arcade.Window:
    """It has exactly this many pixels, however the desktop is scaled."""
    pyglet.options.dpi_scaling = "real"
    return arcade.Window(width, height, visible=False, antialiasing=False)
