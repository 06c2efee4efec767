"""Rules about the party's shared lives."""
