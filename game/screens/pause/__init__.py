"""The pause menu and the screens that it opens."""
