"""Rules about doors, barriers and bridges, and the switches that work them."""
