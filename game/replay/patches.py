"""Patches: the JSON that turns one frame's stored values into the next frame's."""

from collections.abc import Iterable
from typing import Any

from game.replay.codec import encode
from game.replay.schema import LAYOUTS


def make_patch(names: Iterable[str], olds: Iterable[Any], news: Iterable[Any]) -> dict[str, Any]:
    """The patch of each value that changed, under its name."""
    return {
        name: _patch_between(old, new)
        for name, old, new in zip(names, olds, news, strict=True)
        if old is not new and old != new
    }


def apply_patch(old: Any, patch: Any) -> Any:
    """A new value. An object in a patch changes the fields or items that it names; anything else replaces."""
    if isinstance(patch, dict):
        if isinstance(old, dict):
            return old | {name: apply_patch(old.get(name), inner) for name, inner in patch.items()}
        if isinstance(old, list):
            items = list(old)
            for index, inner in patch.items():
                items[int(index)] = apply_patch(old[int(index)], inner)
            return items
    return patch


def _patch_between(old: Any, new: Any) -> Any:
    """What `apply_patch` needs to turn `encode(old)` into `encode(new)`."""
    if layout := LAYOUTS.get(type(new)):
        if type(old) is type(new):
            held = layout.attributes.values()
            return make_patch(
                layout.attributes,
                [getattr(old, name) for name in held],
                [getattr(new, name) for name in held],
            )
    elif isinstance(old, tuple) and new and len(old) == len(new) and isinstance(new[0], tuple):
        return make_patch(map(str, range(len(new))), old, new)
    return encode(new)
