"""The window, and every screen that it shows."""
