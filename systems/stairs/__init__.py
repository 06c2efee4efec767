"""Rules about going from one board to another."""
