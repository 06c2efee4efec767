"""The shaders use only what GLSL 3.30 defines.

Mesa, which draws in the other tests, forgives things that another driver refuses or draws differently, so
these tests read the source instead.
"""

import re
from importlib.resources import files

import pytest

SOURCES = {
    path.name: path.read_text(encoding="utf-8")
    for path in sorted((files("assets") / "shaders").iterdir(), key=str)
    if not path.name.endswith(".png")
}
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"

# Each is undefined for some arguments. Where a shader needs one, common.glsl gets a safe wrapper.
PARTIAL_FUNCTIONS = "normalize|pow|atan|asin|acos|acosh|atanh|sqrt|inversesqrt|log|log2|mod|inverse"
# Reserved, removed from the core profile, or later than 3.30.
REFUSED_WORDS = (
    "active|asm|attribute|buffer|cast|class|common|double|enum|extern|external|filter|fixed|goto|half|inline|"
    "input|interface|long|namespace|noinline|output|packed|partition|patch|precise|public|sample|shared|short|"
    "sizeof|static|subroutine|superp|template|this|typedef|union|unsigned|using|varying|volatile|"
    r"noise[1-4]|texture[123]D\w*|gl_FragColor|gl_FragData|fma|textureGather|binding|\w*__\w*"
)


def without_comments(source):
    return re.sub(r"//.*", "", source)


def calls(code, function):
    """The arguments of each call to a function, as text."""
    for match in re.finditer(rf"(?<!float )\b(?:{function})\s*\(", code):
        depth, arguments = 0, [""]
        for letter in code[match.end() :]:
            depth += (letter == "(") - (letter == ")")
            if depth < 0:
                break
            if letter == "," and not depth:
                arguments.append("")
            else:
                arguments[-1] += letter
        yield [argument.strip() for argument in arguments]


def ascending(low, high):
    """Only literal numbers can be shown to be in order on every frame."""
    return all(re.fullmatch(NUMBER, edge) for edge in (low, high)) and float(low) < float(high)


def faults(source):
    code = without_comments(source).replace("1. - smoothstep(low, high, x)", "")  # falloff's own body
    found = [] if source.isascii() else ["not ASCII"]
    found += [f"edges {a}, {b}" for a, b, _ in calls(code, "smoothstep|falloff") if not ascending(a, b)]
    found += [
        f"clamp to {low}, {high}"
        for _, low, high in calls(code, "clamp")
        if not ascending(low, high) and high != "textureSize(image, 0) - 1"
    ]
    found += [
        f"unbounded fetch at {at}"
        for _, at, _ in calls(code, "texelFetch")
        if not re.search(r"^clamp\(|& \d+$", at)
    ]
    found += re.findall(rf"\b(?:{PARTIAL_FUNCTIONS})\s*\(|\b(?:{REFUSED_WORDS})\b|%", code)
    return found


def varyings(source, way):
    """The interpolation and type of each global `in` or `out`, by name."""
    pattern = rf"^(flat |noperspective )?{way} (\w+) ([\w, ]+);"
    return {
        name: (interpolation, kind)
        for interpolation, kind, names in re.findall(pattern, source, re.MULTILINE)
        for name in names.split(", ")
    }


@pytest.mark.parametrize("name", sorted(SOURCES))
def test_a_shader_does_nothing_undefined(name):
    assert faults(SOURCES[name]) == []


@pytest.mark.parametrize(
    "line",
    [
        "x = smoothstep(.3, .1, x);",
        "x = falloff(.3, .3, x);",
        "x = smoothstep(0., max(a, b), x);",
        "x = clamp(x, 1., 0.);",
        "v = normalize(v);",
        "x = pow(x, 2.);",
        "x = atan(v.y, v.x);",
        "c = texelFetch(noise, ivec2(p), 0);",
        "i = j % 3;",
        "float half = .5;",
        "// 45°",
    ],
)
def test_each_kind_of_fault_is_found(line):
    assert len(faults(line)) == 1


@pytest.mark.parametrize("name", sorted(name for name in SOURCES if name.endswith(".frag")))
def test_a_fragment_shader_declares_its_inputs_as_its_vertex_shader_does(name):
    """GLSL 3.30 requires the same interpolation on both sides. Later versions do not, so drivers differ."""
    stem = name.removesuffix(".frag")
    is_column = stem.startswith("column_")
    vertex = "column.vert" if is_column else stem.replace("water", "ground") + ".vert"
    outputs = varyings(SOURCES.get(vertex, SOURCES["rectangle.vert"]), "out")
    header = (
        "terrain.glsl"
        if stem.startswith("bake_") or stem == "eye_masonry"
        else "ambient.glsl"
        if stem.endswith("ambient")
        else "lit.glsl"
        if is_column or "lit(" in SOURCES[name]
        else None
    )
    inputs = varyings(SOURCES.get(header, "") + SOURCES["column.glsl"] * is_column + SOURCES[name], "in")
    assert inputs
    assert inputs.items() <= outputs.items()
