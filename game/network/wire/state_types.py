"""The closed set of classes that game state is made of, and whether a value fits a type hint."""

import dataclasses
import importlib
import pkgutil
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from types import ModuleType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np
from annotated_types import Interval

import components
import systems
from game.registry import PLUGINS, plugin_modules

MAX_SCALING = 400
"""A field's declared range is for data files. In play, buffs and difficulty may multiply it by this much."""


def class_name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def state_classes() -> dict[str, type]:
    """The plain data classes of the simulation, by name. No name that is received is ever imported."""
    return _state_classes(tuple(plugin_modules()) if PLUGINS else ())


@cache
def _state_classes(plugins: tuple[ModuleType, ...]) -> dict[str, type]:
    modules = [
        importlib.import_module(found.name)
        for package in (components, systems)
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    return {
        class_name(kind): kind
        for module in (*modules, *plugins)
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
        if dataclasses.is_dataclass(kind) or issubclass(kind, tuple | list | dict | set | Enum)
    }


@cache
def field_hints(kind: type) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple that are sent. Caches are left to be worked out again."""
    hints = get_type_hints(kind, include_extras=True)
    if not dataclasses.is_dataclass(kind):
        return {name: hints[name] for name in kind._fields}  # type: ignore[attr-defined]
    return {each.name: hints[each.name] for each in dataclasses.fields(kind) if not is_cache(each)}


def is_cache(field: "dataclasses.Field[Any]") -> bool:
    has_default = field.default is not dataclasses.MISSING or field.default_factory is not dataclasses.MISSING
    return has_default and not field.compare


@cache
def container_hint(kind: type) -> Any:
    """For a subclass of `list[Hit]`, that hint."""
    bases = [base for each in kind.__mro__ for base in vars(each).get("__orig_bases__", ())]
    return next((base for base in bases if get_origin(base) in (list, dict, set, tuple)), Any)


def fits(value: Any, hint: Any) -> bool:
    """Whether a value has a type. An instance of a class is taken to have had its own fields checked."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is None:
        if hint is float:
            return isinstance(value, int | float | np.floating)
        if hint is int:
            return isinstance(value, int | np.integer)
        return hint is Any or not isinstance(hint, type) or isinstance(value, hint)
    if origin is Annotated:
        ranges = [each for each in arguments[1:] if isinstance(each, Interval)]
        return fits(value, arguments[0]) and (value is None or all(_within(value, each) for each in ranges))
    if origin in (Union, UnionType):
        return any(fits(value, each) for each in arguments)
    if origin is Literal:
        return any(type(value) is type(each) and value == each for each in arguments)
    if not isinstance(origin, type):  # An alias made with `type`, such as numpy's NDArray.
        return fits(value, origin.__value__[arguments])
    if not isinstance(value, origin):
        return False
    if isinstance(value, np.ndarray):
        return all(np.issubdtype(value.dtype, each) for each in get_args(arguments[1]))
    if isinstance(value, tuple) and origin is tuple and arguments[-1:] != (...,):
        return len(value) == len(arguments) and all(map(fits, value, arguments))
    if isinstance(value, Mapping):
        return all(fits(key, arguments[0]) and fits(item, arguments[1]) for key, item in value.items())
    return not isinstance(value, Sequence | set | frozenset) or all(
        fits(each, arguments[0]) for each in value
    )


def _within(value: Any, interval: Any) -> bool:
    low = interval.gt if interval.ge is None else interval.ge
    high = interval.lt if interval.le is None else interval.le
    is_too_low = low is not None and value < min(0, low * MAX_SCALING)
    is_too_high = high is not None and value > max(0, high * MAX_SCALING)
    return not (is_too_low or is_too_high)
