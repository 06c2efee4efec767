"""Read the docstring under a field or a constant, which Python does not keep."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from types import ModuleType


def summary(cls: type) -> str:
    """A class's docstring on one line."""
    return " ".join((cls.__doc__ or "").split())


def field_docs(cls: type) -> dict[str, str]:
    """The docstring of each of a class's fields that has one, inherited fields included."""
    docs: dict[str, str] = {}
    for base in reversed(cls.__mro__):
        if base.__module__.partition(".")[0] not in sys.stdlib_module_names:
            for node in _statements(sys.modules[base.__module__]):
                if isinstance(node, ast.ClassDef) and node.name == base.__name__:
                    docs |= _docs_in(node.body)
    return docs


def constant_docs(module: ModuleType) -> dict[str, str]:
    """The docstring of each of a module's constants that has one."""
    return _docs_in(_statements(module))


@cache
def _statements(module: ModuleType) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(module)).body


def _docs_in(body: list[ast.stmt]) -> dict[str, str]:
    docs = {}
    for statement, following in pairwise(body):
        match statement, following:
            case (
                ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]),
                ast.Expr(value=ast.Constant(value=str(text))),
            ):
                docs[name] = " ".join(text.split())
    return docs
