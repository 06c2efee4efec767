"""Rules about water: drowning, edge assist, rescue and tides."""
