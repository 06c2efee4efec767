"""The operating system's window, its frame loop and its monitors. Nothing here knows the game."""
