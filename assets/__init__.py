"""The built-in content: data files, sprites, shaders, sounds and fonts."""
