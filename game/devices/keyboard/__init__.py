"""Keys by physical position, and what the current layout calls them.

pyglet reports a key by what it types, so WASD moves around on AZERTY and is missing on a Russian layout.
Each system has a module here that makes pyglet report positions instead, and that reads the layout.
"""
