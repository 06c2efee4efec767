"""Scene data as JSON with named fields, and the differences between one tick's and the next's."""

from dataclasses import fields, is_dataclass
from functools import cache
from math import isfinite
from typing import Any

import numpy as np

DECIMALS = 3


@cache
def field_names(kind: type) -> tuple[str, ...]:
    """Of a dataclass or a named tuple; none for any other type."""
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else getattr(kind, "_fields", ())


def plain(value: Any) -> Any:
    """As JSON holds it. Every field is written, so that no later change of a default alters a replay."""
    if isinstance(value, float):
        return round(float(value), DECIMALS) if isfinite(value) else 0.0
    if value is None or isinstance(value, (str, int)):
        return value
    kind: type = type(value)
    if names := field_names(kind):
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, np.generic):
        return plain(value.item())
    return [plain(item) for item in value]


def patch_between(old: Any, new: Any) -> Any:
    """What `patched` needs to turn `plain(old)` into `plain(new)`."""
    kind: type = type(new)
    if names := field_names(kind):
        if isinstance(old, kind):
            return patch_of(names, [getattr(old, n) for n in names], [getattr(new, n) for n in names])
    elif isinstance(old, tuple) and new and len(old) == len(new) and isinstance(new[0], tuple):
        return patch_of(map(str, range(len(new))), old, new)
    return plain(new)


def patch_of(names: Any, olds: Any, news: Any) -> dict[str, Any]:
    """The patch of each value that changed, under its name."""
    return {
        name: patch_between(old, new)
        for name, old, new in zip(names, olds, news, strict=True)
        if old is not new and old != new
    }


def patched(old: Any, patch: Any) -> Any:
    """An object changes the fields or items that it names, and anything else replaces. `old` is kept."""
    if isinstance(patch, dict):
        if isinstance(old, dict):
            return old | {name: patched(old.get(name), inner) for name, inner in patch.items()}
        if isinstance(old, list):
            items = list(old)
            for index, inner in patch.items():
                items[int(index)] = patched(old[int(index)], inner)
            return items
    return patch
