"""The application around the rules: content, bots, window, sound and storage."""
