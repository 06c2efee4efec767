"""Compiles the programs in `assets/shaders/`."""

from collections.abc import Mapping
from dataclasses import fields
from importlib.resources import files

from arcade.gl import Context, Program

from game.biome import Biome
from game.render.palette import rgb

SAMPLERS = ("atlas", "noise", "survey", "lightmap", "ground", "fields", "contours", "flagstones")


def compile_program(ctx: Context, vertex: str, *fragment: str, low: bool = False) -> Program:
    """Link `vertex`.vert to the files of a fragment shader, each with `common.glsl` in front."""

    def source(*names: str) -> str:
        parts = ((files("assets") / "shaders" / name).read_text(encoding="utf-8") for name in names)
        return "\n".join(["#version 330", f"#define LOW {int(low)}", *parts])

    program = ctx.program(
        vertex_shader=source("common.glsl", f"{vertex}.vert"),
        fragment_shader=source("common.glsl", *fragment),
    )
    set_uniforms(program, {name: unit(name) for name in SAMPLERS})
    return program


def set_uniforms(program: Program, values: Mapping[str, object]) -> None:
    """Set those of these uniforms that the program uses."""
    for name, value in values.items():
        program.set_uniform_safe(name, value)


def unit(sampler: str) -> int:
    """A sampler's texture unit, the same in every program."""
    return SAMPLERS.index(sampler)


def biome_uniforms(biome: Biome) -> dict[str, object]:
    """A biome's fields, each as the uniform of its name."""
    values = {field.name: getattr(biome, field.name) for field in fields(biome)}
    return {name: rgb(value) if str(value).startswith("#") else value for name, value in values.items()}
