"""Undoes the screen scale that pyglet applies to some of a captured mouse's movements."""

from components.units import Vec


def unscaled_motion(dx: float, dy: float, *, platform: str, scale: float, dragging: bool) -> Vec:
    """The movement as the system reported it, with y pointing up.

    pyglet multiplies it by the screen's scale on Windows only while a button is held, and on macOS only while
    none is. Left alone, the view would turn at another speed whenever the player fired.
    """
    is_scaled = dragging if platform == "win32" else platform == "darwin" and not dragging
    return (dx / scale, dy / scale) if is_scaled else (dx, dy)
