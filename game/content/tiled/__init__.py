"""Read Tiled maps into Levels."""
