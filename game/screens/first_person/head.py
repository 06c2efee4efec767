"""How the eye moves with the knight's body: walking, vaulting, sliding, landing and falling."""

import math
from dataclasses import replace
from typing import NamedTuple

from components.level import Tile
from components.scene import Actor, Scene
from components.units import Vec
from game.render.first_person.eye import EYE_HEIGHT, Eye
from systems.physics.grids import grid_of


class VaultMotion(NamedTuple):
    """The eye at the top of a vault, and after it. Lengths are in tiles, and angles in degrees."""

    lift: float
    nod: float
    roll: float
    landing_dip: float


VAULTS: dict[int, VaultMotion] = {
    Tile.RUBBLE_LOW: VaultMotion(lift=0.3, nod=-2, roll=0, landing_dip=0.1),  # A hop.
    Tile.RUBBLE_HIGH: VaultMotion(lift=0.55, nod=-4, roll=7, landing_dip=0.2),  # Over on one hand.
    Tile.RUBBLE_TALL: VaultMotion(lift=0.95, nod=-15, roll=-3, landing_dip=0.36),  # A climb, and a drop.
}
LEAP = VaultMotion(lift=0.4, nod=0, roll=0, landing_dip=0.25)
"""For a dash out of a slide."""
SLIDE_HEIGHT, WADING_HEIGHT, FALLEN_HEIGHT = 0.62, 1.35, 0.5
SLIDE_ROLL, FALLEN_ROLL = -4, 16
DASH_WIDENING = 6
"""Degrees added to the field of view in a dash or a slide."""
STEP_BOB, STEPS_A_SECOND = 0.025, 3.6
DIP_SECONDS = 0.3
DROP_RATE, EASE_RATE = 32.0, 14.0
"""How fast the eye closes on where it should be, per second. It drops fast enough to get under an arch."""
ARCH_MARGIN = 0.3
"""Tiles from an arch within which the eye stays down."""


class Head:
    """Follows one knight from frame to frame."""

    def __init__(self) -> None:
        self._stance = EYE_HEIGHT
        """The height that the eye needs whatever the options, so as not to pass through an arch."""
        self._lift = self._nod = self._roll = self._widening = 0.0
        self._vault: VaultMotion | None = None
        self._pose: str | None = None
        self._dip, self._since_landing = 0.0, DIP_SECONDS
        self._walked = 0.0
        self._position: Vec | None = None

    def update(self, scene: Scene, knight: Actor | None, seconds: float) -> None:
        """Move on by one frame. `knight` is None while it is dead."""
        pose = knight.pose if knight else None
        stance, lift, nod, roll = EYE_HEIGHT, 0.0, 0.0, 0.0
        if self._vault and pose != self._pose:
            self._dip, self._since_landing, self._vault = self._vault.landing_dip, 0.0, None
        if not knight:
            stance, roll = FALLEN_HEIGHT, FALLEN_ROLL
        elif pose == "vault":
            self._vault = vault = max(self._vault or VAULTS[Tile.RUBBLE_LOW], self._vault_at(scene, knight))
            arc = math.sin(math.pi * knight.progress)
            lift, nod, roll = vault.lift * arc, vault.nod * arc, vault.roll * arc
        elif _is_by_arch(scene, knight) and (pose == "slide" or self._stance < 1):
            stance, roll = SLIDE_HEIGHT, SLIDE_ROLL
            self._stance = SLIDE_HEIGHT if _tile_at(scene, knight.x, knight.y) == Tile.ARCH else self._stance
        elif pose == "slide":
            stance, roll = SLIDE_HEIGHT, SLIDE_ROLL
        elif pose == "dash" and (self._pose == "slide" or self._vault):
            self._vault, lift = LEAP, LEAP.lift
        elif "wading" in knight.marks:
            stance = WADING_HEIGHT
        elif pose == "walk":
            self._walked += seconds
            lift = STEP_BOB * math.sin(self._walked * STEPS_A_SECOND * math.tau)
        ease = 1 - math.exp(-EASE_RATE * seconds)
        drop = 1 - math.exp(-DROP_RATE * seconds)
        self._stance += (stance - self._stance) * (drop if stance == SLIDE_HEIGHT else ease)
        self._lift += (lift - self._lift) * drop
        self._nod += (nod - self._nod) * ease
        self._roll += (roll - self._roll) * ease
        self._widening += (DASH_WIDENING * (pose in ("dash", "slide")) - self._widening) * ease
        self._since_landing += seconds
        self._pose = pose
        self._position = (knight.x, knight.y) if knight else None

    def moved(self, eye: Eye, amount: float) -> Eye:
        """An eye with this motion added. `amount` is the head motion option, from 0 to 1."""
        dip = self._dip * math.sin(math.pi * min(1.0, self._since_landing / DIP_SECONDS))
        return replace(
            eye,
            height=self._stance + (self._lift - dip) * amount,
            pitch=eye.pitch + math.radians(self._nod) * amount,
            roll=math.radians(self._roll) * amount,
            field_of_view=eye.field_of_view + self._widening * amount,
            bob=amount,
        )

    def _vault_at(self, scene: Scene, knight: Actor) -> VaultMotion:
        """The motion for the rubble that the knight is over, or is about to be."""
        before_x, before_y = self._position or (knight.x, knight.y)
        dx, dy = knight.x - before_x, knight.y - before_y
        scale = 0.5 / (math.hypot(dx, dy) or 1)
        tile = _tile_at(scene, knight.x + dx * scale, knight.y + dy * scale)
        return VAULTS.get(tile, VAULTS[Tile.RUBBLE_LOW])


def _tile_at(scene: Scene, x: float, y: float) -> int:
    return int(scene.terrain.tiles.take(grid_of(scene.terrain).cell_at(x, y), mode="clip"))


def _is_by_arch(scene: Scene, knight: Actor) -> bool:
    return any(
        _tile_at(scene, knight.x + x * ARCH_MARGIN, knight.y + y * ARCH_MARGIN) == Tile.ARCH
        for x, y in grid_of(scene.terrain).directions
    )
