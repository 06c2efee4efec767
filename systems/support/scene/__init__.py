"""The parts of a Scene."""
