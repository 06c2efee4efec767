"""Where the user's files are."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True, slots=True)
class Folders:
    """None of them need exist: each is made when something is first written to it."""

    config: Path
    data: Path
    crashes: Path

    @property
    def mods(self) -> Path:
        return self.data / "mods"

    @property
    def downloads(self) -> Path:
        """The mods that hosts have sent. They are used only in those hosts' games."""
        return self.data / "downloads"

    @property
    def replays(self) -> Path:
        return self.data / "replays"

    @property
    def saves(self) -> Path:
        return self.data / "saves"


def user_folders() -> Folders:
    """The platform's folders, or everything under `TIDEWICK_HOME` when that is set."""
    if chosen := os.environ.get("TIDEWICK_HOME"):
        home = Path(chosen).expanduser().absolute()
        return Folders(config=home, data=home, crashes=home / "crashes")
    platform = platformdirs.PlatformDirs("tidewick", appauthor=False)
    return Folders(platform.user_config_path, platform.user_data_path, platform.user_log_path)
