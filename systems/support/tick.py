"""What every system is handed: the tick's number, the constant data, and the resources."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from components.definitions import Mode, Rules
from components.resource import Resource, Resources
from components.run import RunSettings
from components.vows import Vow

Definition = TypeVar("Definition")


class Definitions(dict[type, Any]):
    """What the data files define. `definitions[Attack]["slash"]` is the file `attacks/slash.toml`."""

    __slots__ = ()

    if TYPE_CHECKING:

        def __getitem__(self, kind: type[Definition]) -> Mapping[str, Definition]: ...


class Tick(Resources):
    """The match as it stands on the tick in progress. `tick[Lives]` is a resource.

    No system may change the attributes, so reading them needs no declaration.
    """

    __slots__ = ("definitions", "mode", "now", "rules", "settings", "vows")

    def __init__(self, settings: RunSettings, rules: Rules, mode: Mode, definitions: Definitions) -> None:
        self.settings = settings
        self.rules = rules
        self.mode = mode
        self.definitions = definitions
        self.vows: tuple[Vow, ...] = ()
        """The run's vows, and then its twist."""
        self.now = 0
        """The number of this tick. The first is 1."""

    @property
    def run_time(self) -> int:
        """Ticks since the run began, counting those before a checkpoint that it continues from."""
        return self.now + (self.settings.resume.tick if self.settings.resume else 0)

    def add(self, *resources: Resource) -> None:
        """Put resources in, each in place of any other of its type."""
        self.update({type(resource): resource for resource in resources})
