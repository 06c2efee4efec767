"""Rules about Sun and Eclipse."""
