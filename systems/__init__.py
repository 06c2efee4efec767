"""The rules of play, one esper processor to a file."""
