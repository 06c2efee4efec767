"""The application around the rules: content, bots, window, sound and storage."""

VERSION = "0.3.0"
