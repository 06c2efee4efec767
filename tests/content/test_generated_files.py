"""The reference, the schemas and the Tiled project say what the loader does."""

import json
import tomllib

import pytest
from jsonschema import Draft7Validator, ValidationError
from jsonschema import validators as extending

from game.content.catalogue import Catalogue
from game.content.editors.schemas import schema_files
from scripts.generate_reference import ROOT, generated_files


def any_of(validator, options, instance, schema):
    """The library's own gathers every error of every option, which takes minutes on a deep tree."""
    if all(next(validator.descend(instance, option), None) for option in options):
        yield ValidationError("no option fits")


Validator = extending.extend(Draft7Validator, {"anyOf": any_of})


@pytest.fixture(scope="module")
def validators():
    files = schema_files(names=Catalogue())
    rules = tomllib.loads(files[".taplo.toml"])["rule"]
    return {rule["include"][0]: Validator(json.loads(files[rule["schema"]["path"]])) for rule in rules}


def test_no_generated_file_is_stale():
    stale = [name for name, text in generated_files().items() if (ROOT / name).read_text("utf-8") != text]

    assert not stale, "run python -m scripts.generate_reference"


@pytest.mark.parametrize("folder", ["assets", "examples/reef"])
def test_the_schemas_accept_every_shipped_file(validators, folder):
    pairs = [(path, each) for pattern, each in validators.items() for path in (ROOT / folder).glob(pattern)]

    rejected = [path for path, each in pairs if not each.is_valid(tomllib.loads(path.read_text("utf-8")))]

    assert len(pairs) > 10
    assert rejected == []


@pytest.mark.parametrize(
    "text", ["[Helth]", "Health.full = 1", "Motion.speed = -1", "Look.sprite = 3", 'without = ["x"]']
)
def test_the_schemas_reject_mistakes(validators, text):
    assert not validators["archetypes/*.toml"].is_valid(tomllib.loads(text))
