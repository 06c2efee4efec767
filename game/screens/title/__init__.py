"""The title screen, with its lists of mods and records."""
