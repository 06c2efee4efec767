"""The fire stage: attacks begin."""
