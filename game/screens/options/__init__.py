"""The options screen and the screens that it opens."""
