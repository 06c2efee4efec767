"""Rules about score and multipliers."""
