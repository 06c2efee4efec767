"""Playing in real time: each seat's Commands go to a source of Scenes. Nothing here knows of a screen."""
