"""Plain data: components, resources, definitions, Commands, events and Scenes.

To add a component, write a dataclass in `body.py`, `control.py`, `weapons.py`, `combat.py` or `props.py`.
It can then be imported from here, and archetype files can name it unless it is marked `@internal`.
"""

from components import body, combat, control, props, weapons
from components.body import *  # noqa: F403
from components.combat import *  # noqa: F403
from components.command import Command as Command
from components.control import *  # noqa: F403
from components.markers import components_in
from components.props import *  # noqa: F403
from components.run import Hand as Hand
from components.run import Multiplier as Multiplier
from components.run import Respawn as Respawn
from components.run import Seat as Seat
from components.scene import Scene as Scene
from components.weapons import *  # noqa: F403

BUNDLED: tuple[type, ...] = components_in(body, control, weapons, combat, props)
"""The components that an archetype file may name."""
