"""Write a small working mod, with the files that editors need."""

from pathlib import Path

from game.content.catalogue import Catalogue
from game.content.editors.schemas import schema_files
from game.content.editors.tiled_project import PROJECT_FILE, tiled_project
from game.content.files import LEVELS
from game.content.problems import refusal

STARTER = Path(__file__).parent / "starter"
STARTER_LEVEL = "arena"
TILESET = ("terrain.tsx", "terrain.png", "hexagons.tsx", "hexagons.png")


def write_mod(folder: Path) -> None:
    """Fill a folder that is new or empty. Raises ContentError rather than touch anyone's files."""
    files = {
        str(path.relative_to(STARTER)): path.read_bytes() for path in STARTER.rglob("*") if path.is_file()
    }
    files |= {f"levels/{name}": (LEVELS / name).read_bytes() for name in TILESET}
    texts = schema_files(names=Catalogue()) | {PROJECT_FILE: tiled_project()}
    files |= {name: text.encode() for name, text in texts.items()}
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise refusal(folder, "already exists and is not an empty folder; choose a new name")
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise refusal(folder, f"cannot be written: {error.strerror}") from error
