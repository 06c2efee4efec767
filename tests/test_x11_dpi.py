"""An X11 desktop's scale, however the desktop writes it."""

import pytest

from game.screens.desktop.x11_dpi import dpi_in


@pytest.mark.parametrize(
    ("value", "dpi"),
    [
        ("192", 192),
        ("96.0", 96),
        ("120.6", 121),
        ("144,0", 144),
        ("", 96),
        ("auto", 96),
        ("0", 96),
        ("1920", 96),
    ],
)
def test_the_scale_is_rounded_and_nonsense_is_unscaled(value, dpi):
    assert dpi_in(f"Xft.antialias:\t1\nXft.dpi:\t{value}\nXcursor.size:\t48\n".encode()) == dpi
