"""The damage stage: hits are resolved."""
