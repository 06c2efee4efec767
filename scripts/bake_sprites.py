"""Bakes art/ into assets/sprites/. Run it as `python -m scripts.bake_sprites`."""

import argparse

from scripts.sprites.drawing import SHEETS, all_drawings
from scripts.sprites.sheet import is_stale, save


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake each sprite whose drawing has changed.")
    parser.add_argument("--all", action="store_true", help="bake the unchanged ones too")
    everything = parser.parse_args().all
    due = [drawing for drawing in all_drawings() if everything or is_stale(drawing, SHEETS)]
    for drawing in due:
        save(drawing, SHEETS)
    print(f"Baked {len(due)} sprites.")


if __name__ == "__main__":
    main()
