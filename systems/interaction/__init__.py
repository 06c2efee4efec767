"""Rules about the use button: shrines, chests and the orb."""
