"""Building the Scene: all that there is to see and hear in a tick."""
