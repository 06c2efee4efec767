"""Importing this does the work that every launch would repeat. Only the fork server imports it.

What is remembered is the real functions' results for the built-in files, which no test changes.
"""

import gc
import os
import pkgutil
from functools import cache
from importlib import import_module

from game.screens.launch import import_arcade


def import_game():
    os.environ.pop("ARCADE_HEADLESS", None)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    import_arcade()
    for package in map(import_module, ("game.screens", "game.render")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    import_module("tests.window.puppet")


def remember(module, name, calls):
    """Call a module's function now with each set of arguments, and answer from memory from then on."""
    real = getattr(module, name)
    results = {args: real(*args) for args in calls}
    setattr(module, name, lambda *args: results[args] if args in results else real(*args))


def load_assets():
    from game.audio import audio
    from game.play import session
    from game.render import atlas, effects, illustration, sheets

    real_load = session.load
    unused = {level: real_load([], level) for level in (None, "temple")}
    library = unused[None]
    # Each is given out once, because the window tells a new load from the last by its identity.
    session.load = lambda mods, level: (not mods and unused.pop(level, None)) or real_load(mods, level)

    effects.load_recipes()
    remember(audio, "read_sound", [(path,) for path in library.sounds.values()])
    remember(atlas, "stored_size", [(path,) for path in library.sprites.values()])
    sizes = {name: atlas.stored_size(path) for name, path in library.sprites.items()}
    common = {name: size for name, size in sizes.items() if not atlas.is_loaded_on_demand(name, size)}
    _, places = atlas.lay_out(common, atlas.MAX_SIDE)
    remember(atlas, "read_sheet", [(library.sprites[name], place) for name, place in places.items()])
    import_module("game.screens.title.read_ahead").read_ahead = lambda paths: None
    often_loaded = (atlas.FIRST_PERSON_PREFIX, "knight_")
    paths = [path for name, path in library.sprites.items() if name.startswith(often_loaded)]
    remember(sheets, "read_picture", [(path,) for path in paths])
    # The monkey opens the same stories again and again.
    read_layer, read_layer_once = illustration._read, cache(illustration._read)
    illustration._read = lambda path: (read_layer_once if path.parent == atlas.BUILT_IN else read_layer)(path)


gc.disable()
import_game()
load_assets()
gc.freeze()
gc.enable()
