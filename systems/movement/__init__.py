"""The movement stage: bodies move and turn."""
