"""How the built-in bots play versus."""
