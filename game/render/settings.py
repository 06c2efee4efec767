"""What a player can choose about the picture."""

from dataclasses import dataclass
from typing import Literal

Quality = Literal["auto", "low", "high"]

SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render", "gdi generic")


def is_software(driver: str) -> bool:
    """Whether the OpenGL renderer of this name draws on the CPU."""
    return any(name in driver.lower() for name in SOFTWARE_DRIVERS)


@dataclass(frozen=True, slots=True, kw_only=True)
class RenderSettings:
    """The picture's options. None of them affects the game."""

    quality: Quality = "auto"
    shake: float = 1.0
    """From 0 to 1."""
    flashes: bool = True
    hud_size: float = 1.0

    def is_low(self, driver: str) -> bool:
        """Whether to draw the low preset on the OpenGL renderer of this name."""
        if self.quality == "auto":
            return is_software(driver)
        return self.quality == "low"
