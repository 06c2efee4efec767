"""Encrypted connections over UDP. Nothing here knows what the messages mean."""
