"""Input from the keyboard, the mouse and pads, and which player each device belongs to."""
