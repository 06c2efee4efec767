"""Compiles the programs in `assets/shaders/`."""

from collections.abc import Mapping
from importlib.resources import files

from arcade.gl import Context, Program

TEXTURE_UNITS = ("atlas", "noise", "survey", "lightmap", "ground", "fields", "stones")
"""Each sampler has a unit of its own, in every program."""


def compile_program(ctx: Context, vertex: str, fragment: str, *, low: bool = False) -> Program:
    """Link two shaders, each with `common.glsl` in front of it."""
    folder = files("assets") / "shaders"
    header = f"#version 330\n#define LOW {int(low)}\n" + (folder / "common.glsl").read_text(encoding="utf-8")
    program = ctx.program(
        vertex_shader=header + (folder / f"{vertex}.vert").read_text(encoding="utf-8"),
        fragment_shader=header + (folder / f"{fragment}.frag").read_text(encoding="utf-8"),
    )
    set_uniforms(program, {name: unit for unit, name in enumerate(TEXTURE_UNITS)})
    return program


def set_uniforms(program: Program, values: Mapping[str, object]) -> None:
    """Set those of these uniforms that the program uses."""
    for name, value in values.items():
        program.set_uniform_safe(name, value)


def unit(sampler: str) -> int:
    """The texture unit of a sampler."""
    return TEXTURE_UNITS.index(sampler)
