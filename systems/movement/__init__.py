"""Rules about moving and turning."""
