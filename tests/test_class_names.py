"""A class name means one thing, so that searching for it finds one definition."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_class_name_is_defined_twice():
    places = defaultdict(list)
    for package in ("components", "systems", "game"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.ClassDef):
                    places[node.name].append(f"{path.relative_to(ROOT)}:{node.lineno}")
    assert "Transform" in places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
