"""Rules about pickups, the buffs that they give, and the party's embers and relics."""
