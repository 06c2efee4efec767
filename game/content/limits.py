"""Limits on the size of content. Each is far above real use, and is checked before memory is spent."""

MEGABYTE = 1024 * 1024

TOML_BYTES = 1 * MEGABYTE
"""Bytes in a TOML file."""
MAP_BYTES = 16 * MEGABYTE
"""Bytes in a map, tileset or template."""
MEDIA_BYTES = 128 * MEGABYTE
"""Bytes in a PNG or a sound file."""
EFFECT_SAMPLES = 135_000_000
"""Decoded samples in all the mods' effects together, which is 25 minutes of CD stereo."""
PICTURE_SIDE = 4096
"""Pixels along a side of a sprite's PNG."""
SHEET_FRAMES = 1024
"""Frames in a sheet."""
FOLDER_FILES = 4096
"""Files in one folder of a mod, with its subfolders."""
FOLDER_DEPTH = 8
"""Subfolders inside one another in a folder such as `sprites/`."""
ZIP_FILES = 16384
"""Files and folders in a zipped mod."""
ZIP_BYTES = 512 * MEGABYTE
"""Bytes in a zipped mod, both packed and unpacked."""
NESTING = 48
"""Tables inside one another, such as the depth of a behaviour tree, or groups of layers in a map."""
ANCESTORS = 32
"""Files in a chain of `extends`."""
LIST_ITEMS = 1024
"""Items in a list or a table, unless its field says fewer."""
TEXT_LENGTH = 1000
"""Characters in a text field."""
OFFSPRING = 1000
"""Bodies that one body splits into, over all generations."""
BURST_GENERATIONS = 6
"""How many times in a row a shot can burst into a weapon whose own shots burst."""
BURST_SHOTS = 20_000
"""Shots that one pull of a trigger makes by bursting, over all generations."""
MAP_SIDE = 1024
"""Tiles along a side of a map."""
MAP_OBJECTS = 4096
"""Objects in a map."""
PROPERTIES = 128
"""Properties of a map, or of one of its objects."""
MAP_FILES = 256
"""Tilesets and templates that a map uses."""
ZONES = 256
"""Zones in a map."""
ZONE_WAVES = 100
"""Waves in a zone."""
WAVE_ENEMIES = 1000
"""Enemies in a wave, before difficulty scales it."""
