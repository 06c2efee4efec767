"""Effects and music. Only `speakers` and `audio` load pyglet, so the rest imports without a sound card."""
