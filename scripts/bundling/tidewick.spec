"""Tells PyInstaller what goes into the bundle. `python3 -m scripts.bundle` uses it."""

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

ROOT = Path(SPECPATH).parents[1]
sys.path.insert(0, str(ROOT))

from game import VERSION
from scripts.bundling.licences import licence_text

PACKAGES = "assets", "components", "game", "levels", "systems"
ICON = str(ROOT / "assets" / "sprites" / "icon.png")

# The game uses none of arcade's fonts and pictures, and only the core of SDL.
UNUSED = r"arcade/resources/(assets|system/(fonts|gui_basic_assets))/|sdl2dll/dll/(?!(lib)?SDL2(-2\.0)?\.)"
UNUSED_MODULES = "PIL._avif", "pydoc_data", "pygments", "readline", "tkinter"
TOOLS = "hypothesis", "mypy", "pip", "pytest", "setuptools"
# A graphics driver needs the versions of these that came with it.
LEFT_TO_THE_SYSTEM = r"lib(stdc\+\+|gcc_s|z|X\w*|xcb[\w-]*|E?GL\w*|asound|fontconfig|freetype|expat)\.so"


def wanted(entries):
    pattern = re.compile(f"{UNUSED}|{LEFT_TO_THE_SYSTEM}")
    return [entry for entry in entries if not pattern.match(Path(entry[0]).as_posix())]


def modules_of(package):
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / package).rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


analysis = Analysis(
    [str(ROOT / "scripts" / "bundling" / "entry.py")],
    pathex=[str(ROOT)],
    binaries=collect_dynamic_libs("sdl2dll", search_patterns=["*SDL2*"]),
    datas=[file for package in PACKAGES for file in collect_data_files(package)],
    # The game finds its commands by looking, pyglet picks its back ends by name, and zeroconf is compiled.
    hiddenimports=[
        *(module for package in PACKAGES for module in modules_of(package)),
        *collect_submodules("zeroconf"),
        "sdl2dll",
    ],
    # The game reads its own source, to describe fields to editors and to tell which rules made a replay.
    module_collection_mode={package: "pyz+py" for package in (*PACKAGES, "pyglet")},
    excludes=[*TOOLS, *UNUSED_MODULES],
)
files = wanted(analysis.binaries + analysis.datas)
# arcade's own hook puts this file inside a folder of the same name, where arcade cannot find it.
files = [(re.sub(r"VERSION[/\\]VERSION$", "VERSION", name), source, kind) for name, source, kind in files]

licences = Path(workpath, "LICENCES.txt")
licences.write_text(licence_text(source for _, source, _ in [*files, *analysis.pure] if source), "utf-8")

modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        append_pkg=sys.platform != "win32",
        icon=None if sys.platform == "linux" else ICON,
    )


if sys.platform == "darwin":
    BUNDLE(
        COLLECT(program("tidewick", False), files, [(licences.name, str(licences), "DATA")], name="Tidewick"),
        name="Tidewick.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="game.tidewick",
        info_plist={
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Tidewick looks for games that are hosted on your network.",
            "NSBonjourServices": ["_tidewick._udp"],
        },
    )
else:
    # On Windows a program has a console or it has not, so there is one of each.
    names = {"Tidewick": False, "console": True} if sys.platform == "win32" else {"tidewick": True}
    folder = COLLECT(*(program(name, console) for name, console in names.items()), files, name="Tidewick")
    Path(folder.name, licences.name).write_bytes(licences.read_bytes())
    if sys.platform == "linux":
        Path(folder.name, "tidewick.png").write_bytes(Path(ICON).read_bytes())
    else:
        # A command prompt prefers a .com to an .exe of the same name, and both then read one Tidewick.pkg.
        Path(folder.name, "console.exe").rename(Path(folder.name, "Tidewick.com"))
        Path(folder.name, "console.pkg").unlink()
