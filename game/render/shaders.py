"""Compiles the programs in `assets/shaders/`."""

from collections.abc import Mapping
from dataclasses import fields
from importlib.resources import files

from arcade.gl import Context, Program

from game.content.biome import Biome
from game.render.palette import rgb

SAMPLERS = (
    "atlas",
    "noise",
    "tile_data",
    "lightmap",
    "ground",
    "fields",
    "contours",
    "flagstones",
    "stamps",
    "columns",
    "raw_noise",
)

DIVISORS = {"view": (0, 0, 1, 1), "lit_view": (0, 0, 1, 1), "level": (1, 1), "region": (0, 0, 1), "span": 1}
"""Starting values for uniforms that shaders divide by. The warm-up draws come before the real values."""


def shader_source(*names: str, low: bool = False, perspective: bool = False, upright: bool = False) -> str:
    """The GLSL of one shader stage: `common.glsl`, followed by the named files.

    With `perspective`, the world is seen through the first-person camera. With `upright` too, shapes face it.
    """
    folder = files("assets") / "shaders"
    parts = ((folder / name).read_text(encoding="utf-8") for name in ("common.glsl", *names))
    defines = (
        f"#define LOW {int(low)}",
        f"#define PERSPECTIVE {int(perspective)}",
        f"#define UPRIGHT {int(upright)}",
    )
    source = "\n".join(["#version 330 core", *defines, *parts])
    return source.replace("noperspective ", "") if perspective else source


def compile_program(
    ctx: Context,
    vertex: str,
    *fragment: str,
    low: bool = False,
    perspective: bool = False,
    upright: bool = False,
) -> Program:
    """Link `vertex`.vert to the fragment shader that the other files make up."""
    program = ctx.program(
        vertex_shader=shader_source(f"{vertex}.vert", low=low, perspective=perspective, upright=upright),
        fragment_shader=shader_source(*fragment, low=low, perspective=perspective),
    )
    set_uniforms(program, {name: unit(name) for name in SAMPLERS})
    set_uniforms(program, DIVISORS)
    return program


def set_uniforms(program: Program, values: Mapping[str, object]) -> None:
    """Set uniforms by name, ignoring any that the program does not have."""
    for name, value in values.items():
        program.set_uniform_safe(name, value)


def unit(sampler: str) -> int:
    """A sampler's texture unit, the same in every program."""
    return SAMPLERS.index(sampler)


def biome_uniforms(biome: Biome) -> dict[str, object]:
    """A biome's fields as uniforms of the same names, with colours converted to numbers."""
    values = {field.name: getattr(biome, field.name) for field in fields(biome)}
    return {name: rgb(value) if str(value).startswith("#") else value for name, value in values.items()}
