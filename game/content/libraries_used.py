"""The Python packages that the credits name."""

LIBRARIES = (
    "annotated-types",
    "arcade",
    "backports.zstd",
    "cryptography",
    "esper",
    "ifaddr",
    "NumPy",
    "Pillow",
    "platformdirs",
    "pydantic",
    "pyglet",
    "PySDL2",
    "qh3",
    "Rich",
    "soundfile",
    "spake2",
    "zeroconf",
)
