"""Rules about drawing and playing cards."""
